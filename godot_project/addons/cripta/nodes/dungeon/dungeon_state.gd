@tool
@icon("../../icons/DungeonState.svg")
class_name DungeonState
extends RefCounted
## What the player has done in a dungeon: the items held, the rooms visited and the things used up.
##
## A [DungeonView] keeps one up to date, and a [DungeonMap] draws one. You can also use it alone:
## [codeblock]
## var state := DungeonState.new(layout)
## state.enter_room(0)
## state.collect("red")
## print(layout.to_text(state.held))  # The red doors are open.
## [/codeblock]
## Rooms and doors are named by their index in [member DungeonLayout.rooms] and
## [member DungeonLayout.doors].

## Emitted after every change, before the signal that says what has changed.
signal changed
## Emitted when [member room] has become another room.
signal room_entered(room: int, is_first_visit: bool)
## Emitted when a key or an upgrade has been collected.
signal item_collected(id: String)
## Emitted when a locked door or a shortcut has opened.
signal door_opened(door: int)
## Emitted when a secret door has been found.
signal secret_found(door: int)
## Emitted when [method from_dict] has replaced the state. Only [signal changed] is emitted with it.
signal loaded

## The version of the dictionary that [method to_dict] returns.
const FORMAT := 1

# gdlint: disable=load-constant-name
const _SavedState := preload("saved_state.gd")

## The dungeon. Read-only.
var layout: DungeonLayout:
	get:
		return _layout
## A copy of the ids of the collected items and of the opened shortcuts, oldest first. Pass it to
## [method DungeonLayout.to_text] or [method DungeonGenerator.movement_with]. Read-only.
var held: Array[String]:
	get:
		return _held.duplicate()
## A copy of the visited rooms, in the order of their first visits. Read-only.
var visited: Array[int]:
	get:
		return _visited.keys()
## Why the last [method from_dict] changed nothing. It is empty if that worked. Read-only.
var error: String:
	get:
		return _error
## The room that the player is in, or −1 before the first call of [method enter_room]. Read-only.
var room: int:
	get:
		return _room
## The door through which the player came into [member room], or −1. Read-only.
var entrance: int:
	get:
		return _entrance

var _error := ""
var _layout: DungeonLayout
var _fingerprint: String
var _held: Array[String] = []
var _visited: Dictionary[int, bool] = {}
var _secrets: Dictionary[int, bool] = {}
## For each kind, the set of its indices that are used up.
var _used: Dictionary[String, Dictionary] = {}
var _room := -1
var _entrance := -1


func _init(dungeon: DungeonLayout = null) -> void:
	_layout = dungeon if dungeon else DungeonLayout.new()
	_fingerprint = _SavedState.fingerprint_of(_layout)


## Returns whether [param id] is in [member held].
func has(id: String) -> bool:
	return id in _held


## Adds [param id] to [member held], which opens the doors that have it as their key. It may also be
## an id that this dungeon does not have. Returns [code]false[/code] if it was already held.
func collect(id: String) -> bool:
	if id.is_empty():
		return _refuse("collect", "the id is empty")
	if has(id):
		return false
	_held.append(id)
	changed.emit()
	if not _is_shortcut(id):
		item_collected.emit(id)
	for door: int in _layout.doors.size():
		if _layout.doors[door].get("key") == id and has(id):
			door_opened.emit(door)
	return true


## Returns whether a door can be passed. Only a locked door or a shortcut is ever shut.
func is_open(door: int) -> bool:
	if not _is_index("is_open", "door", door, _layout.doors):
		return false
	var key: String = _layout.doors[door].get("key", "")
	return key.is_empty() or has(key)


## Opens a shortcut for good. Call it when the player comes to the door in its second room. Returns
## [code]false[/code] if it was already open.
func open_shortcut(door: int) -> bool:
	return _is_kind("open_shortcut", door, "shortcut") and collect(_layout.doors[door]["key"])


## Returns whether a door is a secret that has not been found.
func is_hidden(door: int) -> bool:
	if not _is_index("is_hidden", "door", door, _layout.doors):
		return false
	return _layout.doors[door].get("kind") == "secret" and door not in _secrets


## Marks a secret door as found. Returns [code]false[/code] if it was already found.
func find_secret(door: int) -> bool:
	if not _is_kind("find_secret", door, "secret") or door in _secrets:
		return false
	_secrets[door] = true
	changed.emit()
	secret_found.emit(door)
	return true


## Makes [param index] the current room. [param door] is the door that the player came through. With
## −1, it is the door from the previous room, if there is one. If that door is a secret, it is now
## found. Returns [code]false[/code] if the player was already in this room.
func enter_room(index: int, door := -1) -> bool:
	if not _is_index("enter_room", "room", index, _layout.rooms):
		return false
	if door != -1 and not _SavedState.is_door_of(_layout, door, index):
		return _refuse("enter_room", "%d is not a door of room %d" % [door, index])
	if index == _room:
		return false
	var is_first_visit := index not in _visited
	var came_by := door if door >= 0 else _door_between(_room, index)
	var finds_secret := came_by >= 0 and is_hidden(came_by)
	_entrance = came_by
	_room = index
	_visited[index] = true
	if finds_secret:
		_secrets[came_by] = true
	changed.emit()
	if finds_secret:
		secret_found.emit(came_by)
	room_entered.emit(index, is_first_visit)
	return true


## Returns whether the player has been in a room.
func is_visited(index: int) -> bool:
	return index in _visited


## Returns a safe cell for the player to return to: beside [member entrance], or below it if it is
## in the ceiling. Without an entrance it is the room's spot, or the start.
func respawn_cell() -> Vector2i:
	if _entrance >= 0:
		var door := _layout.doors[_entrance]
		return door["spots"][0 if door["rooms"].x == _room else 1]
	return _layout.rooms[_room]["spot"] if _room > 0 else _layout.start


## Records that something is gone for good. [param kind] is "enemy" or "pickup" with its index in
## the layout, "spot" with the index of a room, or any word and number of your own. Returns
## [code]false[/code] if it was already used up.
func use_up(kind: String, index := 0) -> bool:
	if kind.is_empty() or index < 0 or index > _SavedState.MAX_INDEX:
		return _refuse("use_up", "it needs a kind, and an index from 0 to 2147483647")
	if is_used_up(kind, index):
		return false
	_used.get_or_add(kind, {})[index] = true
	changed.emit()
	return true


## Returns whether [method use_up] was called with these arguments.
func is_used_up(kind: String, index := 0) -> bool:
	return kind in _used and index in _used[kind]


## Makes everything of one kind available again, such as the enemies when the player rests.
func bring_back(kind: String) -> void:
	if _used.erase(kind):
		changed.emit()


## Returns the state as plain data, which you can store with [Guardado] or as JSON.
func to_dict() -> Dictionary:
	var used := {}
	for kind: String in _used:
		used[kind] = _used[kind].keys()
	return {
		"format": FORMAT,
		# JSON would round a large seed if it were a number.
		"seed": str(_layout.seed),
		"version": _layout.version,
		"fingerprint": _fingerprint,
		"held": Array(held),
		"shortcuts": Array(_held.filter(_is_shortcut)),
		"visited": Array(visited),
		"room": _room,
		"entrance": _entrance,
		"secrets": Array(_secrets.keys()),
		"used": used,
	}


## Replaces the state with one from [method to_dict], and returns every problem. If the data is
## damaged, nothing changes. If it is of another dungeon, the problem says so, the saved keys and
## upgrades are held, and everything else starts again.
func from_dict(data: Dictionary) -> Array[String]:
	var problems := _SavedState.problems_of_form(data, FORMAT)
	var is_same: bool = problems.is_empty() and data["fingerprint"] == _fingerprint
	if is_same:
		problems = _SavedState.problems_of_indices(data, _layout)
	_error = "\n".join(problems)
	if problems:
		return problems
	if not is_same:
		problems.append(_SavedState.describe_difference(data, _layout))
	_held.clear()
	for id: String in data["held"]:
		if not has(id) and (is_same or id not in data["shortcuts"]):
			_held.append(id)
	_visited = _SavedState.set_of(data["visited"] if is_same else [])
	_secrets = _SavedState.set_of(data["secrets"] if is_same else [])
	_room = int(data["room"]) if is_same else -1
	_entrance = int(data["entrance"]) if is_same else -1
	_used = {}
	for kind: String in data["used"] if is_same else {}:
		_used[kind] = _SavedState.set_of(data["used"][kind])
	changed.emit()
	loaded.emit()
	return problems


func _door_between(first: int, second: int) -> int:
	var pairs := [Vector2i(first, second), Vector2i(second, first)]
	return _layout.doors.find_custom(func(it: Dictionary) -> bool: return it.get("rooms") in pairs)


func _is_shortcut(id: String) -> bool:
	return _layout.doors.any(
		func(it: Dictionary) -> bool: return it.get("kind") == "shortcut" and it.get("key") == id
	)


func _is_kind(method: String, door: int, kind: String) -> bool:
	if not _is_index(method, "door", door, _layout.doors):
		return false
	var is_right: bool = _layout.doors[door].get("kind") == kind
	return is_right or _refuse(method, "door %d is not a %s" % [door, kind])


func _is_index(method: String, what: String, index: int, list: Array) -> bool:
	var is_right := index >= 0 and index < list.size()
	return is_right or _refuse(method, "the dungeon has no %s %d" % [what, index])


func _refuse(method: String, reason: String) -> bool:
	push_error("DungeonState.%s: %s" % [method, reason])
	return false
