@tool
extends RefCounted
## Reads, writes and chooses the positions of skills in the editor's graph, in the grid units of
## `posicion`.

const DECIMALS := 3
## The space that one card takes.
const CARD_SIZE := Vector2(0.85, 0.7)


## Returns [param value] from the file as a Vector2, or null if it is not a position.
static func read(value: Variant) -> Variant:
	var pair: Variant = [value.get("x"), value.get("y")] if value is Dictionary else value
	if pair is Array and pair.size() == 2 and pair.all(_is_number):
		return Vector2(pair[0], pair[1])
	return null


## Returns [param place] as a value for the file, in the same form as [param old]: an array or an
## object. An axis that has not moved keeps its exact number.
static func to_json(place: Vector2, old: Variant) -> Variant:
	var before: Variant = read(old)
	var value: Variant = [0, 0] if before == null else old.duplicate()
	for axis in 2:
		if before == null or not is_equal_approx(before[axis], place[axis]):
			var key: Variant = axis
			if value is Dictionary:
				key = "xy"[axis]
			value[key] = String.num(place[axis], DECIMALS).to_float()
	return value


## Returns the free cell nearest to [param wanted]. It is beside or below that one.
static func nearest_free(wanted: Vector2, taken: Array[Vector2]) -> Vector2:
	for distance in taken.size() + 1:
		for down in distance + 1:
			for side: int in [1, -1]:
				var place := wanted + Vector2((distance - down) * side, down)
				if _is_free(place, taken):
					return place
	return wanted


## Returns a position for each node: its `posicion`, or else its position in [param layout], or else
## a free cell below a node that it requires.
static func for_nodes(
	nodes: Array[Dictionary], links: Array[Dictionary], layout: Dictionary
) -> Array[Vector2]:
	var positions: Array[Vector2] = []
	var parents: Dictionary[int, int] = {}
	var unused := layout.duplicate()
	for link in links:
		if link.key != "excluye":
			parents[link.node] = link.other
	for node in nodes:
		var place: Variant = read(node.get("posicion"))
		var id := str(node.get("id"))
		positions.append(unused.get(id, Vector2.INF) if place == null else place)
		unused.erase(id)
	for node in positions.size():
		if not positions[node].is_finite():
			var above := positions[parents.get(node, node)]
			var wanted := above + Vector2.DOWN if above.is_finite() else Vector2.ZERO
			positions[node] = _next_free_in_row(wanted, positions)
	return positions


## This is faster than [method nearest_free], so it can be used for every node of a large tree.
static func _next_free_in_row(wanted: Vector2, taken: Array[Vector2]) -> Vector2:
	var row: Array[float] = []
	for place in taken:
		if absf(place.y - wanted.y) < CARD_SIZE.y:
			row.append(place.x)
	row.sort()
	for x in row:
		if absf(x - wanted.x) < CARD_SIZE.x:
			wanted.x = x + 1.0
	return wanted


static func _is_number(value: Variant) -> bool:
	return value is int or value is float


static func _is_free(place: Vector2, taken: Array[Vector2]) -> bool:
	var room := Rect2(place - CARD_SIZE, CARD_SIZE * 2.0)
	# The positions that were added last are the most likely to be in the way.
	for index in range(taken.size() - 1, -1, -1):
		if room.has_point(taken[index]):
			return false
	return true
