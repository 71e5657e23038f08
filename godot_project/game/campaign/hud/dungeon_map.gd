class_name HudMap
extends Control
## The HUD's map of a dungeon: the rooms seen so far, their openings, and what is in them.

## The size of a room on the map, and the distance from one room to the next, in pixels.
const ROOM := Vector2i(11, 8)
const PITCH := Vector2i(13, 11)
const BORDER := Vector2i.ONE
const BACKING := preload("res://game/common/ui/styles/backing.tres")
const WALL := Color("aebfd4")
const FAINT_WALL := Color("454f70")
const VISITED := Color("262a44")
const CURRENT := Color("7383a3")
const CURRENT_WALL := Color("ffffff")
const ENTRANCE := Color("8ee88a")
const CHEST := Color("ffd25a")
## A tall arch and a low box, as the rectangles that draw them within a room.
const ENTRANCE_MARK: Array[Rect2i] = [Rect2i(4, 2, 3, 1), Rect2i(3, 3, 1, 4), Rect2i(7, 3, 1, 4)]
const CHEST_MARK: Array[Rect2i] = [Rect2i(3, 4, 5, 3)]
const HINT_MARK: Array[Rect2i] = [
	Rect2i(0, 0, 2, 1),
	Rect2i(9, 0, 2, 1),
	Rect2i(0, 7, 2, 1),
	Rect2i(9, 7, 2, 1),
	Rect2i(5, 3, 1, 2)
]

var _plan: DungeonPlan
var _visited: Array[int] = []
var _current := 0
var _opened_chests: Array[int] = []
var _is_revealed := false


func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE


## Takes the size of this plan's map, and shows nothing until `show_rooms`.
func watch(plan: DungeonPlan) -> void:
	_plan = plan
	var corner := Vector2i.ZERO
	for room: int in plan.rooms.size():
		corner = corner.max(_box(room).end)
	custom_minimum_size = corner + BORDER
	show_rooms([], -1, [], false)


## `opened_chests` are indices into the plan's `chests`.
func show_rooms(
	visited: Array[int], current: int, opened_chests: Array[int], is_revealed: bool
) -> void:
	_visited = visited.duplicate()
	_current = current
	_opened_chests = opened_chests.duplicate()
	_is_revealed = is_revealed
	queue_redraw()


## Returns whether a room is drawn, with its openings and marks.
func is_shown(room: int) -> bool:
	return _is_revealed or room == _current or room in _visited


## Returns whether a room is unvisited but next to a shown room, so that only its corners are drawn.
func is_hinted(room: int) -> bool:
	return not is_shown(room) and _plan.neighbours(room).any(is_shown)


## Returns the rooms that are marked as holding a chest.
func chest_rooms() -> Array[int]:
	var marked: Array[int] = []
	for chest: int in _plan.chests.size():
		var room := _room_of(_plan.chests[chest])
		if chest not in _opened_chests and is_shown(room):
			marked.append(room)
	return marked


func _draw() -> void:
	if _plan == null:
		return
	_draw_backing()
	for room: int in _plan.rooms.size():
		if is_shown(room):
			_draw_room(room)
		elif is_hinted(room):
			_draw_mark(room, HINT_MARK, CURRENT)
	for link: Vector2i in _plan.links:
		if is_shown(link.x) or is_shown(link.y):
			_draw_opening(link)
	for room: int in chest_rooms():
		_draw_mark(room, CHEST_MARK, CHEST)
	var entrance := _room_of(_plan.layout.exit)
	if is_shown(entrance):
		_draw_mark(entrance, ENTRANCE_MARK, ENTRANCE)


# The background covers only the known rooms, or its size would reveal where the others are.
func _draw_backing() -> void:
	var known := Rect2i()
	for room: int in _plan.rooms.size():
		if is_shown(room) or is_hinted(room):
			known = known.merge(_box(room)) if known.has_area() else _box(room)
	if known.has_area():
		draw_style_box(BACKING, known.grow(3))


func _draw_room(room: int) -> void:
	var box := _box(room)
	var wall := WALL if room in _visited else FAINT_WALL
	draw_rect(box, CURRENT_WALL if room == _current else wall)
	draw_rect(box.grow(-1), CURRENT if room == _current else VISITED)


func _draw_opening(link: Vector2i) -> void:
	var first := _box(link.x).position.min(_box(link.y).position)
	var is_sideways := _box(link.x).position.y == _box(link.y).position.y
	var gap := PITCH - ROOM
	var opening := Rect2i(ROOM.x, 3, gap.x, 2) if is_sideways else Rect2i(4, ROOM.y, 3, gap.y)
	draw_rect(Rect2i(first + opening.position, opening.size), WALL)


func _draw_mark(room: int, mark: Array[Rect2i], color: Color) -> void:
	for stroke: Rect2i in mark:
		draw_rect(Rect2i(_box(room).position + stroke.position, stroke.size), color)


func _box(room: int) -> Rect2i:
	@warning_ignore("integer_division")
	return Rect2i(BORDER + _plan.rooms[room].position / RoomTemplate.SIZE * PITCH, ROOM)


func _room_of(cell: Vector2i) -> int:
	return _plan.room_at((Vector2(cell) + Vector2(0.5, 0.5)) * Ground.TILE)
