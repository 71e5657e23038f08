class_name FloorFinder
extends RefCounted
## Finds flat ground on a crypt's route, on which shrines and proximity hazards can be placed.

## Feet positions that the route walks over, from left to right.
var spots: Array[Vector2] = []

var _ground: Ground


func survey(ground: Ground) -> void:
	_ground = ground
	var start := ground.feet_in(ground.layout.start)
	var walks := ground.layout.route.filter(
		func(move: Dictionary) -> bool: return move["kind"] == "walk"
	)
	# A level that was made from text has no route.
	if walks.is_empty():
		walks = [{"from": start, "to": ground.feet_in(ground.layout.exit)}]
	for walk: Dictionary in walks:
		var first := ground.cell_at(walk["from"] + Vector2.UP)
		for column: int in range(first.x, ground.cell_at(walk["to"]).x + 1):
			spots.append(ground.feet_in(Vector2i(column, first.y)))


## Returns the spot nearest to `x` that has `room` pixels of floor on each side, and air above.
func nearest(x: float, room: float) -> Vector2:
	# Checking for room is slow, so the nearest spots are tried first.
	var by_distance := PackedVector2Array()
	for index: int in spots.size():
		by_distance.append(Vector2(absf(spots[index].x - x), index))
	by_distance.sort()
	for entry: Vector2 in by_distance:
		if _has_room(spots[int(entry.y)], room):
			return spots[int(entry.y)]
	return spots[0]


func _has_room(spot: Vector2, room: float) -> bool:
	return (
		_ground.is_solid(spot + Vector2.DOWN)
		and _ground.is_footing(spot)
		and _ground.can_walk(spot, room)
		and _ground.can_walk(spot, -room)
		and _ground.is_clear(spot, spot - Vector2(0, 3.5 * Ground.TILE))
	)
