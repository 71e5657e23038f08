class_name Prompt
extends Label
## A label that shows input buttons. `{action}` in its text is drawn as that action's key or button
## on the device that the player used last.

const GROUP := &"prompts"
## If a node is in this group, prompts use its `device` instead of the device used last.
const DEVICE_SOURCE := &"prompt_lead"
const USED_LAST := -100
## How far a key reaches past the letters of its name.
const KEY_MARGIN := 2.0

## The format of a button's name in the text. The picture of the key covers all of it.
@export var button_format := "[%s]"
## Whether a keypad's keys get names that fit under an icon.
@export var is_terse := false
## Whose button it names in co-op.
@export var player := 0:
	set(whose):
		player = whose
		if is_node_ready():
			refresh()

## Set this to always show one device's buttons. The numbers are those of `DeviceInput.device_of`.
var device := USED_LAST:
	set(which):
		device = which
		if is_node_ready():
			refresh()

## The button names, by their position in the text.
var _button_names: Dictionary[int, String] = {}
var _is_pad := false

@onready var _template := text


func _ready() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	add_to_group(GROUP)
	for input: DeviceInput in get_tree().get_nodes_in_group(DeviceInput.GROUP):
		input.device_changed.connect(refresh)
	refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		refresh()


func _draw() -> void:
	var kind := &"pad" if _is_pad else &"key"
	var font := get_theme_font(&"font")
	var font_size := get_theme_font_size(&"font_size")
	for start: int in _button_names:
		var title := _button_names[start]
		var last := start + (button_format % title).length() - 1
		var span := get_character_bounds(start).merge(get_character_bounds(last))
		var width := font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x - 1.0
		var margin := maxf(KEY_MARGIN, floorf((span.size.x - width) / 2.0))
		var left := span.position.x + floorf((span.size.x - 1.0 - width) / 2.0)
		var key := Rect2(left - margin, span.position.y, width + 2.0 * margin, font_size + 1)
		draw_style_box(get_theme_stylebox(kind, &"Keycap"), key)
		var baseline := Vector2(left, span.position.y + font.get_ascent(font_size))
		var ink := get_theme_color(kind, &"Keycap")
		draw_string(font, baseline, title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, ink)


## Updates every prompt. Call it when a player's device or a binding has changed.
static func refresh_all(tree: SceneTree) -> void:
	tree.call_group(GROUP, &"refresh")


func show_template(template: String) -> void:
	if template != _template:
		_template = template
		refresh()


func refresh() -> void:
	var named := _device_used_last() if device == USED_LAST else device
	var pieces := TranslationServer.translate(_template).split("{")
	var words := pieces[0]
	_is_pad = named >= 0
	_button_names.clear()
	for piece: String in pieces.slice(1):
		var action := piece.get_slice("}", 0)
		if InputMap.has_action(action):
			# A key is drawn whole, so a line must not break within its name.
			var title := _name_button(action, named)
			title = (
				title
				. replace(ButtonNames.KEYPAD, "N" if is_terse else ButtonNames.KEYPAD)
				. replace(" ", "\u00a0")
			)
			_button_names[words.length()] = title
			words += button_format % title + piece.trim_prefix(action + "}")
		else:
			words += "{" + piece
	text = words
	queue_redraw()


func _device_used_last() -> int:
	var source: Node = null
	if is_inside_tree():
		source = get_tree().get_first_node_in_group(DEVICE_SOURCE)
		source = DeviceInput.of_player(get_tree(), player) if source == null else source
	var used: int = DeviceInput.KEYBOARD if source == null else source.get(&"device")
	return DeviceInput.SECOND_KEYS if used == DeviceInput.KEYBOARD and player == 1 else used


func _name_button(action: StringName, named: int) -> String:
	var on_device := func(it: InputEvent) -> bool: return ButtonCode.is_on_a_pad(it) == _is_pad
	var is_his := func(it: InputEvent) -> bool:
		return it.is_action(Bindings.SECOND_PLAYER) == (named == DeviceInput.SECOND_KEYS)
	var events := InputMap.action_get_events(action).filter(on_device)
	if events.is_empty():
		return "?"
	var pad_name := Input.get_joy_name(named) if _is_pad else ""
	return ButtonNames.of(events[maxi(events.find_custom(is_his), 0)], pad_name)
