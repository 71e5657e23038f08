class_name ArenaTerrain
extends RefCounted
## Changes an arena's tiles during the fight, for the physics, the picture and `Ground` together.

const AIR := "."
## A decoration within this many pixels above the floor stands on it.
const STANDING_HEIGHT := 60.0

## The height of the arena's main floor.
var floor_y: float

var _field: Battlefield
var _tiles: LevelView
var _decorations: Node2D
var _rows: PackedStringArray


func _init(field: Battlefield, scenery: Scenery) -> void:
	_field = field
	_tiles = scenery.get_node(^"Tiles")
	_decorations = scenery.get_node(^"Decorations")
	_rows = field.ground.layout.to_text().split("\n", false)
	floor_y = field.ground.feet_in(field.ground.layout.start).y


## Returns the cells of each one-way platform.
func platforms() -> Array[Rect2i]:
	var found: Array[Rect2i] = []
	var platform := RegEx.create_from_string(Ground.PLATFORM + "+")
	for row: int in _rows.size():
		for run: RegExMatch in platform.search_all(_rows[row]):
			found.append(Rect2i(run.get_start(), row, run.get_string().length(), 1))
	return found


## Puts the level text's `symbol` in every cell of `areas`.
func fill(areas: Array[Rect2i], symbol: String) -> void:
	for area: Rect2i in areas:
		Ground.write(_rows, area, symbol)
	var ground := Ground.new(LevelLayout.from_text("\n".join(_rows)))
	ground.machines = _field.machines
	_field.ground = ground
	_tiles.show_layout(ground.layout)
	_tiles.update_internals()
	for decoration: Node2D in _decorations.get_children():
		var is_standing := decoration.position.y > floor_y - STANDING_HEIGHT
		var foot := Vector2(decoration.position.x, floor_y)
		decoration.visible = ground.is_footing(foot) or not is_standing
