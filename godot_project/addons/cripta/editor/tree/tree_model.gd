@tool
extends RefCounted
## The tree being edited, and what the views derive from it. Nodes are known by their index.

## The text changed, or another file was opened.
signal changed
## Something was not done, for this reason.
signal refused(reason: String)
## An edit did more than it was asked to.
signal noted(text: String)
## An edit would lose something. Calling [param proceed] makes it all the same.
signal asked(question: String, proceed: Callable)

const Places := preload("places.gd")
const LINK_KEYS: Array[String] = ["requiere", "requiere_alguno", "excluye"]
const COMMENTS_QUOTED := 8

var file := SkillTreeFile.new()
var data: Dictionary = {}
## An entry of `nodos` that is not an object is an empty one here.
var nodes: Array[Dictionary] = []
## Each has the `node` that lists it, the `key` that it is under, the `other` node and a `rank`.
var links: Array[Dictionary] = []
var problems: Array[Dictionary] = []
## In the grid units of `posicion`.
var places: Array[Vector2] = []

var _indices: Dictionary[String, int] = {}


## A value as a field shows it.
static func text_of(value: Variant) -> String:
	if value == null:
		return ""
	return value if value is String else JSON.stringify(value, "", false)


static func list_of(node: Dictionary, key: String) -> Array:
	return node[key] if node.get(key) is Array else []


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


## The tree for a new character; null while it has problems.
func load_tree() -> ArbolHabilidades:
	if problems:
		return null
	var progression := Progresion.new()
	progression.curva.forma = CurvaXP.Forma.LINEAL
	for node in nodes:
		var level := text_of(node.get("nivel_min")).to_int()
		if level > progression.curva.nivel_max:
			progression.curva.nivel_max = level
	var tree := ArbolHabilidades.crear(Stats.new(), progression)
	return tree if tree.cargar_texto(file.get_text()).is_empty() else null


## Makes one undo step of [param steps], each of which returns an error or an empty string.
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
		var quoted := "\n".join(lost.slice(0, COMMENTS_QUOTED))
		if lost.size() > COMMENTS_QUOTED:
			quoted += "\n... and %d more" % (lost.size() - COMMENTS_QUOTED)
		asked.emit("This also deletes these comments:\n\n" + quoted, edit.bind(steps, true))
		return false
	if file.commit():
		_refresh()
	return true


## Null removes what [param keys] lead to.
func set_value(keys: Array, value: Variant) -> bool:
	return edit([file.set_value.bind(keys, value)])


## With a [param key], the new node lists the node [param other] under it.
func add(place: Vector2, key := "", other := -1) -> bool:
	var node := nodes.size()
	var steps: Array[Callable] = [file.add_node, _placing(node, Places.vacant(place, places))]
	if key:
		steps.append(file.link.bind(node, key, other, 1))
	if key and key != "excluye" and nodes[other].get("rama") is String:
		steps.append(file.set_value.bind(["nodos", node, "rama"], nodes[other].rama))
	return _edit_places(steps)


func copy(originals: Array[int]) -> bool:
	var steps: Array[Callable] = []
	var taken: Array[Vector2] = places.duplicate()
	for node in originals:
		var place := Places.vacant(places[node], taken)
		steps.append(file.duplicate_node.bind(node))
		steps.append(_placing(taken.size(), place, nodes[node].get("posicion")))
		taken.append(place)
	return _edit_places(steps)


func remove(doomed: Array[int]) -> bool:
	var steps: Array[Callable] = []
	for node in range(nodes.size() - 1, -1, -1):
		if node in doomed:
			steps.append(file.remove_node.bind(node))
	return edit(steps)


## [param moves] has a place for each node's index.
func move(moves: Dictionary[int, Vector2]) -> bool:
	var steps: Array[Callable] = []
	for node in moves:
		steps.append(_placing(node, moves[node], nodes[node].get("posicion")))
	return _edit_places(steps, moves.keys())


## Writes the automatic layout into every node.
func arrange() -> void:
	var tree := load_tree()
	if not tree:
		refused.emit("mend the tree's problems before arranging it")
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


## The automatic layout flows around placed nodes, so placing one could scatter the others. If it
## would, they are placed too, where they stand.
func _edit_places(steps: Array[Callable], moved := []) -> bool:
	var loose := range(nodes.size()).filter(
		func(node: int) -> bool:
			return nodes[node] and nodes[node].get("posicion") == null and not node in moved
	)
	var pinned := []
	if steps and loose:
		steps.append(_pin_if_shifted.bind(loose, pinned))
	var is_done := edit(steps)
	if is_done and pinned:
		noted.emit("%d more nodes were given a position, to stay where they are." % pinned.size())
	return is_done


func _pin_if_shifted(loose: Array, pinned: Array) -> String:
	var tree := load_tree()
	var layout: Dictionary = tree.disposicion() if tree else {}
	if loose.any(func(node: int) -> bool: return layout.get(id_of(node)) != places[node]):
		for node: int in loose:
			_placing(node, places[node]).call()
		pinned.assign(loose)
	return ""


func _placing(node: int, place: Vector2, old: Variant = null) -> Callable:
	return file.set_value.bind(["nodos", node, "posicion"], Places.spell(place, old))


func _refresh() -> void:
	var former: Dictionary[String, Vector2] = {}
	for node in nodes.size():
		former[id_of(node)] = places[node]
	data = file.get_data()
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
	places = Places.of(nodes, links, _layout(former))
	changed.emit()


## A tree that does not load keeps its last layout, so that a slip does not scatter it.
func _layout(former: Dictionary) -> Dictionary:
	for node in nodes:
		if Places.read(node.get("posicion")) == null:
			var tree := load_tree()
			return tree.disposicion() if tree else former
	return {}
