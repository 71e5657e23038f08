@tool
extends RefCounted
## Where nodes stand, in the grid units of `posicion`.

const DECIMALS := 3
## The room that a node takes.
const CARD := Vector2(0.85, 0.7)


## A Vector2, or null if [param value] is not a position.
static func read(value: Variant) -> Variant:
	var pair: Variant = [value.get("x"), value.get("y")] if value is Dictionary else value
	if pair is Array and pair.size() == 2 and pair.all(_is_number):
		return Vector2(pair[0], pair[1])
	return null


## [param place] in the form of [param old], whose number is kept for an axis that has not moved.
static func spell(place: Vector2, old: Variant) -> Variant:
	var before: Variant = read(old)
	var spelled: Variant = [0, 0] if before == null else old.duplicate()
	for axis in 2:
		if before == null or not is_equal_approx(before[axis], place[axis]):
			var key: Variant = axis
			if spelled is Dictionary:
				key = "xy"[axis]
			spelled[key] = String.num(place[axis], DECIMALS).to_float()
	return spelled


## The free cell nearest to [param wanted], beside it or below.
static func vacant(wanted: Vector2, taken: Array[Vector2]) -> Vector2:
	for distance in taken.size() + 1:
		for down in distance + 1:
			for side: int in [1, -1]:
				var place := wanted + Vector2((distance - down) * side, down)
				if _is_free(place, taken):
					return place
	return wanted


## Each node's `posicion`, or else its id's place in [param layout], or else a free cell below what
## it requires.
static func of(
	nodes: Array[Dictionary], links: Array[Dictionary], layout: Dictionary
) -> Array[Vector2]:
	var places: Array[Vector2] = []
	var parents: Dictionary[int, int] = {}
	var unused := layout.duplicate()
	for link in links:
		if link.key != "excluye":
			parents[link.node] = link.other
	for node in nodes:
		var place: Variant = read(node.get("posicion"))
		var id := str(node.get("id"))
		places.append(unused.get(id, Vector2.INF) if place == null else place)
		unused.erase(id)
	for node in places.size():
		if not places[node].is_finite():
			var above := places[parents.get(node, node)]
			var wanted := above + Vector2.DOWN if above.is_finite() else Vector2.ZERO
			places[node] = _along_row(wanted, places)
	return places


## Unlike [method vacant], it takes one pass, so it suits a whole tree.
static func _along_row(wanted: Vector2, taken: Array[Vector2]) -> Vector2:
	var row: Array[float] = []
	for place in taken:
		if absf(place.y - wanted.y) < CARD.y:
			row.append(place.x)
	row.sort()
	for x in row:
		if absf(x - wanted.x) < CARD.x:
			wanted.x = x + 1.0
	return wanted


static func _is_number(value: Variant) -> bool:
	return value is int or value is float


static func _is_free(place: Vector2, taken: Array[Vector2]) -> bool:
	var room := Rect2(place - CARD, CARD * 2.0)
	# The latest are the likeliest to be in the way.
	for index in range(taken.size() - 1, -1, -1):
		if room.has_point(taken[index]):
			return false
	return true
