@tool
extends RefCounted
## Finds the room of a cell, and what is in a room, without a search through the whole dungeon.

var _layout: DungeonLayout
var _room_by_screen: Dictionary[Vector2i, int] = {}
## For each room: the indices of its doors, items, enemies and pickups, by the name of that list.
var _contents: Array[Dictionary] = []


func _init(layout: DungeonLayout) -> void:
	_layout = layout
	for room: int in layout.rooms.size():
		_contents.append({"doors": [], "items": [], "enemies": [], "pickups": []})
		for screen: Vector2i in screens_in(layout.rooms[room]["rect"]):
			_room_by_screen[screen] = room
	for list: String in ["items", "enemies", "pickups"]:
		var entries: Array = layout.get(list)
		for index: int in entries.size():
			_contents[entries[index]["room"]][list].append(index)
	for door: int in layout.doors.size():
		for side: int in 2:
			_contents[layout.doors[door]["rooms"][side]]["doors"].append(door)


## Returns the room at a point that is given in cells, or −1.
func room_at(point: Vector2) -> int:
	return room_of_screen(Vector2i((point / Vector2(_layout.screen_size)).floor()))


func room_of_screen(screen: Vector2i) -> int:
	return _room_by_screen.get(screen, -1)


## Returns the column and row of each screen that [param cells] overlap.
func screens_in(cells: Rect2) -> Array[Vector2i]:
	var first := (cells.position / Vector2(_layout.screen_size)).floor()
	var end := (cells.end / Vector2(_layout.screen_size)).ceil()
	var screens: Array[Vector2i] = []
	for y: int in range(first.y, end.y):
		for x: int in range(first.x, end.x):
			screens.append(Vector2i(x, y))
	return screens


## [param list] is "doors", "items", "enemies" or "pickups".
func indices_in(room: int, list: String) -> Array:
	return _contents[room][list]


## Returns the set of rooms that are at most [param distance] doors from [param room].
func rooms_near(room: int, distance: int) -> Dictionary[int, int]:
	var distances: Dictionary[int, int] = {room: 0}
	var queue: Array[int] = [room]
	for here: int in queue:
		for door: int in indices_in(here, "doors") if distances[here] < distance else []:
			var rooms: Vector2i = _layout.doors[door]["rooms"]
			var other := rooms.x + rooms.y - here
			if other not in distances:
				distances[other] = distances[here] + 1
				queue.append(other)
	return distances
