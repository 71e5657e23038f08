@tool
extends Node2D
## Draws the result of "Can this be finished?" over the layer that was checked. It is an internal
## child, so it is never saved.

const LayerCheck := preload("layer_check.gd")
const LevelDiagram := preload("../../nodes/level_preview/level_diagram.gd")

const STUCK_COLOR := Color("ff5f5f")
const UNCLEAR_COLOR := Color("ffdd65")

var _check: LayerCheck
var _cell_size: Vector2


func _init(check: LayerCheck, tile_size: Vector2) -> void:
	_check = check
	_cell_size = tile_size
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, _cell_size)
	for cell: Vector2i in _check.unclear_cells:
		_highlight_cell(cell, UNCLEAR_COLOR)
	if _check.answer == LayerCheck.Answer.UNKNOWN:
		return
	if _check.path.size() > 1:
		draw_polyline(_check.path, LevelDiagram.ROUTE, 0.1)
	_highlight_cell(_check.exit, LevelDiagram.START_AND_EXIT)
	if _check.answer == LayerCheck.Answer.YES:
		return
	var middle := Vector2(0.5, 0.5)
	var stop := Vector2(_check.furthest)
	_highlight_cell(_check.furthest, STUCK_COLOR)
	draw_dashed_line(stop + middle, Vector2(_check.exit) + middle, STUCK_COLOR, 0.08, 0.4)
	draw_set_transform(stop * _cell_size, 0.0, _cell_size / 48.0)
	var font := ThemeDB.fallback_font
	var words := "Gets this far"
	var at := Vector2(-176, -24)
	draw_string_outline(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, 10, Color.BLACK)
	draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, STUCK_COLOR)


func _highlight_cell(cell: Vector2i, color: Color) -> void:
	draw_rect(Rect2(cell, Vector2.ONE), Color(color, 0.35))
	draw_rect(Rect2(cell, Vector2.ONE), color, false, 0.1)
