class_name Stepper
extends Button
## A menu row that selects one of several values. Left, Right and clicks on its arrows change the
## value, accept goes to the next one, and a click on a meter sets it directly.

signal stepped(index: int)

const VALUE_WIDTH := 124.0
const ARROW_WIDTH := 14.0
const METER := Vector2(60, 7)

var titles := PackedStringArray()
var index := 0:
	set(chosen):
		index = chosen
		queue_redraw()
## Whether the values are amounts, which show as a meter and stop at their ends.
var is_meter := false

var _stick := StickPressFilter.new()
var _is_push := false


func _init() -> void:
	theme_type_variation = &"Row"
	alignment = HORIZONTAL_ALIGNMENT_LEFT


# The stick is tracked even without the focus, so the push that moves the focus here changes no
# value.
func _input(event: InputEvent) -> void:
	_is_push = _stick.is_fresh(event) and not _stick.is_diagonal(event)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var across := click.position.x - size.x + VALUE_WIDTH
		if across >= 0.0 or is_meter:
			accept_event()
			_click(across)
	if event.is_action(&"ui_left") or event.is_action(&"ui_right"):
		accept_event()
		var way := (
			int(event.is_action_pressed(&"ui_right", true))
			- int(event.is_action_pressed(&"ui_left", true))
		)
		if way != 0 and _is_push:
			_step(way, not is_meter)


func _pressed() -> void:
	_step(1, true)


func _draw() -> void:
	var ink := get_theme_color(&"font_focus_color" if has_focus() else &"font_color")
	var faint := get_theme_color(&"font_disabled_color")
	var left := size.x - VALUE_WIDTH
	_write("◀", left, ARROW_WIDTH, ink if has_focus() else faint)
	_write("▶", size.x - ARROW_WIDTH, ARROW_WIDTH, ink if has_focus() else faint)
	var words := left + ARROW_WIDTH
	if is_meter:
		_draw_meter(words + 1.0, ink)
		words += METER.x
	_write(value_text(), words, size.x - ARROW_WIDTH - words, ink)


func value_text() -> String:
	return tr(titles[index])


func _click(across: float) -> void:
	var share := (across - ARROW_WIDTH) / METER.x
	if is_meter and share >= 0.0 and share <= 1.0:
		_step(ceili(share * (titles.size() - 1)) - index, false)
	elif across >= 0.0:
		_step(-1 if across < VALUE_WIDTH / 2.0 else 1, not is_meter)


func _step(by: int, goes_round: bool) -> void:
	var next := posmod(index + by, titles.size())
	if goes_round or next == index + by:
		index = next
		stepped.emit(index)


func _draw_meter(left: float, ink: Color) -> void:
	var pitch := METER.x / (titles.size() - 1)
	var top := floorf((size.y - METER.y) / 2.0)
	for notch: int in titles.size() - 1:
		var bar := Rect2(left + notch * pitch, top, pitch - 2.0, METER.y)
		draw_rect(bar if notch < index else bar.grow_side(SIDE_TOP, 1.0 - METER.y), ink)


func _write(words: String, left: float, width: float, ink: Color) -> void:
	var font := get_theme_font(&"font")
	var font_size := get_theme_font_size(&"font_size")
	var baseline := floorf((size.y - font.get_height(font_size)) / 2.0) + font.get_ascent(font_size)
	draw_string(
		font, Vector2(left, baseline), words, HORIZONTAL_ALIGNMENT_CENTER, width, font_size, ink
	)
