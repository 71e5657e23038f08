class_name SideWayPlanner
extends RefCounted
## Finds room in a crypt for its side ways. They hang in empty air and change no tile, so the route
## that the generator has proven stays as it is.

## A shape's `headroom` is the pixels of air that its bounces need above each lantern. The
## `fallbacks` are for cramped crypts, and the `heights` are those of the first lantern.
const FILE := preload("res://datos/side_ways.json")
## A way keeps this many pixels from a shrine, the door and another way.
const MARGIN := 56.0
## Nothing hangs higher than this, where the HUD would hide it.
const HIGHEST := 44.0
## A bounce lifts a hero's head this far above a lantern, if no ceiling stops him.
const BOUNCE_HEIGHT := 122.0

var _ground: Ground
var _spots: Array[Vector2]
## The stretches of the level that are in use, each from `x` to `y`.
var _taken: Array[Vector2] = []
var _tracks: Array[Rect2] = []


## `spots` are feet positions on the route, and `landmarks` are those of the shrines and the door.
func _init(ground: Ground, spots: Array[Vector2], landmarks: Array[Vector2]) -> void:
	_ground = ground
	_spots = spots.filter(ground.is_footing)
	for feet: Vector2 in landmarks:
		_taken.append(Vector2(feet.x, feet.x))
	for mover: Dictionary in ground.layout.movers:
		var track := Rect2i(mover["from"], Vector2i.ZERO).expand(mover["to"])
		_tracks.append(Ground.in_pixels(track.grow_individual(0, 0, mover["width"], 1)))


## Returns the points of each way: the floor where it begins, its lanterns, and then its cache.
func plan(random: RandomNumberGenerator) -> Array[PackedVector2Array]:
	var ways: Array[PackedVector2Array] = []
	var count: int = FILE.data["count"]
	var shapes: Array = FILE.data["shapes"].duplicate()
	for index: int in count:
		for _turn: int in random.randi() % shapes.size():
			shapes.append(shapes.pop_front())
		var middle := _ground.layout.width * Ground.TILE * (index + 0.5) / count
		var spots := _spots.duplicate()
		spots.sort_custom(
			func(a: Vector2, b: Vector2) -> bool: return absf(a.x - middle) < absf(b.x - middle)
		)
		var near := spots.slice(0, ceili(spots.size() / float(count)))
		var way := _fit(shapes, near)
		if way.is_empty():
			way = _fit(FILE.data["fallbacks"], near)
		if way.is_empty():
			way = _fit(FILE.data["fallbacks"], spots)
		if not way.is_empty():
			ways.append(way)
			_taken.append(Vector2(way[0].x, way[-1].x))
	return ways


func _fit(shapes: Array, spots: Array[Vector2]) -> PackedVector2Array:
	for shape: Dictionary in shapes:
		for spot: Vector2 in spots:
			if not _is_free(spot.x, spot.x + shape["cache"][0]):
				continue
			for height: float in FILE.data["heights"]:
				var way := PackedVector2Array([spot])
				for offset: Array in shape["lanterns"] + [shape["cache"]]:
					way.append(spot + Vector2(offset[0], offset[1] - height))
				if _has_room(way, shape["headroom"]):
					return way
	return PackedVector2Array()


func _is_free(from: float, to: float) -> bool:
	for stretch: Vector2 in _taken:
		if from - MARGIN < stretch.y and to + MARGIN > stretch.x:
			return false
	return to < _ground.layout.exit.x * Ground.TILE


func _has_room(way: PackedVector2Array, headroom: float) -> bool:
	if way[-1].y < HIGHEST or not _has_floor_under(way[-1]):
		return false
	for index: int in range(1, way.size() - 1):
		var from := way[index]
		var to := way[index + 1]
		# Nothing may hang in his way at the height to which he really rises.
		var top := from - Vector2(0, headroom)
		while top.y > from.y - BOUNCE_HEIGHT and not _ground.is_solid(top + Vector2.UP * 6.0):
			top.y -= 6.0
		var flight := Rect2(from, Vector2.ZERO).expand(to).expand(top)
		if not _is_air(flight.grow_individual(10.0, 0.0, 10.0, 10.0)):
			return false
	return _ground.is_clear(way[0], way[1])


# A hero who has reached the cache must not fall into a pit for it.
func _has_floor_under(point: Vector2) -> bool:
	for side: int in [-1, 0, 1]:
		var cell := _ground.cell_at(point) + Vector2i(side, 0)
		while (
			cell.y < _ground.layout.height
			and _ground.kind_at(cell.x, cell.y + 1) == Ground.Cell.AIR
		):
			cell.y += 1
		if not _ground.is_footing(_ground.feet_in(cell)):
			return false
	return true


func _is_air(area: Rect2) -> bool:
	var first := _ground.cell_at(area.position)
	var last := _ground.cell_at(area.end)
	for row: int in range(first.y, last.y + 1):
		for column: int in range(first.x, last.x + 1):
			if row < 0 or _ground.kind_at(column, row) != Ground.Cell.AIR:
				return false
	return not _tracks.any(area.intersects)
