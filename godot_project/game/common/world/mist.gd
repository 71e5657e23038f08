class_name Mist
extends Node2D
## Draws low fog on every floor of a level, behind the characters.

const HEIGHT := 34.0
## It thins out over this far past the end of a floor, and below it.
const SPILL := Vector2(20, 14)

var _points := PackedVector2Array()
var _colors := PackedColorArray()
var _triangles := PackedInt32Array()


func _draw() -> void:
	if not _triangles.is_empty():
		RenderingServer.canvas_item_add_triangle_array(
			get_canvas_item(), _triangles, _points, _colors
		)


## `rows` is the level as text. The colour's alpha is how thick the fog is.
func build(rows: PackedStringArray, color: Color) -> void:
	_points.clear()
	_colors.clear()
	_triangles.clear()
	var masonry := RegEx.create_from_string("#{3,}")
	var air := RegEx.create_from_string("[^#]{3,}")
	for row: int in range(1, rows.size()):
		for wall: RegExMatch in masonry.search_all(rows[row]):
			for open: RegExMatch in air.search_all(rows[row - 1], wall.get_start(), wall.get_end()):
				_add_bank(Vector3(open.get_start(), open.get_end(), row) * Ground.TILE, color)
	queue_redraw()


# Adds the fog of one floor as a grid of 4 by 3 vertices. Only the two on the floor are opaque.
func _add_bank(left_right_floor: Vector3, color: Color) -> void:
	var left := left_right_floor.x
	var right := left_right_floor.y
	var first := _points.size()
	for rise: float in [HEIGHT, 0.0, -SPILL.y]:
		for x: float in [left - SPILL.x, left, right, right + SPILL.x]:
			_points.append(Vector2(x, left_right_floor.z - rise))
			_colors.append(color if rise == 0.0 and x >= left and x <= right else Color(color, 0))
	for corner: int in [0, 1, 2, 4, 6]:
		for step: int in [0, 1, 5, 0, 5, 4]:
			_triangles.append(first + corner + step)
