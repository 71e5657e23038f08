class_name SporeCloud
extends RefCounted
## Spawns the damaging cloud that a thrown spore leaves where it lands.

const SIZE := Vector2(40, 26)
const WARNING_SECONDS := 0.4
const SECONDS := 1.6


static func spread(at: Vector2, field: Battlefield, hit: Hit) -> void:
	var bottom := roundf(at.y / Ground.TILE) * Ground.TILE
	var area := Rect2(Vector2(at.x - SIZE.x / 2.0, bottom - SIZE.y), SIZE)
	field.spawn_hazard(&"cloud", hit, area, WARNING_SECONDS, SECONDS)
