@tool
extends TileMapLayer
## Shows the level of a LevelView in the editor's 2D view.
##
## It is an internal child of the view, so nothing of it is saved with the scene.

const LevelDiagram := preload("level_diagram.gd")
const PreviewGenerator := preload("preview_generator.gd")
const TileBrushes := preload("../level/tile_brushes.gd")
const TilePainter := preload("../level/tile_painter.gd")

## A larger level is shown only as a diagram, because painting its tiles would freeze the editor.
const MAX_PAINTED_CELLS := 50_000

## Why the generator makes no level, or "".
var error := ""

## Returns the view's generator, level_seed, tile_set, brushes, extend_edges and warnings.
var _read_settings: Callable
var _settings := {}
var _generator := PreviewGenerator.new()
var _painter := TilePainter.new(self)
var _overlay := Node2D.new()
var _diagram: LevelDiagram


func _init(read_settings := Callable()) -> void:
	_read_settings = read_settings


func _ready() -> void:
	use_parent_material = true
	collision_enabled = false
	# A LevelGeometry leaves out layers in this group.
	add_to_group(&"_cripta_preview")
	# An engine that was built without navigation has no such property.
	set(&"navigation_enabled", false)
	_overlay.draw.connect(_draw_overlay)
	add_child(_overlay)
	_generator.generated.connect(_on_generated)
	_generator.timeout.connect(_follow_settings)
	add_child(_generator)


func _follow_settings() -> void:
	var settings: Dictionary = _read_settings.call()
	if settings == _settings:
		return
	_settings = settings
	_generator.generator = settings.generator
	_generator.level_seed = settings.level_seed
	get_parent().update_configuration_warnings()
	_paint()


func _on_generated(layout: Resource, reason: String) -> void:
	_diagram = LevelDiagram.new(layout, _generator.movement()) if layout else null
	error = reason
	_paint()


func _paint() -> void:
	clear()
	_overlay.queue_redraw()
	if _diagram:
		_paint_tiles(_diagram.layout)


## Fits the overlay to the tiles. Returns false if only a diagram can be shown.
func _paint_tiles(layout: LevelLayout) -> bool:
	tile_set = _settings.tile_set
	_painter.ensure_tile_set(_generator.movement().tile_size)
	_overlay.scale = tile_set.tile_size
	_overlay.position = tile_set.tile_size * int(_settings.extend_edges)
	var is_small := layout.width * layout.height <= MAX_PAINTED_CELLS
	if not is_small or TileBrushes.problem_in(tile_set, _settings.brushes):
		return false
	return _painter.paint(layout, _settings.brushes, _settings.extend_edges)


func _draw_overlay() -> void:
	if _diagram and not get_used_rect().has_area():
		_diagram.draw_tiles(_overlay)
	if _diagram:
		_diagram.draw_marks(_overlay, 0.16)
