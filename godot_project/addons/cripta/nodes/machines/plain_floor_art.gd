extends Node2D
## Draws a moving platform or a crumbling floor for which the user has given no scene.

const PLAIN_COLOR := Color("d3a068")
const CRUMBLING_TINT := Color(0.75, 0.65, 0.65)
## The opacity for each [enum LevelCrumblingFloor.State].
const OPACITIES: Array[float] = [1.0, 0.7, 0.15]

var _machine: LevelMachine


## [param tile] is what [method LevelLayout.paint] takes for one symbol, or null for a rectangle.
func _init(machine: LevelMachine, tile_set: TileSet, tile: Variant) -> void:
	_machine = machine
	use_parent_material = true
	if tile != null:
		_add_tiles(tile_set, tile)
	var crumbling := machine as LevelCrumblingFloor
	if crumbling:
		modulate = CRUMBLING_TINT
		crumbling.state_changed.connect(func() -> void: modulate.a = OPACITIES[crumbling.state])


func _draw() -> void:
	if get_child_count() == 0:
		draw_rect(Rect2(Vector2.ZERO, _machine.size), PLAIN_COLOR)


func _add_tiles(tile_set: TileSet, tile: Variant) -> void:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	layer.collision_enabled = false
	layer.use_parent_material = true
	# A layout must have a start and an exit, so the platform begins at the second cell.
	layer.position.x = -tile_set.tile_size.x
	LevelLayout.from_text("S%sE" % "=".repeat(_machine.columns)).paint(layer, {"=": tile})
	add_child(layer)
