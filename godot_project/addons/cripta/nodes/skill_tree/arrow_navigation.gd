@tool
extends RefCounted
## Decides which skill an arrow key moves to. Skills are numbered by their index in the tree.
##
## Left and right visit every skill in a row. The two closest skills of neighbouring rows always
## lead to each other. Together, these rules let the player reach every skill.

## How many rows a step up or down may cross to find a skill that is better aligned.
const MAX_ROWS_CROSSED := 4

var _positions: PackedVector2Array
## The skills of each row, from left to right.
var _rows: Array[Array] = []
## For each skill, x is its index within its row, and y is the index of that row.
var _slots: Dictionary[int, Vector2i] = {}


func _init(positions := PackedVector2Array()) -> void:
	_positions = positions
	var by_height: Dictionary[float, Array] = {}
	for node: int in positions.size():
		# Adding zero turns -0.0 into 0.0, so that both are the same key.
		by_height.get_or_add(roundf(positions[node].y) + 0.0, []).append(node)
	by_height.sort()
	for row: Array in by_height.values():
		row.sort_custom(_is_left_of)
		for index: int in row.size():
			_slots[row[index]] = Vector2i(index, _rows.size())
		_rows.append(row)


## Returns the skill next to [param node] on that side, or -1 at the edge of the tree.
func neighbor(node: int, side: Side) -> int:
	var slot := _slots[node]
	var step := -1 if side in [SIDE_LEFT, SIDE_TOP] else 1
	if side in [SIDE_LEFT, SIDE_RIGHT]:
		var row := _rows[slot.y]
		var next := slot.x + step
		return row[next] if next >= 0 and next < row.size() else -1
	var best := -1
	var best_cost := INF
	for distance: int in range(1, MAX_ROWS_CROSSED + 1):
		var row := slot.y + step * distance
		if row < 0 or row >= _rows.size():
			break
		var other := _nearest_in_row(row, node)
		if (
			distance == 1
			and _x_distance(other, node) <= _x_distance(other, _nearest_in_row(slot.y, other))
		):
			return other
		var cost := distance + 2.0 * _x_distance(other, node)
		if cost < best_cost:
			best = other
			best_cost = cost
	return best


func _nearest_in_row(row: int, to: int) -> int:
	var others := _rows[row]
	var after := mini(others.bsearch_custom(to, _is_left_of), others.size() - 1)
	var before: int = others[maxi(after - 1, 0)]
	return before if _x_distance(before, to) <= _x_distance(others[after], to) else others[after]


func _x_distance(a: int, b: int) -> float:
	return absf(_positions[a].x - _positions[b].x)


func _is_left_of(a: int, b: int) -> bool:
	return _positions[a].x < _positions[b].x
