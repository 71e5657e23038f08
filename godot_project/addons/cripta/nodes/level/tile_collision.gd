@tool
extends RefCounted
## Tests whether a user's tile has the collision that the generator assumes for its symbol.

## In pixels: how far a hand-drawn polygon may miss the edge of its cell.
const TOLERANCE := 0.75
## The collision is tested at this many points in each direction.
const POINTS := 5
## What the tile of each symbol needs, in words. A symbol that is not here needs no collision.
const NEEDS := {
	"#": "collision over its whole square",
	"=": "one-way collision along its top",
	"/": "collision below the diagonal from its bottom left corner",
	"\\": "collision below the diagonal from its top left corner",
}


## [param is_mirrored] says that the tile is painted flipped from left to right.
static func fits(symbol: String, tile: TileData, tile_set: TileSet, is_mirrored: bool) -> bool:
	var flip := Transform2D.FLIP_X if is_mirrored else Transform2D.IDENTITY
	var solid := _polygons_of(tile, tile_set, flip, false)
	var one_way := _polygons_of(tile, tile_set, flip, true)
	if symbol not in NEEDS:
		return solid.is_empty() and one_way.is_empty()
	if symbol == "=" and solid:
		return false
	var polygons := one_way if symbol == "=" else solid
	var cell := Rect2(-tile_set.tile_size / 2.0, tile_set.tile_size)
	for polygon: PackedVector2Array in polygons:
		if not Array(polygon).all(cell.grow(TOLERANCE).has_point):
			return false
	var inner := cell.grow(-TOLERANCE)
	for y: int in 1 if symbol == "=" else POINTS:
		for x: int in POINTS:
			var depth: int = {"/": x + y - (POINTS - 1), "\\": y - x}.get(symbol, 1)
			var point := inner.position + inner.size * Vector2(x, y) / (POINTS - 1)
			if depth != 0 and _covers(polygons, point) != (depth > 0):
				return false
	return true


static func _polygons_of(
	tile: TileData, tile_set: TileSet, flip: Transform2D, is_one_way: bool
) -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	for layer: int in tile_set.get_physics_layers_count():
		for index: int in tile.get_collision_polygons_count(layer):
			var points := tile.get_collision_polygon_points(layer, index)
			if points.size() >= 3 and tile.is_collision_polygon_one_way(layer, index) == is_one_way:
				polygons.append(flip * points)
	return polygons


static func _covers(polygons: Array[PackedVector2Array], point: Vector2) -> bool:
	return polygons.any(
		func(polygon: PackedVector2Array) -> bool:
			return Geometry2D.is_point_in_polygon(point, polygon)
	)
