class_name LedgeMap
extends RefCounted
## Finds every `Ledge` of a level, and looks ledges up by position.

## Feet this far past a ledge's end still count as on it, since a body can overhang.
const OVERSTEP := 4.0
## A goal in the air belongs to a floor up to this many rows below it.
const GOAL_ROWS := 6

var all: Array[Ledge] = []

var _by_cell: Dictionary[Vector2i, Ledge] = {}


func _init(ground: Ground, body: Vector2) -> void:
	var width := ground.layout.width
	for row: int in range(1, ground.layout.height):
		var column := 0
		while column < width:
			# Most cells are air or under a wall. Skipping them here is faster than asking `Ledge`.
			var is_bare := ground.kind_at(column, row - 1) != Ground.Cell.SOLID
			if is_bare and ground.kind_at(column, row) != Ground.Cell.AIR:
				if Ledge.has_room(ground, column, row, body):
					column += _add(Ledge.new(ground, Vector2i(column, row), body))
			column += 1


## Returns the ledge whose floor includes this cell, or null.
func of_cell(cell: Vector2i) -> Ledge:
	return _by_cell.get(cell)


## Returns the ledge that these feet stand on, or null.
func under(feet: Vector2) -> Ledge:
	var row := roundi(feet.y / Ground.TILE)
	if absf(feet.y - row * Ground.TILE) > 1.0:
		return null
	for side: float in [0.0, -0.5, 0.5]:
		var ledge := of_cell(Vector2i(floori(feet.x / Ground.TILE + side), row))
		if ledge != null and ledge.distance_to(feet.x) <= OVERSTEP:
			return ledge
	return null


## Returns the first ledge at or a little below a point, or null.
func below(point: Vector2) -> Ledge:
	var first := ceili((point.y - 1.0) / Ground.TILE)
	for row: int in range(first, first + GOAL_ROWS):
		var ledge := under(Vector2(point.x, row * Ground.TILE))
		if ledge != null:
			return ledge
	return null


func _add(ledge: Ledge) -> int:
	all.append(ledge)
	for column: int in ledge.columns:
		_by_cell[ledge.cell + Vector2i(column, 0)] = ledge
	return ledge.columns
