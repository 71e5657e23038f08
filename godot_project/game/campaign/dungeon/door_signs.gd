class_name DoorSigns
extends Node2D
## Draws an arrow in each doorway of the current room that leads to a new room, and in each hole in
## its floor. Without them, a doorway and a hole look much like the back wall.

const NEW := Color("ffcd4d")
const KNOWN := Color("b9b4d0")
const OUTLINE := Color("0d0814")
## An arrow is this many pixels long, and moves this many times a second.
const LENGTH := 4
const BEATS := 2.5

var _dungeon: Dungeon
var _beat := -1


func _init(dungeon: Dungeon) -> void:
	_dungeon = dungeon


func _process(_delta: float) -> void:
	var beat := int(_dungeon.run.seconds() * BEATS)
	if beat != _beat and Effects.are_visible:
		_beat = beat
		queue_redraw()


func _draw() -> void:
	for arrow: Dictionary in arrows():
		var way: Vector2 = arrow["way"]
		draw_set_transform(arrow["at"] + way * (_beat % 2), way.angle())
		for border: int in [1, 0]:
			var color := OUTLINE if border else (NEW if arrow["is_new"] else KNOWN)
			for step: int in LENGTH:
				var half := LENGTH - step
				draw_rect(Rect2(step, -half, 1, 2 * half).grow(border), color)


## Returns where each arrow is (`at`), its direction (`way`), and whether its room `is_new`.
func arrows() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	var room := _dungeon.room
	var inside := Ground.in_pixels(_dungeon.plan.rooms[room]["rect"])
	for door: int in 0 if _dungeon.field.is_locked_in else _dungeon.plan.doors.size():
		var ends: Vector2i = _dungeon.plan.doors[door]["rooms"]
		if room not in [ends.x, ends.y] or _dungeon.doors.is_shut(door):
			continue
		var gap := Ground.in_pixels(_dungeon.plan.doors[door]["rect"])
		var at := gap.intersection(inside).get_center()
		var way := (gap.get_center() - at).normalized().round()
		var is_new := not _dungeon.state.is_visited(ends.x + ends.y - room)
		# The left half of a door in a floor is a platform, and the right half is open.
		if way.y != 0.0:
			at.x += gap.size.x / 4.0
		if way == Vector2.DOWN:
			at.y = gap.position.y
		if way == Vector2.DOWN or (is_new and _dungeon.doors.can_pass(door, room)):
			found.append({"at": at.round(), "way": way, "is_new": is_new})
	return found
