class_name Ground
extends RefCounted
## Answers questions about a level's tiles, such as whether a point is solid or a floor is safe.
## Positions are in pixels, and "feet" means the bottom centre of a body.

## What fills a cell. The values are the symbols' character codes.
enum Cell { AIR = 46, SOLID = 35, PLATFORM = 61, SPIKES = 94, TRAP = 33, CRUMBLE = 126 }

const TILE := 16.0
const SOLID := "#"
const PLATFORM := "="
const SPIKES := "^"
## Spikes and flames look smaller than their cell, so a body may overlap it by this many pixels.
const SPIKE_MARGIN := 3.0

var layout: LevelLayout
## The level's moving platforms, traps and crumbling floors, or null if nothing runs them.
var machines: LevelMachines
## The machines' clock, in ticks.
var tick: int:
	get:
		return machines.tick if machines else 0

var _size: Vector2i
var _cells: PackedByteArray
var _trap_areas: Array[Rect2] = []


func _init(level: LevelLayout) -> void:
	layout = level
	_size = Vector2i(layout.width, layout.height)
	_cells = layout.to_text().remove_chars("\n").replace_chars("SE", Cell.AIR).to_ascii_buffer()
	for trap: Dictionary in layout.traps:
		var area := Rect2i(trap["cell"], Vector2i(trap["width"], trap["height"]))
		fill(area, Cell.TRAP)
		_trap_areas.append(in_pixels(area))
	for crumble: Dictionary in layout.crumbles:
		fill(Rect2i(crumble["cell"], Vector2i(crumble["width"], 1)), Cell.CRUMBLE)


static func in_pixels(cells: Rect2i) -> Rect2:
	return Rect2(cells.position * TILE, cells.size * TILE)


## Writes a symbol over an area of a level's rows.
static func write(rows: PackedStringArray, area: Rect2i, symbol: String) -> void:
	for row: int in range(area.position.y, area.end.y):
		var rest := rows[row].erase(area.position.x, area.size.x)
		rows[row] = rest.insert(area.position.x, symbol.repeat(area.size.x))


## Returns what fills a cell. Every cell outside the level is air.
func kind_at(column: int, row: int) -> Cell:
	if column < 0 or row < 0 or column >= _size.x or row >= _size.y:
		return Cell.AIR
	return _cells[row * _size.x + column] as Cell


func cell_at(point: Vector2) -> Vector2i:
	return Vector2i((point / TILE).floor())


## Returns the bottom centre of a cell.
func feet_in(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 1.0)) * TILE


func is_solid(point: Vector2) -> bool:
	return kind_at(floori(point.x / TILE), floori(point.y / TILE)) == Cell.SOLID


## Returns whether there is safe ground right under these feet: it does not crumble, and has no trap
## on it.
func is_footing(feet: Vector2) -> bool:
	var below := cell_at(feet + Vector2(0, TILE / 2.0))
	var support := kind_at(below.x, below.y)
	if support != Cell.SOLID and support != Cell.PLATFORM:
		return false
	var here := kind_at(below.x, below.y - 1)
	return here != Cell.SOLID and here != Cell.SPIKES and here != Cell.TRAP


## Returns the feet in each of these cells where a hero can stand safely, from the top row down.
func footings_in(cells: Rect2i) -> Array[Vector2]:
	var found: Array[Vector2] = []
	for row: int in range(cells.position.y, cells.end.y):
		for column: int in range(cells.position.x, cells.end.x):
			var feet := feet_in(Vector2i(column, row))
			if is_footing(feet) and kind_at(column, row - 1) != Cell.SOLID:
				found.append(feet)
	return found


## Returns whether there is safe ground all the way to `distance` pixels right of these feet.
func can_walk(feet: Vector2, distance: float) -> bool:
	var steps := maxi(ceili(absf(distance) / TILE), 1)
	for step: int in steps:
		if not is_footing(feet + Vector2(distance * (step + 1) / steps, 0)):
			return false
	return true


## Returns whether no wall is between two points.
func is_clear(from: Vector2, to: Vector2) -> bool:
	var steps := ceili(from.distance_to(to) / (TILE / 2.0))
	for step: int in range(1, steps):
		if is_solid(from.lerp(to, float(step) / steps)):
			return false
	return true


## Returns whether a body is on spikes or in a firing trap, or has fallen out of the level.
func is_deadly(body: Rect2) -> bool:
	return not danger_to(body).is_empty()


## Returns which of those it is: "chasm", "fire_trap", "spikes" or "".
func danger_to(body: Rect2) -> String:
	if body.position.y > _size.y * TILE:
		return "chasm"
	var inner := body.grow(-SPIKE_MARGIN)
	for index: int in _trap_areas.size():
		if _trap_areas[index].intersects(inner) and layout.is_trap_deadly(index, tick):
			return "fire_trap"
	var row := floori(inner.end.y / TILE)
	var is_on_spikes := (
		kind_at(floori(inner.position.x / TILE), row) == Cell.SPIKES
		or kind_at(floori(inner.end.x / TILE), row) == Cell.SPIKES
	)
	return "spikes" if is_on_spikes else ""


## Changes what these cells hold, for something that is not one of the layout's tiles.
func fill(area: Rect2i, kind: Cell) -> void:
	for row: int in range(area.position.y, area.end.y):
		for column: int in range(area.position.x, area.end.x):
			_cells[row * _size.x + column] = kind
