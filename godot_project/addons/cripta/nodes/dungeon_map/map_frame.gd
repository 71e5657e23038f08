@tool
extends RefCounted
## Decides at which pixels of a DungeonMap the cells and the rooms of a dungeon are drawn.

## The smallest size of a screen on the map, in line widths: two walls, a gap and some floor.
const SMALLEST := Vector2i(6, 5)

## The width of a wall, and of the gap between two rooms, in pixels.
var line: int

var _screen_cells: Vector2
var _screen_pixels: Vector2i
var _size: Vector2i
var _offset := Vector2i.ZERO
## The cells that stay in the middle, or an empty rectangle if the map follows the player.
var _fitted := Rect2i()


func _init(screen_cells: Vector2i, screen_pixels: Vector2i, line_width: int, size: Vector2) -> void:
	line = line_width
	_screen_cells = screen_cells
	_screen_pixels = screen_pixels.max(SMALLEST * line)
	_size = size


## Shrinks the rooms until [param cells] fit, but not below the smallest size.
func fit(cells: Rect2i) -> void:
	if not cells.has_area():
		return
	# The margin is for the doors that lead out of the known rooms.
	var space := Vector2(_size - Vector2i.ONE * 4 * line)
	var most := Vector2i(space / (Vector2(cells.size) / _screen_cells))
	var ratio := Vector2(most) / Vector2(_screen_pixels)
	var shrunk := Vector2(_screen_pixels) * minf(1.0, minf(ratio.x, ratio.y))
	_screen_pixels = Vector2i(shrunk.round()).min(most).max(SMALLEST * line)
	if _screen_pixels.x <= most.x and _screen_pixels.y <= most.y:
		_fitted = cells


## Puts [param cell] in the middle, unless the map is fitted. Returns whether the map has moved.
func look_at_cell(cell: Vector2i) -> bool:
	var before := _offset
	var middle := Rect2(_fitted).get_center() if _fitted.has_area() else Vector2(cell)
	_offset = Vector2i((Vector2(_size) + Vector2.ONE * line) / 2.0) - _scaled(middle)
	return _offset != before


## Returns the pixel of the middle of a cell.
func point_of(cell: Vector2i) -> Vector2i:
	return _offset + _scaled(Vector2(cell) + Vector2(0.5, 0.5))


## Returns the pixels of a room, with its walls.
func box_of(cells: Rect2i) -> Rect2i:
	var corner := _scaled(cells.position)
	return Rect2i(_offset + corner, _scaled(cells.end) - corner - Vector2i.ONE * line)


func _scaled(cells: Vector2) -> Vector2i:
	return Vector2i((cells * Vector2(_screen_pixels) / _screen_cells).floor())
