class_name RoomGraph
extends RefCounted
## The random shape of a dungeon: where its rooms are on a grid, which are connected, and which hold
## the chests and the crypt's entrance.

const GRID := Vector2i(5, 3)
## The directions in which a room can be added. Left and right count twice, as walking is quicker
## than climbing.
const GROWTH: Array[Vector2i] = [
	Vector2i.LEFT, Vector2i.LEFT, Vector2i.RIGHT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN
]
const DRAFTS := 8
const CHESTS := 2

## Each room's place, counted from the top left of those in use. Room 0 is the start.
var places: Array[Vector2i] = []
var links: Array[Vector2i] = []
var entrance_room := 0
var chest_rooms: Array[int] = []

## How many openings each room is from the start.
var _depths: Array[int] = []


## Generates `DRAFTS` graphs, and returns the one with the best score.
static func generate(random: RandomNumberGenerator, room_count: int) -> RoomGraph:
	var best: RoomGraph = null
	var drafts := 0
	while drafts < DRAFTS:
		var draft := RoomGraph.new(random, room_count)
		if draft.entrance_room != 0:
			drafts += 1
			if best == null or draft._score() > best._score():
				best = draft
	return best


func _init(random: RandomNumberGenerator, room_count: int) -> void:
	_grow(random, room_count)
	_close_a_loop(random)
	_measure_depths()
	_choose_rooms()


func neighbours(room: int) -> Array[int]:
	var found: Array[int] = []
	for link: Vector2i in links:
		if link.x == room or link.y == room:
			found.append(link.x + link.y - room)
	return found


## Returns the sides on which a room is open.
func openings(room: int) -> Array[Vector2i]:
	var sides: Array[Vector2i] = []
	for other: int in neighbours(room):
		sides.append(places[other] - places[room])
	return sides


func _grow(random: RandomNumberGenerator, room_count: int) -> void:
	places.append(Vector2i(random.randi_range(0, GRID.x - 1), random.randi_range(0, GRID.y - 1)))
	var corner := places[0]
	while places.size() < room_count:
		# Growing from the newest room makes corridors, and from any other, branches.
		var newest := places.size() - 1
		var parent := newest if random.randi_range(0, 1) == 0 else random.randi_range(0, newest)
		var place := places[parent] + GROWTH[random.randi_range(0, GROWTH.size() - 1)]
		if Rect2i(Vector2i.ZERO, GRID).has_point(place) and place not in places:
			links.append(Vector2i(parent, places.size()))
			places.append(place)
			corner = corner.min(place)
	for room: int in room_count:
		places[room] -= corner


func _close_a_loop(random: RandomNumberGenerator) -> void:
	var walls: Array[Vector2i] = []
	for room: int in places.size():
		for other: int in room:
			var pair := Vector2i(other, room)
			if places[room].distance_squared_to(places[other]) == 1 and pair not in links:
				walls.append(pair)
	if not walls.is_empty():
		links.append(walls[random.randi_range(0, walls.size() - 1)])


func _measure_depths() -> void:
	_depths.resize(places.size())
	var queue: Array[int] = [0]
	for index: int in places.size():
		for other: int in neighbours(queue[index]):
			if other not in queue:
				_depths[other] = _depths[queue[index]] + 1
				queue.append(other)


func _choose_rooms() -> void:
	for room: int in places.size():
		# The entrance stands in the middle of the floor, so its room cannot have an opening there.
		var is_deeper := _depths[room] > maxi(_depths[entrance_room], 1)
		if is_deeper and Vector2i.DOWN not in openings(room):
			entrance_room = room
	chest_rooms.assign(range(1, places.size()))
	chest_rooms.erase(entrance_room)
	chest_rooms.sort_custom(
		func(a: int, b: int) -> bool: return _chest_priority(a) > _chest_priority(b)
	)
	chest_rooms.resize(CHESTS)


func _is_dead_end(room: int) -> bool:
	return neighbours(room).size() == 1


## Dead ends come first, then deep rooms. No two rooms tie.
func _chest_priority(room: int) -> int:
	return (int(_is_dead_end(room)) * places.size() + _depths[room]) * places.size() + room


func _score() -> int:
	var has_loop := links.size() >= places.size()
	var shortfall: int = _depths.max() - _depths[entrance_room]
	var hidden_chests := chest_rooms.filter(_is_dead_end).size()
	return 4 * int(has_loop) + 3 * hidden_chests + _depths[entrance_room] - 2 * shortfall
