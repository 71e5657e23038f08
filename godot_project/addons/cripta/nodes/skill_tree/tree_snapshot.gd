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

enum LinkKind { REQUIRED, ALTERNATIVE, TWO_WAY }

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
## and w is its [enum LinkKind].
var links: Array[Vector4i] = []
var link_boxes: Array[Rect2] = []
var ranks := PackedInt32Array()
## Whether any skill requires a stat.
var depends_on_stats := false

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
		depends_on_stats = depends_on_stats or not node.requires_stats.is_empty()
		nodes.append(node)
		positions.append(box.position)
	for to: int in ids.size():
		for key: String in ["requiere", "requiere_alguno"]:
			var kind := LinkKind.REQUIRED if key == "requiere" else LinkKind.ALTERNATIVE
			for need: Dictionary in nodes[to][key]:
				_add_link(Vector4i(index_of[need.nodo], to, need.rango, kind))
		for neighbor: String in nodes[to].links:
			if index_of[neighbor] < to:
				_add_link(Vector4i(index_of[neighbor], to, 1, LinkKind.TWO_WAY))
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


## Returns whether the player may follow [param link], because a skill that it leads from is bought.
func is_open(link: Vector4i) -> bool:
	return ranks[link.x] >= link.z or (link.w == LinkKind.TWO_WAY and ranks[link.y] > 0)


func _add_link(link: Vector4i) -> void:
	links.append(link)
	link_boxes.append(Rect2(positions[link.x], positions[link.y] - positions[link.x]).abs())
