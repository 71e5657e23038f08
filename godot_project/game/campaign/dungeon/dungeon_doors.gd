class_name DungeonDoors
extends RefCounted
## Builds and opens whatever shuts a dungeon's doors: locks, the gates of shortcuts, secret walls
## and the bars of an ambush.

## A door has opened or shut.
signal changed

const LOCKED := "Locked. Find the key"
const UNLOCK := "{interact} Unlock"
const BOLTED := "It opens from the other side"
const PULL := "{interact} Pull the lever"
## The kind under which the dungeon's state lists the locks that have been opened.
const LOCK := "lock"

var _dungeon: Dungeon
var _state: DungeonState
## The gates of each door, and what the heroes can use on its two sides.
var _gates: Dictionary[int, Array] = {}
var _handles: Dictionary[int, Array] = {}
## The bars of each room that has an ambush.
var _bars: Dictionary[int, Array] = {}
var _all: Array[Gate] = []


func _init(dungeon: Dungeon, scenery: Scenery) -> void:
	_dungeon = dungeon
	_state = dungeon.state
	for door: int in dungeon.plan.doors.size():
		if _state.is_hidden(door):
			_add_secret_wall(door, scenery)
		for side: int in 2:
			_add_side(door, side)
	_state.secret_found.connect(_on_secret_found)
	_state.item_collected.connect(_write_locks.unbind(1))
	_write_locks()
	_on_gate_moved()


## Returns whether a lock, a shortcut's gate or a secret wall shuts this door.
func is_shut(door: int) -> bool:
	if _state.layout.doors[door]["kind"] == "locked":
		return not _state.is_used_up(LOCK, door)
	return not _state.is_open(door) or _state.is_hidden(door)


## Returns whether the heroes could open this door, or go through it, from the room `from`.
func can_pass(door: int, from: int) -> bool:
	var data := _state.layout.doors[door]
	match data["kind"]:
		"drop":
			return from == data["rooms"].x
		"shortcut":
			return from == data["rooms"].y or _state.is_open(door)
		"secret":
			return true
	return _state.is_open(door)


## Returns the lock or the lever of a shut door, on the side of its first (0) or second (1) room.
func handle_of(door: int, side: int) -> Interactable:
	return _handles[door][side]


## Returns the level with a wall in every doorway that is shut now.
func level_now() -> LevelLayout:
	var rows := _dungeon.layout.to_text().split("\n", false)
	for gate: Gate in _all:
		if gate.is_shut:
			Ground.write(rows, gate.cells, Ground.SOLID)
	return LevelLayout.from_text("\n".join(rows))


## Shuts or opens the bars in every doorway of a room that has an ambush.
func bar(room: int, are_shut: bool) -> void:
	for gate: Gate in _bars[room]:
		gate.is_shut = are_shut
	Sounds.cue(_dungeon, &"gate_shut" if are_shut else &"gate_open")


func _add_side(door: int, side: int) -> void:
	var data := _state.layout.doors[door]
	var room: int = data["rooms"][side]
	var cells := _half_of(door, side)
	if _state.layout.rooms[room]["role"] == Ambush.ROLE:
		_bars.get_or_add(room, []).append(_add(Gate.new(&"gate_ambush", cells), false))
	if data["kind"] not in ["locked", "shortcut"]:
		return
	var gate := _add(Gate.new("gate_" + data["kind"], cells), is_shut(door))
	_gates.get_or_add(door, []).append(gate)
	var ground := _dungeon.field.ground
	var inward := signi(data["spots"][side].x - cells.position.x)
	var feet := ground.feet_in(Vector2i(cells.position.x + inward, cells.end.y - 1))
	var handle: Interactable
	if data["kind"] == "locked":
		handle = _dungeon.add_interactable(&"padlock", feet, LOCKED, _try_lock.bind(door))
	elif side == 0:
		handle = _dungeon.add_interactable(&"gate_bolt", feet, BOLTED, _rattle.bind(door))
	else:
		handle = _dungeon.add_interactable(&"lever", feet, PULL, _pull_lever.bind(door))
	if handle.animation != &"lever":
		handle.offset = (gate.position - handle.position).round()
	handle.lift_prompt(cells.size.y * Ground.TILE)
	_handles.get_or_add(door, []).append(handle)
	if not gate.is_shut:
		_retire(handle)


func _add_secret_wall(door: int, scenery: Scenery) -> void:
	var masonry := scenery.add_false_wall(_state.layout.doors[door]["rect"])
	var wall := SecretWall.new(_dungeon.field, _half_of(door, 0), masonry)
	wall.struck.connect(_state.find_secret.bind(door))
	_gates[door] = [_add(wall, true)]


func _half_of(door: int, side: int) -> Rect2i:
	var data := _state.layout.doors[door]
	return (data["rect"] as Rect2i).intersection(_state.layout.rooms[data["rooms"][side]]["rect"])


func _add(gate: Gate, starts_shut: bool) -> Gate:
	gate.is_shut = starts_shut
	gate.moved.connect(_on_gate_moved)
	_dungeon.get_node(^"Interactables").add_child(gate)
	_all.append(gate)
	return gate


func _write_locks() -> void:
	for door: int in _handles:
		for handle: Interactable in _handles[door]:
			if handle.animation == &"padlock":
				handle.set_prompt(UNLOCK if _state.is_open(door) else LOCKED)


func _try_lock(door: int) -> void:
	if _state.is_open(door):
		_state.use_up(LOCK, door)
		_open(door)
	else:
		_rattle(door)


func _pull_lever(door: int) -> void:
	_state.open_shortcut(door)
	_open(door)


func _rattle(door: int) -> void:
	Sounds.cue(_gates[door][0], &"gate_rattle")


func _open(door: int) -> void:
	for side: int in 2:
		_gates[door][side].is_shut = false
		_retire(_handles[door][side])
	Sounds.cue(_gates[door][0], &"gate_open")
	_dungeon.save()


func _retire(handle: Interactable) -> void:
	handle.spend()
	handle.visible = handle.animation == &"lever"


func _on_secret_found(door: int) -> void:
	_gates[door][0].is_shut = false


# An ambush's bars may share their cells with another gate, so those that are shut come last.
func _on_gate_moved() -> void:
	for is_solid: bool in [false, true]:
		for gate: Gate in _all:
			if gate.is_shut == is_solid:
				_dungeon.field.ground.fill(
					gate.cells, Ground.Cell.SOLID if is_solid else Ground.Cell.AIR
				)
	changed.emit()
