@tool
extends Label
## A short message above a button. It is how a player without a mouse learns of a refusal.

const ThemeItems := preload("theme_items.gd")

const SECONDS := 1.2
const GAP := 6.0

var _tween: Tween


func _init() -> void:
	top_level = true
	visible = false
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


func flash(message: String, items: ThemeItems) -> void:
	if not is_inside_tree():
		return
	text = message
	add_theme_stylebox_override(&"normal", items.styles.tooltip)
	add_theme_color_override(&"font_color", items.colors.refusal_color)
	add_theme_font_override(&"font", items.font)
	add_theme_font_size_override(&"font_size", items.font_size)
	show()
	reset_size()
	var button := (get_parent() as Control).get_global_rect().abs()
	var screen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var at := Vector2(button.get_center().x - size.x / 2.0, button.position.y - size.y - GAP)
	if at.y < screen.position.y:
		at.y = button.end.y + GAP
	position = at.min(screen.end - size).max(screen.position).round()
	if _tween:
		_tween.kill()
	_tween = create_tween().set_ignore_time_scale().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
	_tween.tween_callback(hide).set_delay(SECONDS)
