@tool
extends TileMapLayer
## Shows a [LevelView]'s level in the 2D view. It is an internal child, so none of it is saved.

const Feed := preload("level_feed.gd")
const Sketch := preload("sketch.gd")
const Tiles := preload("../../nodes/level_tiles.gd")

## A level with more cells is only sketched, since painting it would stall the editor.
const MOST_CELLS := 50_000

var _feed := Feed.new()
var _marks := Node2D.new()
var _sketch: Sketch
var _choices := []
var _warnings: PackedStringArray

@onready var _view: LevelView = get_parent()


func _ready() -> void:
	use_parent_material = true
	collision_enabled = false
	navigation_enabled = false
	_marks.draw.connect(_draw_marks)
	add_child(_marks)
	_feed.arrived.connect(_on_arrived)
	_feed.timeout.connect(_follow_view)
	add_child(_feed)


func _follow_view() -> void:
	_feed.generator = _view.generator
	_feed.level_seed = _view.level_seed
	var warnings := _view._get_configuration_warnings()
	if warnings != _warnings:
		_warnings = warnings
		_view.update_configuration_warnings()
	var choices := [_view.tile_set, _view._brushes(), _view.extend_edges, warnings]
	if choices != _choices:
		_choices = choices
		_paint()


func _on_arrived(layout: LevelLayout, error: String) -> void:
	_sketch = Sketch.new(layout, _feed.movement()) if layout else null
	_view._refusal = error
	_paint()


func _paint() -> void:
	clear()
	_marks.queue_redraw()
	if _sketch == null:
		return
	var side := clampi(_feed.movement().tile_size, 1, 1024)
	tile_set = _view.tile_set if _view.tile_set else Tiles.make(side)
	_marks.scale = tile_set.tile_size
	_marks.position = tile_set.tile_size * int(_view.extend_edges)
	var layout := _sketch.layout
	var brushes := _view._brushes()
	if layout.width * layout.height <= MOST_CELLS and not Tiles.fault_in(tile_set, brushes):
		(Tiles.bordered(layout) if _view.extend_edges else layout).paint(self, brushes)


func _draw_marks() -> void:
	if _sketch and not get_used_rect().has_area():
		_sketch.draw_tiles(_marks)
	if _sketch:
		_sketch.draw_marks(_marks, 0.16)
