class_name Portals
extends RefCounted
## Spares the player the walk back through empty rooms. When the key or the chest of a room has been
## taken, a portal opens beside it. It leads once to the nearest door that the heroes have not
## tried.

## The kind under which the dungeon's state lists the portals that have been used.
const PORTAL := "portal"
const PROMPT := "{interact} Skip the walk back"
## It stands this many tiles from the room's spot, at the first of these that has floor.
const TILES: Array[int] = [3, -3, 2, -2, 1, -1, 0]

## The portal of the current room, or null.
var portal: Interactable

var _dungeon: Dungeon
var _state: DungeonState
var _plan: DungeonLayout


func _init(dungeon: Dungeon) -> void:
	_dungeon = dungeon
	_state = dungeon.state
	_plan = dungeon.plan


## Call it when the heroes have entered a room, or have taken its prize.
func update() -> void:
	if portal != null:
		portal.spend()
		portal.hide()
		portal = null
	var room := _state.room
	var is_done := _dungeon.rewards.is_emptied(room) and not _state.is_used_up(PORTAL, room)
	var goal := _destination() if is_done else Vector2i.MIN
	if is_done and _plan.room_at(goal) not in [room, -1]:
		var feet := _dungeon.floor_beside(room, TILES)
		portal = _dungeon.add_interactable(&"portal", feet, PROMPT, _use.bind(goal))
		_dungeon.field.effects.play(&"blink", portal.position)


## Returns the cell before the nearest door to a new room, or else the exit.
func _destination() -> Vector2i:
	var rooms: Array[int] = [_state.room]
	for room: int in rooms:
		for door: int in _plan.doors.size():
			var ends: Vector2i = _plan.doors[door]["rooms"]
			var other := ends.x + ends.y - room
			if room not in [ends.x, ends.y] or other in rooms:
				continue
			if _is_known(other):
				rooms.append(other)
			elif _dungeon.doors.can_pass(door, room) and not _state.is_hidden(door):
				return _plan.doors[door]["spots"][int(room == ends.y)]
	return _plan.exit if _plan.room_at(_plan.exit) in rooms else Vector2i.MIN


# A look into the ambush's room must not open a way to its far side.
func _is_known(room: int) -> bool:
	var is_ambush: bool = _plan.rooms[room]["role"] == Ambush.ROLE
	return _state.is_used_up(Ambush.ROLE, room) if is_ambush else _state.is_visited(room)


func _use(goal: Vector2i) -> void:
	_state.use_up(PORTAL, _state.room)
	portal.spend()
	Sounds.cue(_dungeon, &"blink")
	for hero: Hero in _dungeon.heroes:
		hero.motor.put_at(_dungeon.field.ground.feet_in(goal))
		hero.protect(1.0)
		_dungeon.field.effects.play(&"blink", hero.center())
