@tool
extends Node2D
## Draws a check's answer over its layer, as an internal child that is never saved.

const Check := preload("layer_check.gd")
const Sketch := preload("sketch.gd")

const STOP := Color("ff5f5f")
const DOUBT := Color("ffdd65")

var _check: Check
var _cell: Vector2


func _init(check: Check, tile_size: Vector2) -> void:
	_check = check
	_cell = tile_size
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, _cell)
	for cell: Vector2i in _check.doubts:
		_box(cell, DOUBT)
	if _check.answer == Check.Answer.UNKNOWN:
		return
	if _check.path.size() > 1:
		draw_polyline(_check.path, Sketch.ROUTE, 0.1)
	_box(_check.exit, Sketch.END)
	if _check.answer == Check.Answer.YES:
		return
	var middle := Vector2(0.5, 0.5)
	var stop := Vector2(_check.furthest)
	_box(_check.furthest, STOP)
	draw_dashed_line(stop + middle, Vector2(_check.exit) + middle, STOP, 0.08, 0.4)
	draw_set_transform(stop * _cell, 0.0, _cell / 48.0)
	var font := ThemeDB.fallback_font
	var words := "Gets this far"
	var at := Vector2(-176, -24)
	draw_string_outline(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, 10, Color.BLACK)
	draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, STOP)


func _box(cell: Vector2i, color: Color) -> void:
	draw_rect(Rect2(cell, Vector2.ONE), Color(color, 0.35))
	draw_rect(Rect2(cell, Vector2.ONE), color, false, 0.1)
