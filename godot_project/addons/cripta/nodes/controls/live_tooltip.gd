@tool
extends Label
## The contents of a tooltip, which wrap and stay up to date. Godot's own do neither.

const ThemeItems := preload("theme_items.gd")

var _describe: Callable


func _init(describe: Callable, items: ThemeItems) -> void:
	_describe = describe
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	custom_minimum_size.x = items.constants.tooltip_width
	size.x = custom_minimum_size.x
	add_theme_stylebox_override(&"normal", items.styles.tooltip)
	add_theme_color_override(&"font_color", items.colors.font_color)
	add_theme_font_override(&"font", items.font)
	add_theme_font_size_override(&"font_size", items.font_size)
	text = describe.call()


func _ready() -> void:
	var popup := get_parent() as PopupPanel
	if popup:
		popup.add_theme_stylebox_override(&"panel", StyleBoxEmpty.new())


func _process(_delta: float) -> void:
	text = _describe.call() if _describe.is_valid() else ""
	visible = not text.is_empty()
