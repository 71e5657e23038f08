@tool
extends Control
## Plots a CurvaXP, together with the other shapes that it could have with the same settings. The
## legend shows each shape's value at one level.

## The user clicked on a level.
signal level_picked(level: int)

const NumberFormat := preload("number_format.gd")
const _NAMES: PackedStringArray = ["Lineal", "Cuadratica", "Exponencial", "Tabla"]
const _COLORS: PackedColorArray = [
	Color("56b4e9"), Color("e69f00"), Color("2fbf91"), Color("cc79a7")
]
## Each shape has a marker of its own, a polygon with this many corners.
const _CORNERS: PackedInt32Array = [12, 4, 3, 5]
const _SAMPLES := 120
const _PLOT_LINES := 9
## On a linear scale, the plot is at most this many times as high as the current shape. A steeper
## shape is cut off at the top, so that the current one does not look flat.
const _HEADROOM := 3.0

var _shapes: Array[CurvaXP] = []
var _current := 0
var _last_level := 1
var _max_value := 1.0
var _is_cost := false
var _is_log := false
var _hovered := 0
var _area := Rect2()


static func last_level(curve: CurvaXP) -> int:
	var is_table := curve.forma == CurvaXP.Forma.TABLA
	return clampi(curve.tabla.size(), 1, curve.nivel_max) if is_table else curve.nivel_max


## Plots the cost of each level if [param is_cost], and otherwise the total.
func show_curve(curve: CurvaXP, is_cost: bool, is_log: bool) -> void:
	_current = curve.forma
	_is_cost = is_cost
	_is_log = is_log
	_last_level = maxi(last_level(curve) - int(is_cost), 1)
	_shapes.clear()
	var has_table := _current == CurvaXP.Forma.TABLA or not curve.tabla.is_empty()
	for shape: int in 4 if has_table else 3:
		var copy := CurvaXP.new()
		copy.forma = shape
		copy.base = curve.base
		copy.factor = curve.factor
		if shape == CurvaXP.Forma.TABLA:
			copy.tabla = curve.tabla
		copy.nivel_max = curve.nivel_max
		_shapes.append(copy)
	var peaks := range(_shapes.size()).map(_peak)
	_max_value = peaks.max() if is_log else minf(peaks.max(), peaks[_current] * _HEADROOM)
	_max_value = (
		pow(10.0, 4.0 * ceilf(log(_max_value) / log(10.0) / 4.0))
		if is_log
		else 4.0 * _round_up(_max_value / 4.0)
	)
	update_minimum_size()
	queue_redraw()


## Returns the legend's row for each shape: its name, and its value under the mouse or at the last
## level.
func legend() -> Array[PackedStringArray]:
	var rows: Array[PackedStringArray] = []
	for shape: int in _shapes.size():
		var title := _NAMES[shape] + (" ◀" if shape == _current else "")
		var value := _value(shape, _legend_level())
		rows.append(
			[
				title,
				NumberFormat.with_commas(value) if value < 1e9 else NumberFormat.abbreviated(value)
			]
		)
	return rows


func _get_minimum_size() -> Vector2:
	return Vector2(0.0, _line_height() * (_PLOT_LINES + 3 + _shapes.size()))


func _notification(what: int) -> void:
	if what == NOTIFICATION_MOUSE_EXIT:
		_hovered = 0
		queue_redraw()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse and _area.has_area():
		var share: float = (event.position.x - _area.position.x) / _area.size.x
		_hovered = clampi(roundi(lerpf(1.0, _last_level, share)), 1, _last_level)
		queue_redraw()
		var is_click: bool = event.is_pressed() and event.button_index == MOUSE_BUTTON_LEFT
		if is_click or event.button_mask & MOUSE_BUTTON_MASK_LEFT:
			level_picked.emit(_hovered)


func _draw() -> void:
	if _shapes.is_empty():
		return
	var line := _line_height()
	_area = Rect2(line * 2.4, line * 0.6, size.x - line * 2.9, line * _PLOT_LINES)
	_draw_axes()
	for shape: int in _shapes.size():
		if shape != _current:
			_draw_shape(shape)
	_draw_shape(_current)
	var y := _area.end.y + line * 1.7
	var heading := "XP from level %s to the next" if _is_cost else "Total XP at level %s"
	_draw_text(heading % NumberFormat.with_commas(_legend_level()), Vector2(0.0, y), 0.0, 0.7)
	var rows := legend()
	for shape: int in rows.size():
		y += line
		draw_line(Vector2(0.0, y), Vector2(line * 1.4, y), _COLORS[shape], _line_width(shape))
		_draw_marker(shape, Vector2(line * 0.7, y))
		_draw_text(rows[shape][0], Vector2(line * 1.8, y), 0.0)
		_draw_text(rows[shape][1], Vector2(size.x - line * 0.5, y), 1.0)


func _draw_axes() -> void:
	var faint := Color(get_theme_color(&"font_color", &"Label"), 0.15)
	for step: int in 5:
		var y := _area.end.y - _area.size.y * step / 4.0
		var value := pow(_max_value, step / 4.0) if _is_log else _max_value * step / 4.0
		draw_line(Vector2(_area.position.x, y), Vector2(_area.end.x, y), faint)
		_draw_text(NumberFormat.abbreviated(value), Vector2(_area.position.x - 4.0, y), 1.0, 0.7)
	for share: float in [0.0, 0.5, 1.0]:
		var level := maxi(int(_last_level * share), 1)
		var under := Vector2(_point(0, level).x, _area.end.y + _line_height() * 0.6)
		_draw_text(NumberFormat.with_commas(level), under, share, 0.7)
	if _hovered:
		var x := _point(0, _legend_level()).x
		draw_line(Vector2(x, _area.position.y), Vector2(x, _area.end.y), Color(faint, 0.6))


func _draw_shape(shape: int) -> void:
	var points := PackedVector2Array()
	for level: int in _levels():
		var point := _point(shape, level)
		if point.y < _area.position.y - 0.5 and points:
			var share := inverse_lerp(points[-1].y, point.y, _area.position.y)
			points.append(points[-1].lerp(point, share))
			break
		points.append(point.max(_area.position))
	if points.size() > 1:
		draw_polyline(points, _COLORS[shape], _line_width(shape), true)
	var marked := _point(shape, _legend_level())
	_draw_marker(shape, marked if marked.y >= _area.position.y else points[-1])


func _draw_marker(shape: int, at: Vector2) -> void:
	var corners := PackedVector2Array()
	for corner: int in _CORNERS[shape]:
		var arm := Vector2.UP.rotated(TAU * corner / _CORNERS[shape])
		corners.append(at + arm * _line_height() * 0.28)
	draw_colored_polygon(corners, _COLORS[shape])


# `anchor` is 0 for text that starts at `at`, and 1 for text that ends there.
func _draw_text(text: String, at: Vector2, anchor: float, alpha := 1.0) -> void:
	var font := get_theme_font(&"font", &"Label")
	var font_size := get_theme_font_size(&"font_size", &"Label")
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	var color := Color(get_theme_color(&"font_color", &"Label"), alpha)
	at += Vector2(-width * anchor, font_size * 0.35)
	draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, color)


func _point(shape: int, level: int) -> Vector2:
	var value := float(_value(shape, level))
	var height := log(maxf(value, 1.0)) / log(_max_value) if _is_log else value / _max_value
	return (
		_area.position
		+ _area.size * Vector2((level - 1.0) / maxi(_last_level - 1, 1), 1.0 - height)
	)


func _value(shape: int, level: int) -> int:
	return _shapes[shape].coste_de_nivel(level) if _is_cost else _shapes[shape].total_hasta(level)


func _peak(shape: int) -> float:
	return maxf(_levels().map(func(level: int) -> int: return _value(shape, level)).max(), 4.0)


func _levels() -> Array:
	return range(1, _last_level, ceili(float(_last_level) / _SAMPLES)) + [_last_level]


func _legend_level() -> int:
	return mini(_hovered, _last_level) if _hovered else _last_level


func _line_width(shape: int) -> float:
	return _line_height() * (0.16 if shape == _current else 0.06)


func _line_height() -> float:
	return get_theme_font_size(&"font_size", &"Label") * 1.4


static func _round_up(value: float) -> float:
	var unit := pow(10.0, floorf(log(value) / log(10.0))) / 2.0
	return ceilf(value / unit) * unit
