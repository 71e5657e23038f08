class_name Ledge
extends RefCounted
## A stretch of floor that a body can walk along safely. Bots plan their routes from ledge to ledge.
## A `direction` is −1 for left or 1 for right.

## How much of a body stays on the floor at the end of an overhang, in pixels.
const TOEHOLD := 2.0

## Its leftmost floor cell.
var cell: Vector2i
var columns: int
## The y position of feet on it, and the lowest and highest x positions that they can have.
var y: float
var left: float
var right: float
## Whether it can be jumped onto from right below.
var is_one_way := true
var is_crumbling := false

var _is_open_left: bool
var _is_open_right: bool


## `first` must be the leftmost cell of a row of cells for which `has_room` is true.
func _init(ground: Ground, first: Vector2i, body: Vector2) -> void:
	cell = first
	y = cell.y * Ground.TILE
	while has_room(ground, cell.x + columns, cell.y, body):
		var kind := ground.kind_at(cell.x + columns, cell.y)
		is_one_way = is_one_way and kind != Ground.Cell.SOLID
		is_crumbling = is_crumbling or kind == Ground.Cell.CRUMBLE
		columns += 1
	_is_open_left = _is_clear(ground, cell.x - 1, cell.y, body)
	_is_open_right = _is_clear(ground, cell.x + columns, cell.y, body)
	var half := body.x / 2.0
	left = edge(-1) - (half - TOEHOLD if _is_open_left else -half)
	right = edge(1) + (half - TOEHOLD if _is_open_right else -half)


## Returns whether a body can stand on top of this cell.
static func has_room(ground: Ground, column: int, row: int, body: Vector2) -> bool:
	return is_floor(ground.kind_at(column, row)) and _is_clear(ground, column, row, body)


static func is_floor(kind: Ground.Cell) -> bool:
	return kind == Ground.Cell.SOLID or kind == Ground.Cell.PLATFORM or kind == Ground.Cell.CRUMBLE


## Returns the x position at which its tiles end in `direction`.
func edge(direction: int) -> float:
	return (cell.x + (columns if direction > 0 else 0)) * Ground.TILE


## Returns the furthest x position at which feet can stand in `direction`.
func end(direction: int) -> float:
	return right if direction > 0 else left


## Returns whether it ends in a drop, and not at a wall, spikes or a trap.
func is_open(direction: int) -> bool:
	return _is_open_right if direction > 0 else _is_open_left


## Returns the nearest place to `x` that has the whole body on the floor.
func inside(x: float) -> float:
	return clampf(x, edge(-1) + Ground.TILE / 2.0, edge(1) - Ground.TILE / 2.0)


func distance_to(x: float) -> float:
	return absf(x - clampf(x, left, right))


static func _is_clear(ground: Ground, column: int, row: int, body: Vector2) -> bool:
	for above: int in range(row - ceili(body.y / Ground.TILE), row):
		var kind := ground.kind_at(column, above)
		if kind == Ground.Cell.SOLID or kind == Ground.Cell.SPIKES or kind == Ground.Cell.TRAP:
			return false
	return true
