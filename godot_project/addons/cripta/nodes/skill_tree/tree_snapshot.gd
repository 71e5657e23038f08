@tool
extends RefCounted
## A copy of what a SkillTreeView needs to draw its tree: the position, the links and the state of
## each skill. Skills are numbered by their index in the tree.

enum State {
	## A requirement other than points is not met.
	LOCKED,
	## Only points are missing.
	OPEN,
	## The first rank can be bought now.
	AVAILABLE,
	## Some of its ranks are bought.
	OWNED,
	## All of its ranks are bought.
	MASTERED,
}

const ArrowNavigation := preload("arrow_navigation.gd")

## Beyond this, a Vector2 is not precise enough to draw with.
const MAX_COORDINATE := 1e6

var tree: ArbolHabilidades
var ids: Array[String] = []
var index_of: Dictionary[String, int] = {}
## The result of [method ArbolHabilidades.nodo] for each skill.
var nodes: Array[Dictionary] = []
## Positions and rectangles are in grid units, like [code]posicion[/code] in the file.
var positions := PackedVector2Array()
var bounds := Rect2()
var branches: Dictionary[String, Rect2] = {}
## In each link, x is the required skill, y is the skill that requires it, z is the required rank,
## and w is 1 if the link is one of several alternatives.
var links: Array[Vector4i] = []
var link_boxes: Array[Rect2] = []
var ranks := PackedInt32Array()

var _revision := -1
var _states: Dictionary[int, State] = {}
var _navigation: ArrowNavigation


func _init(source: ArbolHabilidades = null, ignore_positions: bool = false) -> void:
	tree = source
	if tree == null:
		return
	_revision = tree.revision()
	var layout := tree.disposicion(ignore_positions)
	ids = tree.ids()
	for id: String in ids:
		var box := Rect2(layout[id].clampf(-MAX_COORDINATE, MAX_COORDINATE), Vector2.ZERO)
		var node := tree.nodo(id)
		bounds = bounds.merge(box) if nodes else box
		branches[node.rama] = box.merge(branches.get(node.rama, box))
		index_of[id] = nodes.size()
		nodes.append(node)
		positions.append(box.position)
	for to: int in ids.size():
		for key: String in ["requiere", "requiere_alguno"]:
			for need: Dictionary in nodes[to][key]:
				var from := index_of[need.nodo]
				links.append(Vector4i(from, to, need.rango, int(key != "requiere")))
				link_boxes.append(Rect2(positions[from], positions[to] - positions[from]).abs())
	_navigation = ArrowNavigation.new(positions)
	reload_ranks()


## Returns whether the tree has loaded another file since this snapshot was made.
func is_outdated() -> bool:
	return tree != null and tree.revision() != _revision


func reload_ranks() -> void:
	_states.clear()
	ranks.resize(ids.size())
	ranks.fill(0)
	var bought := tree.rangos() if tree else {}
	for id: String in bought:
		ranks[index_of[id]] = bought[id]


func state(node: int) -> State:
	if node not in _states:
		if ranks[node] > 0:
			_states[node] = State.MASTERED if ranks[node] >= nodes[node].rangos else State.OWNED
		else:
			var code: String = tree.motivo(ids[node]).get("codigo", "")
			_states[node] = {"": State.AVAILABLE, "puntos": State.OPEN}.get(code, State.LOCKED)
	return _states[node]


## Returns the skill that an arrow key moves to, or "" at the edge or for an unknown id.
func neighbor_of(id: String, side: Side) -> String:
	var next := _navigation.neighbor(index_of[id], side) if id in index_of else -1
	return ids[next] if next >= 0 else ""
