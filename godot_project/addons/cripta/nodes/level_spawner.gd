@tool
extends RefCounted
## Makes and frees the user's scenes for a [LevelView].

## On each node that was made, so that a duplicate of the view knows its copies.
const MARK := &"_cripta_spawned"

var _view: LevelView
var _made: Array[Node] = []
## Counts clearings, since a user's handler may replace the level at any point.
var _round := 0


func _init(view: LevelView) -> void:
	_view = view


## Returns whether the level is still there when all have been added.
func spawn_all() -> bool:
	var this_round := _round
	for data: Dictionary in list(_view):
		var node := make(_view, data)
		if node and _round != this_round:
			node.queue_free()
		elif node:
			add(node)
			if _round == this_round:
				_view.spawned.emit(node, data)
		if _round != this_round:
			return false
	return true


func add(node: Node, mode := Node.INTERNAL_MODE_DISABLED) -> void:
	node.set_meta(MARK, true)
	_made.append(node)
	_view.add_child(node, false, mode)


func clear() -> void:
	_round += 1
	var copies := _view.get_children().filter(func(it: Node) -> bool: return it.has_meta(MARK))
	var old := copies + _made
	_made = []
	for node: Variant in old:
		if is_instance_valid(node):
			if node.get_parent() == _view:
				_view.remove_child(node)
			node.queue_free()


## The data of each thing in the view's layout: a copy, with its [code]kind[/code],
## [code]index[/code] and global [code]position[/code].
static func list(view: LevelView) -> Array[Dictionary]:
	var layout := view.layout
	var to_global := view.get_cell_transform()
	var groups := {
		"enemy": layout.enemies, "pickup": layout.pickups, "exit": [{"cell": layout.exit}]
	}
	var things: Array[Dictionary] = []
	for kind: String in groups:
		for index: int in groups[kind].size():
			var data: Dictionary = groups[kind][index].duplicate(true)
			var anchor := Vector2(0.5, 0.5 if kind == "pickup" else 1.0)
			data["kind"] = kind
			data["index"] = index
			data["position"] = to_global * (Vector2(data["cell"]) + anchor)
			if "patrol" in data:
				var row: int = data["cell"].y
				data["patrol_from"] = view.feet_position(Vector2i(data["patrol"].x, row))
				data["patrol_to"] = view.feet_position(Vector2i(data["patrol"].y, row))
			things.append(data)
	return things


## The node for one of those, placed and set up; [code]null[/code] if it has no scene.
static func make(view: LevelView, data: Dictionary) -> Node:
	var scene: PackedScene = view.get(data["kind"] + "_scene")
	var level: int = data.get("level", 0)
	var by_level := view.enemy_scenes_by_level
	if level >= 1 and level <= by_level.size() and by_level[level - 1]:
		scene = by_level[level - 1]
	var node := scene.instantiate() if scene else null
	if node is Node2D or node is Control:
		node.set("position", view.to_local(data["position"]))
	if node and node.has_method("setup"):
		node.call("setup", data)
	return node
