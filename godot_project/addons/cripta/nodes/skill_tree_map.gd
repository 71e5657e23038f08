@tool
extends RefCounted
## What a [SkillTreeView] knows of its tree: where each node is, what it is next to, and its state.

enum State { LOCKED, OPEN, AVAILABLE, OWNED, MASTERED }

## How many rows up or down a step looks for a node that is more nearly in line.
const ROWS_IN_SIGHT := 4
## Past this, a Vector2 is too coarse to draw with.
const FURTHEST := 1e6

var tree: ArbolHabilidades
var ids: Array[String] = []
var index_of: Dictionary[String, int] = {}
## What [method ArbolHabilidades.nodo] says of each.
var nodes: Array[Dictionary] = []
## In grid units, as are the boxes.
var places := PackedVector2Array()
var bounds := Rect2()
var branches: Dictionary[String, Rect2] = {}
## From, to, the rank needed, and 1 for an alternative.
var links: Array[Vector4i] = []
var link_boxes: Array[Rect2] = []
var ranks := PackedInt32Array()

var _revision := -1
var _states: Dictionary[int, State] = {}
var _rows: Array[Array] = []
## Each node's place in its row, and its row.
var _seats: Dictionary[int, Vector2i] = {}
var _words := PackedStringArray()


func _init(of: ArbolHabilidades = null, ignore_positions: bool = false) -> void:
	tree = of
	if tree == null:
		return
	_revision = tree.revision()
	var layout := tree.disposicion(ignore_positions)
	ids = tree.ids()
	for id: String in ids:
		var box := Rect2(layout[id].clampf(-FURTHEST, FURTHEST), Vector2.ZERO)
		var node := tree.nodo(id)
		bounds = bounds.merge(box) if nodes else box
		branches[node.rama] = box.merge(branches.get(node.rama, box))
		index_of[id] = nodes.size()
		nodes.append(node)
		places.append(box.position)
	for to: int in ids.size():
		for key: String in ["requiere", "requiere_alguno"]:
			for need: Dictionary in nodes[to][key]:
				var from := index_of[need.nodo]
				links.append(Vector4i(from, to, need.rango, int(key != "requiere")))
				link_boxes.append(Rect2(places[from], places[to] - places[from]).abs())
	_seat()
	read_ranks()


func is_stale() -> bool:
	return tree != null and tree.revision() != _revision


func read_ranks() -> void:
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


## The nodes whose id, name, description or branch has [param text], whatever its case or accents.
func find(text: String, translate: Callable) -> PackedStringArray:
	var found := PackedStringArray()
	# The engine logs an error when asked to strip the accents of "".
	if text.strip_edges().is_empty():
		return found
	var wanted := _plain(text.strip_edges())
	for node: Dictionary in nodes.slice(_words.size()):
		var parts := [node.nombre, node.descripcion, node.rama].map(translate) + [node.id]
		_words.append(_plain("\n".join(parts)))
	for node: int in ids.size():
		if wanted in _words[node]:
			found.append(ids[node])
	return found


func forget_words() -> void:
	_words.clear()


## -1 at the edge. Sideways steps walk a whole row, and the two nearest nodes of neighbouring rows
## lead to each other, so every node can be reached.
func neighbor(node: int, side: Side) -> int:
	var seat := _seats[node]
	var step := -1 if side in [SIDE_LEFT, SIDE_TOP] else 1
	if side in [SIDE_LEFT, SIDE_RIGHT]:
		var row := _rows[seat.y]
		var next := seat.x + step
		return row[next] if next >= 0 and next < row.size() else -1
	var best := -1
	var least := INF
	for distance: int in range(1, ROWS_IN_SIGHT + 1):
		var row := seat.y + step * distance
		if row < 0 or row >= _rows.size():
			break
		var other := _nearest(row, node)
		if distance == 1 and _across(other, node) <= _across(other, _nearest(seat.y, other)):
			return other
		var cost := distance + 2.0 * _across(other, node)
		if cost < least:
			best = other
			least = cost
	return best


func _nearest(row: int, to: int) -> int:
	var others := _rows[row]
	var after := mini(others.bsearch_custom(to, _is_left_of), others.size() - 1)
	var before: int = others[maxi(after - 1, 0)]
	return before if _across(before, to) <= _across(others[after], to) else others[after]


func _across(a: int, b: int) -> float:
	return absf(places[a].x - places[b].x)


func _is_left_of(a: int, b: int) -> bool:
	return places[a].x < places[b].x


func _seat() -> void:
	var by_height: Dictionary[float, Array] = {}
	for node: int in ids.size():
		by_height.get_or_add(roundf(places[node].y) + 0.0, []).append(node)
	by_height.sort()
	for row: Array in by_height.values():
		row.sort_custom(_is_left_of)
		for seat: int in row.size():
			_seats[row[seat]] = Vector2i(seat, _rows.size())
		_rows.append(row)


static func _plain(text: String) -> String:
	return TextServerManager.get_primary_interface().strip_diacritics(text).to_lower()
