@tool
extends RefCounted
## The skill tree that is being edited: its file, the edits to it, and the data that the graph and
## the form show. Skills are called nodes, as in the file, and are identified by their index.
##
## Its data and paths have Spanish keys, whichever language the file is in. [SkillTreeFile]
## translates them.

## The text changed, or another file was opened.
signal changed
## Something was not done, for this reason.
signal refused(reason: String)
## An edit had a side effect that the user should be told about.
signal notice_given(text: String)
## An edit would delete comments, so it was not made. Calling [param proceed] makes it anyway.
signal confirmation_needed(question: String, proceed: Callable)

const NodePositions := preload("node_positions.gd")
const TrialCharacter := preload("trial_character.gd")
const LINK_KEYS: Array[String] = ["requiere", "requiere_alguno", "excluye", "enlaces"]
## The links that hold both ways, and have no rank.
const MUTUAL_KEYS: Array[String] = ["excluye", "enlaces"]
const MAX_COMMENTS_QUOTED := 8

var file := SkillTreeFile.new()
var data: Dictionary = {}
## The entries of `nodos`. An entry that is not an object is an empty dictionary here.
var nodes: Array[Dictionary] = []
## Each link has `node` (the node whose entry lists it), `key` (its kind), `other` (the node that it
## names) and `rank`.
var links: Array[Dictionary] = []
var problems: Array[Dictionary] = []
## In the grid units of `posicion`.
var positions: Array[Vector2] = []

var _indices: Dictionary[String, int] = {}
var _is_english := true


## Returns a value from the file as the text that a field shows.
static func text_of(value: Variant) -> String:
	if value == null:
		return ""
	return value if value is String else JSON.stringify(value, "", false)


static func list_of(node: Dictionary, key: String) -> Array:
	return node[key] if node.get(key) is Array else []


static func map_of(object: Dictionary, key: String) -> Dictionary:
	return object[key] if object.get(key) is Dictionary else {}


## Returns the entries of a key that holds one value or a list.
static func one_or_many(node: Dictionary, key: String) -> Array:
	return node[key] if node.get(key) is Array else [node[key]] if node.get(key) else []


## Returns a key or a mode in the file's language.
func word(spanish: String) -> String:
	return SkillTreeFile.to_english(spanish) if _is_english else spanish


func open(path: String) -> bool:
	var error := file.open(path)
	if error:
		refused.emit(error)
		return false
	nodes = []
	_refresh()
	return true


## Writes an empty tree to [param path], and opens it.
func create(path: String) -> bool:
	var error := SkillTreeFile.new().save(path)
	if error:
		refused.emit(error)
	return error.is_empty() and open(path)


func id_of(node: int) -> String:
	return text_of(nodes[node].get("id"))


func index_of(id: String) -> int:
	return _indices.get(id, -1)


func ranks_of(node: int) -> int:
	return clampi(text_of(nodes[node].get("rangos")).to_int(), 1, 1000)


## Loads the tree for a new character. Returns null while the file has problems.
func load_tree() -> ArbolHabilidades:
	return new_character(1).tree


## Returns a character that has the file's data and has bought nothing.
func new_character(level: int, points_per_level := 1) -> TrialCharacter:
	return TrialCharacter.new(file, null if problems else data, level, points_per_level)


## Runs [param steps] as one edit that can be undone. Each step returns an error or "". Returns
## whether the edit was made.
func edit(steps: Array[Callable], may_lose_comments := false) -> bool:
	for step in steps:
		var error: String = step.call()
		if error:
			file.rollback()
			refused.emit(error)
			return false
	var lost := file.get_lost_comments()
	if lost and not may_lose_comments:
		file.rollback()
		var quoted := "\n".join(lost.slice(0, MAX_COMMENTS_QUOTED))
		if lost.size() > MAX_COMMENTS_QUOTED:
			quoted += "\n... and %d more" % (lost.size() - MAX_COMMENTS_QUOTED)
		confirmation_needed.emit(
			"This also deletes these comments:\n\n" + quoted, edit.bind(steps, true)
		)
		return false
	if file.commit():
		_refresh()
	return true


## Sets the value at the path [param keys]. A value of null removes it.
func set_value(keys: Array, value: Variant) -> bool:
	return edit([file.set_value.bind(keys, value)])


## Adds a node. If [param key] is a kind of link, the new node gets that link to the node [param
## other].
func add(place: Vector2, key := "", other := -1) -> bool:
	var node := nodes.size()
	var steps: Array[Callable] = [
		file.add_node, _position_step(node, NodePositions.nearest_free(place, positions))
	]
	if key:
		steps.append(file.link.bind(node, key, other, 1))
	if key and key != "excluye" and nodes[other].get("rama") is String:
		steps.append(file.set_value.bind(["nodos", node, "rama"], nodes[other].rama))
	return _edit_positions(steps)


func copy(originals: Array[int]) -> bool:
	var steps: Array[Callable] = []
	var taken: Array[Vector2] = positions.duplicate()
	for node in originals:
		var place := NodePositions.nearest_free(positions[node], taken)
		steps.append(file.duplicate_node.bind(node))
		steps.append(_position_step(taken.size(), place, nodes[node].get("posicion")))
		taken.append(place)
	return _edit_positions(steps)


func remove(indices: Array[int]) -> bool:
	var steps: Array[Callable] = []
	for node in range(nodes.size() - 1, -1, -1):
		if node in indices:
			steps.append(file.remove_node.bind(node))
	return edit(steps)


## [param moves] has a place for each node's index.
func move(moves: Dictionary[int, Vector2]) -> bool:
	var steps: Array[Callable] = []
	for node in moves:
		steps.append(_position_step(node, moves[node], nodes[node].get("posicion")))
	return _edit_positions(steps, moves.keys())


## Writes the automatic layout into every node.
func arrange() -> void:
	var tree := load_tree()
	if not tree:
		refused.emit("fix the tree's problems before arranging it")
		return
	var layout: Dictionary = tree.disposicion(true)
	var moves: Dictionary[int, Vector2] = {}
	for id: String in layout:
		moves[index_of(id)] = layout[id]
	move(moves)


func rename(node: int, id: String) -> bool:
	return edit([file.rename_node.bind(node, id)])


func link(node: int, key: String, other: int, rank := 1) -> bool:
	return edit([file.link.bind(node, key, other, rank)])


func unlink(node: int, key: String, other: int) -> bool:
	return edit([file.unlink.bind(node, key, other)])


func undo() -> void:
	if file.undo():
		_refresh()


func redo() -> void:
	if file.redo():
		_refresh()


## The automatic layout avoids nodes that have a position, so giving one node a position can move
## the others. If that would happen, the others are given their current positions too.
func _edit_positions(steps: Array[Callable], moved := []) -> bool:
	var unpositioned := range(nodes.size()).filter(
		func(node: int) -> bool:
			return nodes[node] and nodes[node].get("posicion") == null and not node in moved
	)
	var pinned := []
	if steps and unpositioned:
		steps.append(_pin_if_shifted.bind(unpositioned, pinned))
	var is_done := edit(steps)
	if is_done and pinned:
		notice_given.emit(
			"%d more nodes were given a position, to stay where they are." % pinned.size()
		)
	return is_done


func _pin_if_shifted(unpositioned: Array, pinned: Array) -> String:
	var tree := load_tree()
	var layout: Dictionary = tree.disposicion() if tree else {}
	if unpositioned.any(func(node: int) -> bool: return layout.get(id_of(node)) != positions[node]):
		for node: int in unpositioned:
			_position_step(node, positions[node]).call()
		pinned.assign(unpositioned)
	return ""


func _position_step(node: int, place: Vector2, old: Variant = null) -> Callable:
	return file.set_value.bind(["nodos", node, "posicion"], NodePositions.to_json(place, old))


func _refresh() -> void:
	var former: Dictionary[String, Vector2] = {}
	for node in nodes.size():
		former[id_of(node)] = positions[node]
	data = file.get_data()
	_is_english = file.is_in_english()
	problems = file.get_problems()
	nodes = []
	_indices = {}
	for entry: Variant in list_of(data, "nodos"):
		nodes.append(entry if entry is Dictionary else {})
		_indices.get_or_add(id_of(nodes.size() - 1), nodes.size() - 1)
	links = []
	for node in nodes.size():
		for key in LINK_KEYS:
			for entry: Variant in list_of(nodes[node], key):
				var named: Dictionary = entry if entry is Dictionary else {"nodo": entry}
				var other := index_of(text_of(named.get("nodo")))
				var rank := maxi(text_of(named.get("rango")).to_int(), 1)
				if other >= 0 and other != node:
					links.append({"node": node, "key": key, "other": other, "rank": rank})
	positions = NodePositions.for_nodes(nodes, links, _layout(former))
	changed.emit()


## A tree that does not load keeps its last layout, so that a typing mistake does not move every
## card.
func _layout(former: Dictionary) -> Dictionary:
	for node in nodes:
		if NodePositions.read(node.get("posicion")) == null:
			var tree := load_tree()
			return tree.disposicion() if tree else former
	return {}
