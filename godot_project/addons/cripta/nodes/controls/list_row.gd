@tool
extends PanelContainer
## A row of a shop or of a menu: an icon, three lines of text, and some buttons.

signal button_pressed(index: int)

const PadAccept := preload("pad_accept.gd")
const ThemeItems := preload("theme_items.gd")

var buttons: Array[Button] = []

var _icon := TextureRect.new()
var _title := Label.new()
var _detail := Label.new()
var _warning := Label.new()


func _init(button_count: int) -> void:
	# A drag on a touch screen must reach the list.
	mouse_filter = MOUSE_FILTER_PASS
	var line := HBoxContainer.new()
	add_child(line)
	_icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	_icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	line.add_child(_icon)
	var texts := VBoxContainer.new()
	texts.size_flags_horizontal = SIZE_EXPAND_FILL
	texts.alignment = BoxContainer.ALIGNMENT_CENTER
	texts.add_theme_constant_override(&"separation", 0)
	line.add_child(texts)
	for label: Label in [_title, _detail, _warning]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		label.custom_minimum_size.x = 80.0
		texts.add_child(label)
	for index: int in button_count:
		var button := Button.new()
		button.size_flags_vertical = SIZE_SHRINK_CENTER
		button.pressed.connect(button_pressed.emit.bind(index))
		PadAccept.enable(button)
		line.add_child(button)
		buttons.append(button)


## [param lines] are the title, the detail and the warning.
func fill(items: ThemeItems, icon: Texture2D, lines: Array[String], is_marked: bool) -> void:
	add_theme_stylebox_override(&"panel", items.styles[&"marked_row" if is_marked else &"row"])
	_icon.texture = icon
	_icon.visible = icon != null
	_icon.custom_minimum_size = Vector2.ONE * items.constants.icon_size
	write(_title, lines[0], items, &"font_color", 1.0)
	write(_detail, lines[1], items, &"detail_color", 0.85)
	write(_warning, lines[2], items, &"refusal_color", 0.85)
	for button: Button in buttons:
		button.custom_minimum_size.x = items.constants.button_width


## A dim button is not disabled, so that a gamepad can still scroll to its row.
func set_button(index: int, text: String, is_usable: bool) -> void:
	buttons[index].text = text
	buttons[index].modulate.a = 1.0 if is_usable else 0.45


func has_focused_button() -> bool:
	return buttons.any(func(button: Button) -> bool: return button.has_focus())


static func write(
	label: Label, text: String, items: ThemeItems, color: StringName, zoom: float
) -> void:
	label.text = text
	label.visible = not text.is_empty()
	label.begin_bulk_theme_override()
	label.add_theme_color_override(&"font_color", items.colors[color])
	label.add_theme_font_override(&"font", items.font)
	label.add_theme_font_size_override(&"font_size", roundi(items.font_size * zoom))
	label.end_bulk_theme_override()
