@tool
extends RefCounted
## Adds the user's scenes to a view, and frees them with the level.

## Each added node has this metadata, so that a duplicate of the view can find and free its copies.
const SPAWNED_META := &"_cripta_spawned"

var _view: Node2D
var _nodes: Array[Node] = []
## How often [method clear] was called. A user's handler may replace the level at any moment, and a
## change in this number shows that it did.
var _clear_count := 0


func _init(view: Node2D) -> void:
	_view = view


## Adds a node for each enemy, pickup and exit, and emits [param spawned] for it. [param scene_for]
## takes the data of one, and returns its scene or null. Returns false if a handler replaced the
## level before all were added.
func spawn_all(
	layout: LevelLayout, cell_to_global: Transform2D, scene_for: Callable, spawned: Signal
) -> bool:
	var clear_count := _clear_count
	for data: Dictionary in _list_spawns(layout, cell_to_global):
		spawn(scene_for.call(data), data, spawned)
		if _clear_count != clear_count:
			return false
	return true


## Adds one scene at the position in [param data], and emits [param spawned] for it. [param prepare]
## is called with the node before it enters the tree.
func spawn(scene: PackedScene, data: Dictionary, spawned: Signal, prepare := Callable()) -> void:
	var clear_count := _clear_count
	var node := scene.instantiate() if scene else null
	if node == null:
		return
	# A room keeps the transform that it has in its scene, so only `prepare` places it.
	if (node is Node2D or node is Control) and data["kind"] != "room":
		node.set("position", _view.to_local(data["position"]))
	if prepare:
		prepare.call(node)
	if node.has_method("setup"):
		node.call("setup", data)
	if _clear_count != clear_count:
		node.queue_free()
		return
	add(node)
	if _clear_count == clear_count:
		spawned.emit(node, data)


## Adds a child to the view, which [method clear] will free.
func add(node: Node, mode := Node.INTERNAL_MODE_DISABLED) -> void:
	node.set_meta(SPAWNED_META, true)
	_nodes.append(node)
	_view.add_child(node, false, mode)


## Frees one node before the level ends.
func remove(node: Node) -> void:
	_nodes.erase(node)
	node.queue_free()


func clear() -> void:
	_clear_count += 1
	var is_spawned := func(child: Node) -> bool: return child.has_meta(SPAWNED_META)
	var old_nodes := _view.get_children().filter(is_spawned) + _nodes
	_nodes = []
	for node: Variant in old_nodes:
		if is_instance_valid(node):
			if node.get_parent() == _view:
				_view.remove_child(node)
			node.queue_free()


## Returns a copy of an entry in a layout, with its kind, its index and its global positions.
static func describe(
	kind: String, index: int, entry: Dictionary, cell_to_global: Transform2D
) -> Dictionary:
	var feet := Vector2(0.5, 1.0)
	var anchor := Vector2(0.5, 0.5) if kind in ["pickup", "item"] else feet
	var data := entry.duplicate(true)
	data["kind"] = kind
	data["index"] = index
	data["position"] = cell_to_global * (Vector2(data["cell"]) + anchor)
	if "patrol" in data:
		var row: int = data["cell"].y
		data["patrol_from"] = cell_to_global * (Vector2(data["patrol"].x, row) + feet)
		data["patrol_to"] = cell_to_global * (Vector2(data["patrol"].y, row) + feet)
	return data


static func _list_spawns(layout: LevelLayout, cell_to_global: Transform2D) -> Array[Dictionary]:
	var entries := {
		"enemy": layout.enemies, "pickup": layout.pickups, "exit": [{"cell": layout.exit}]
	}
	var spawns: Array[Dictionary] = []
	for kind: String in entries:
		for index: int in entries[kind].size():
			spawns.append(describe(kind, index, entries[kind][index], cell_to_global))
	return spawns
