@tool
extends PanelContainer
## A heading above a scrolling list of rows. It fills the control that owns it.

const Row := preload("list_row.gd")
const ThemeItems := preload("theme_items.gd")

const COLORS := {
	font_color = Color("e4e7ee"),
	heading_color = Color("f0c060"),
	detail_color = Color("a4acc0"),
	refusal_color = Color("ff9088"),
}
const CONSTANTS := {icon_size = 40, separation = 6, button_width = 80}
const STYLES := {
	panel = [Color("171a22"), Color("171a22"), 0, 4],
	row = [Color("2a3040"), Color("3a4152"), 1, 6],
	marked_row = [Color("453a22"), Color("f0c060"), 1, 6],
}

var heading := Label.new()
var items: ThemeItems

var _rows: Dictionary[String, Row] = {}
var _column := VBoxContainer.new()


func _init() -> void:
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	set_anchors_preset(PRESET_FULL_RECT)
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.follow_focus = true
	scroll.size_flags_vertical = SIZE_EXPAND_FILL
	scroll.custom_minimum_size.y = 64.0
	_column.size_flags_horizontal = SIZE_EXPAND_FILL
	scroll.add_child(_column)
	heading.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	heading.custom_minimum_size.x = 160.0
	var box := VBoxContainer.new()
	box.add_child(heading)
	box.add_child(scroll)
	add_child(box)


static func defaults(type: StringName) -> Dictionary:
	return {type = type, colors = COLORS, constants = CONSTANTS, styles = STYLES}


func apply_style(theme_items: ThemeItems) -> void:
	items = theme_items
	add_theme_stylebox_override(&"panel", items.styles.panel)
	_column.add_theme_constant_override(&"separation", items.constants.separation)


func set_heading(text: String, color: StringName = &"heading_color") -> void:
	Row.write(heading, text, items, color, 1.0)


## Returns a row for each id, in that order. A row that exists stays, and so keeps the focus.
func arrange(ids: Array[String], button_count: int, on_press: Callable) -> Array[Row]:
	var had_focus := false
	for id: String in _rows.keys():
		if id not in ids:
			had_focus = had_focus or _rows[id].has_focused_button()
			_column.remove_child(_rows[id])
			_rows[id].queue_free()
			_rows.erase(id)
	var rows: Array[Row] = []
	for id: String in ids:
		if id not in _rows:
			_rows[id] = Row.new(button_count)
			_rows[id].button_pressed.connect(on_press.bind(id))
			_column.add_child(_rows[id])
		_column.move_child(_rows[id], rows.size())
		rows.append(_rows[id])
	if had_focus:
		focus_first()
	return rows


## Returns null if there is no such row.
func get_button(id: String, index: int) -> Button:
	return _rows[id].buttons[index] if id in _rows else null


func focus_first() -> void:
	if _rows and is_visible_in_tree():
		(_column.get_child(0) as Row).buttons[0].grab_focus()
