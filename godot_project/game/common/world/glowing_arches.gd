class_name GlowingArches
extends Node2D
## Draws glowing arches at the bottom of thick walls, which would otherwise be large empty areas.

## The solid block that an arch needs, and the distance between arches. Both are in tiles.
const ROOM := Vector2i(6, 5)
const SPACING := 10
const GLOW_RADIUS := 110.0

var _texture: Texture2D
var _feet := PackedVector2Array()


func _draw() -> void:
	for foot: Vector2 in _feet:
		draw_texture(_texture, foot - _texture.get_size() * Vector2(0.5, 1.0))


## Replaces any that were there, and returns their light. `rows` is the level as text.
func place_arches(rows: PackedStringArray, look: Look) -> Array[Lamp]:
	var lamps: Array[Lamp] = []
	_texture = look.arch
	_feet.clear()
	queue_redraw()
	if _texture == null:
		return lamps
	for column: int in range(0, rows[0].length(), SPACING):
		if _is_deep(rows, column):
			var foot := Vector2(column + ROOM.x / 2.0, rows.size()) * Ground.TILE
			_feet.append(foot)
			lamps.append(
				Lamp.pool(foot - Vector2(0, Ground.TILE), GLOW_RADIUS, look.depths_light, 0.04)
			)
	return lamps


func _is_deep(rows: PackedStringArray, column: int) -> bool:
	for row: String in rows.slice(-ROOM.y):
		if row.count(Ground.SOLID, column, column + ROOM.x) < ROOM.x:
			return false
	return true
