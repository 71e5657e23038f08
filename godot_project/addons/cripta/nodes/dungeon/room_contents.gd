@tool
extends RefCounted
## Spawns what is in the rooms of a DungeonView, and records in the state what has been used up.
##
## Items, spots and the exit stay once their room is built. Enemies and pickups exist only in the
## rooms near the player.

const BodyPlacer := preload("../level/body_placer.gd")
const DungeonStage := preload("dungeon_stage.gd")

const LISTS := {"enemy": "enemies", "pickup": "pickups"}

var _stage: DungeonStage
## For each kind, the spawned nodes by their index. A node may have freed itself.
var _nodes := {"enemy": {}, "pickup": {}, "spot": {}, "item": {}}
var _near: Dictionary[int, int] = {}
## For each room that has not been cleared, the indices of the enemies that were spawned in it.
var _fights: Dictionary[int, Array] = {}


func _init(stage: DungeonStage) -> void:
	_stage = stage


func furnish(room: int) -> void:
	var layout := _stage.layout
	for index: int in _stage.index.indices_in(room, "items"):
		var item := layout.items[index]
		if not _stage.state.has(item["id"]):
			_spawn("item", index, item.merged({"item_kind": item["kind"]}))
	if _stage.index.room_at(layout.exit) == room:
		_stage.spawn(_stage.describe("exit", 0, {"cell": layout.exit, "room": room}))
	var entry := layout.rooms[room]
	_spawn("spot", room, {"cell": entry["spot"], "room": room, "role": entry["role"]})


## Spawns the enemies and the pickups of [param rooms], and frees those of all other rooms.
func populate(rooms: Dictionary[int, int]) -> void:
	_near = rooms
	record_freed()
	for kind: String in LISTS:
		var entries: Array = _stage.layout.get(LISTS[kind])
		for index: int in _nodes[kind].keys():
			if entries[index]["room"] not in _near:
				_fights.erase(entries[index]["room"])
				_remove(kind, index)
		for room: int in rooms:
			for index: int in _stage.index.indices_in(room, LISTS[kind]):
				if room in _near:
					_spawn(kind, index, entries[index])


## Returns the enemies that were spawned for [param room] and are not used up.
func enemies_in(room: int) -> Array[Node]:
	var found: Array[Node] = []
	for index: int in _stage.index.indices_in(room, "enemies"):
		var node: Variant = _nodes["enemy"].get(index)
		if _is_alive(node) and not _stage.state.is_used_up("enemy", index):
			found.append(node)
	return found


## Puts back each enemy of [param room] that is outside it or in a door. The player could not defeat
## such an enemy, and so could never end an ambush.
func bring_enemies_home(room: int) -> void:
	var layout := _stage.layout
	var doors := _stage.index.indices_in(room, "doors")
	for index: int in _stage.index.indices_in(room, "enemies"):
		var node: Variant = _nodes["enemy"].get(index)
		if not (_is_alive(node) and node is Node2D and node.is_inside_tree()):
			continue
		var cells: Rect2 = _stage.view._watcher.cells_covered_by(node)
		var is_in := func(door: int) -> bool: return cells.intersects(layout.doors[door]["rect"])
		if _stage.index.room_at(cells.get_center()) != room or doors.any(is_in):
			BodyPlacer.teleport(node, _stage.view.feet_position(layout.enemies[index]["cell"]))


## Lets the node of a collected item or pickup show that, or frees it.
func take(kind: String, index: int) -> void:
	var node: Variant = _nodes[kind].get(index)
	if _is_alive(node) and node.has_method(&"collect"):
		_nodes[kind].erase(index)
		node.collect()
	else:
		_remove(kind, index)


## Marks each enemy, pickup and spot whose node the user has freed as used up.
func record_freed() -> void:
	for kind: String in ["enemy", "pickup", "spot"]:
		for index: int in _nodes[kind].keys():
			if index in _nodes[kind] and not _is_alive(_nodes[kind][index]) and not _stage.is_over:
				_nodes[kind].erase(index)
				_stage.state.use_up(kind, index)


## Emits the view's signal for each room whose last enemy is now used up.
func announce_cleared_rooms() -> void:
	var is_gone := func(index: int) -> bool: return _stage.state.is_used_up("enemy", index)
	for room: int in _fights.keys():
		if room in _fights and _fights[room].all(is_gone):
			_fights.erase(room)
			_stage.emit(&"room_cleared", [room])


func _spawn(kind: String, index: int, entry: Dictionary) -> void:
	var is_used_up := kind != "item" and _stage.state.is_used_up(kind, index)
	if index not in _nodes[kind] and not is_used_up:
		var data := _stage.describe(kind, index, entry)
		_stage.spawn(data, _keep.bind(kind, index, entry["room"]))


func _keep(node: Node, kind: String, index: int, room: int) -> void:
	_nodes[kind][index] = node
	node.tree_exited.connect(record_freed, CONNECT_DEFERRED)
	if kind == "enemy":
		_fights.get_or_add(room, []).append(index)


func _remove(kind: String, index: int) -> void:
	var node: Variant = _nodes[kind].get(index)
	_nodes[kind].erase(index)
	if _is_alive(node):
		node.tree_exited.disconnect(record_freed)
		_stage.view._spawner.remove(node)


static func _is_alive(node: Variant) -> bool:
	return is_instance_valid(node) and not node.is_queued_for_deletion()
