@tool
extends RefCounted
## Makes the TileSet that a LevelView uses when the user gives it none.

const BRUSHES := {
	"#": {"terrain_set": 0, "terrain": 0},
	"=": Vector2i(0, 4),
	"^": Vector2i(1, 4),
	"E": Vector2i(2, 4),
	"H": Vector2i(3, 4),
	"/": Vector2i(0, 5),
	"\\": Vector2i(1, 5),
}
## The collision of each kind of tile that has any, in a cell with a side of 1.
const OUTLINES := {
	"#": [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)],
	"=": [Vector2(0, 0), Vector2(1, 0), Vector2(1, 0.25), Vector2(0, 0.25)],
	"/": [Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)],
	"\\": [Vector2(0, 0), Vector2(1, 1), Vector2(0, 1)],
}
const SIDES: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
]
## The border that a solid tile has on each of [constant SIDES], in sixteenths of a tile.
const EDGES: Array[Rect2i] = [
	Rect2i(0, 0, 16, 3), Rect2i(0, 15, 16, 1), Rect2i(0, 0, 1, 16), Rect2i(15, 0, 1, 16)
]
const MAX_TILE_SIZE := 1024
const STONE := Color("4d5573")
const MORTAR := Color("414862")
const MOSS := Color("7fbf8b")
const WOOD := Color("d3a068")
const STEEL := Color("ee7b7b")
const GOLD := Color("ffd76a")


## Returns a TileSet with tiles of this size, whose collision is what the generator assumes.
static func make(tile_size: int) -> TileSet:
	var side := clampi(tile_size, 1, MAX_TILE_SIZE)
	var tile_set := TileSet.new()
	tile_set.tile_size = Vector2i(side, side)
	tile_set.add_physics_layer()
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	tile_set.add_terrain(0)
	for title: String in ["spikes", "ladder"]:
		var index := tile_set.get_custom_data_layers_count()
		tile_set.add_custom_data_layer()
		tile_set.set_custom_data_layer_name(index, title)
		tile_set.set_custom_data_layer_type(index, TYPE_BOOL)
	var image := _draw_atlas()
	image.resize(4 * side, 6 * side, Image.INTERPOLATE_NEAREST)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_set.tile_size
	tile_set.add_source(source)
	# There is a solid tile for each set of solid neighbours. Each bit stands for one of SIDES.
	for neighbors: int in 16:
		var tile := _add_tile(source, Vector2i(neighbors & 3, neighbors >> 2), side, "#")
		tile.terrain_set = 0
		tile.terrain = 0
		for index: int in SIDES.size():
			if neighbors & 1 << index:
				tile.set_terrain_peering_bit(SIDES[index], 0)
	_add_tile(source, BRUSHES["="], side, "=").set_collision_polygon_one_way(0, 0, true)
	_add_tile(source, BRUSHES["^"], side, "^").set_custom_data("spikes", true)
	_add_tile(source, BRUSHES["H"], side, "H").set_custom_data("ladder", true)
	for symbol: String in ["E", "/", "\\"]:
		_add_tile(source, BRUSHES[symbol], side, symbol)
	return tile_set


## Returns the tile or the terrain for each symbol, as [method LevelLayout.paint] takes them.
static func brushes(paints_exit: bool) -> Dictionary:
	var chosen := BRUSHES.duplicate()
	if not paints_exit:
		chosen.erase("E")
	return chosen


static func _add_tile(
	source: TileSetAtlasSource, at: Vector2i, side: int, symbol: String
) -> TileData:
	source.create_tile(at)
	var tile := source.get_tile_data(at, 0)
	if symbol in OUTLINES:
		var corners := PackedVector2Array(OUTLINES[symbol])
		var to_tile := Transform2D(0.0, Vector2(side, side), 0.0, Vector2(side, side) / -2.0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, to_tile * corners)
	return tile


static func _draw_atlas() -> Image:
	var image := Image.create_empty(64, 96, false, Image.FORMAT_RGBA8)
	var fill := func(tile: Vector2i, part: Rect2i, color: Color) -> void:
		image.fill_rect(Rect2i(tile * 16 + part.position, part.size), color)
	for neighbors: int in 16:
		var tile := Vector2i(neighbors & 3, neighbors >> 2)
		fill.call(tile, Rect2i(0, 0, 16, 16), MORTAR)
		for brick: Rect2i in [Rect2i(0, 0, 15, 7), Rect2i(0, 8, 7, 7), Rect2i(8, 8, 8, 7)]:
			fill.call(tile, brick, STONE)
		for index: int in [3, 2, 1, 0]:
			if not neighbors & 1 << index:
				fill.call(tile, EDGES[index], STONE.lightened(0.2) if index else MOSS)
	fill.call(BRUSHES["="], Rect2i(0, 0, 16, 4), WOOD.darkened(0.35))
	fill.call(BRUSHES["="], Rect2i(0, 0, 15, 3), WOOD)
	for step: int in 4:
		for middle: int in [4, 12]:
			fill.call(BRUSHES["^"], Rect2i(middle - step - 1, step * 4, step * 2 + 2, 4), STEEL)
	fill.call(BRUSHES["E"], Rect2i(4, 0, 8, 16), GOLD)
	fill.call(BRUSHES["E"], Rect2i(2, 2, 12, 14), GOLD)
	fill.call(BRUSHES["E"], Rect2i(4, 3, 8, 13), GOLD.darkened(0.65))
	for rung: int in [2, 7, 12]:
		fill.call(BRUSHES["H"], Rect2i(3, rung, 10, 2), WOOD)
	for rail: int in [2, 12]:
		fill.call(BRUSHES["H"], Rect2i(rail, 0, 2, 16), WOOD.darkened(0.35))
	# A slope is the part below the diagonal of the solid tile that has ground on every side.
	for top: int in 16:
		for symbol: String in ["/", "\\"]:
			var x := 15 - top if symbol == "/" else top
			var column := Rect2i(48 + x, 48 + top, 1, 16 - top)
			image.blit_rect(image, column, BRUSHES[symbol] * 16 + Vector2i(x, top))
			fill.call(BRUSHES[symbol], Rect2i(x, top, 1, mini(3, 16 - top)), MOSS)
	return image
