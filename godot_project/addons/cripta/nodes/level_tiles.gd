@tool
extends RefCounted
## The tiles of a [LevelView]: a built-in set, and what is wrong with one of the user's.

const Reader := preload("level_reader.gd")

const BUILT_IN := {
	"#": {"terrain_set": 0, "terrain": 0},
	"=": Vector2i(0, 4),
	"^": Vector2i(1, 4),
	"E": Vector2i(2, 4),
}
const KINDS := {"#": "solid", "=": "platform", "^": "spikes", "E": "exit"}
const SIDES: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
]
## The edge of a solid tile on each of the sides, in sixteenths of a tile.
const EDGES: Array[Rect2i] = [
	Rect2i(0, 0, 16, 3), Rect2i(0, 15, 16, 1), Rect2i(0, 0, 1, 16), Rect2i(15, 0, 1, 16)
]
const STONE := Color("4d5573")
const MORTAR := Color("414862")
const MOSS := Color("7fbf8b")
const WOOD := Color("d3a068")
const STEEL := Color("ee7b7b")
const GOLD := Color("ffd76a")


## Tiles of this side for [constant BUILT_IN], with the collision that levels are proven for.
static func make(side: int) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = Vector2i(side, side)
	tile_set.add_physics_layer()
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	tile_set.add_terrain(0)
	tile_set.add_custom_data_layer()
	tile_set.set_custom_data_layer_name(0, "spikes")
	tile_set.set_custom_data_layer_type(0, TYPE_BOOL)
	var image := _picture()
	image.resize(4 * side, 5 * side, Image.INTERPOLATE_NEAREST)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_set.tile_size
	tile_set.add_source(source)
	for joins: int in 16:
		var tile := _add_tile(source, Vector2i(joins & 3, joins >> 2), side, 1.0)
		tile.terrain_set = 0
		tile.terrain = 0
		for index: int in SIDES.size():
			if joins & 1 << index:
				tile.set_terrain_peering_bit(SIDES[index], 0)
	_add_tile(source, BUILT_IN["="], side, 0.25).set_collision_polygon_one_way(0, 0, true)
	_add_tile(source, BUILT_IN["^"], side, 0.0).set_custom_data("spikes", true)
	_add_tile(source, BUILT_IN["E"], side, 0.0)
	return tile_set


## The terrains of a set by name, as [method LevelLayout.paint] takes them.
static func terrains_of(tile_set: TileSet) -> Dictionary[String, Dictionary]:
	var terrains: Dictionary[String, Dictionary] = {}
	for group: int in tile_set.get_terrain_sets_count() if tile_set else 0:
		for index: int in tile_set.get_terrains_count(group):
			var brush := {"terrain_set": group, "terrain": index}
			terrains.get_or_add(tile_set.get_terrain_name(group, index), brush)
	return terrains


## What a view's inspector maps each symbol to. A terrain that does not exist stays a name.
static func chosen_in(view: TileMapLayer) -> Dictionary:
	var terrains := terrains_of(view.tile_set)
	var brushes := {}
	for symbol: String in KINDS:
		var terrain: Variant = view.get(KINDS[symbol] + "_terrain")
		var atlas: Vector2i = view.get(KINDS[symbol] + "_tile")
		if terrain:
			brushes[symbol] = terrains.get(terrain, terrain)
		elif atlas.x >= 0:
			brushes[symbol] = {"atlas": atlas}
			if view.get("source_id") >= 0:
				brushes[symbol]["source"] = view.get("source_id")
	return brushes


## Why these brushes cannot be painted; empty if they can.
static func fault_in(tile_set: TileSet, brushes: Dictionary) -> String:
	for symbol: String in KINDS:
		var brush: Variant = brushes.get(symbol)
		if brush is String:
			return 'The TileSet has no terrain named "%s".' % brush
		if brush != null and _data_of(tile_set, brush).is_empty():
			return "The TileSet lacks the tile or terrain chosen for %s." % KINDS[symbol]
	return ""


## The ways in which a level of these tiles would not be the level that was proven.
static func warnings_for(tile_set: TileSet, brushes: Dictionary) -> PackedStringArray:
	if fault_in(tile_set, brushes):
		return [fault_in(tile_set, brushes)]
	var warnings := PackedStringArray()
	var needs := {"#": "collision over its whole square", "=": "one-way collision along its top"}
	for symbol: String in KINDS:
		if symbol not in brushes:
			if symbol != "E":
				warnings.append("No tile is chosen for %s." % KINDS[symbol])
			continue
		var wanted := symbol if symbol in needs else "."
		for tile: TileData in _data_of(tile_set, brushes[symbol]):
			if tile and Reader.collision_of(tile, tile_set) != wanted:
				var need: String = needs.get(symbol, "no collision")
				warnings.append("Each %s tile should have %s." % [KINDS[symbol], need])
				break
	return warnings


## The layout inside a ring of cells that continue its solid edges.
static func bordered(layout: LevelLayout) -> LevelLayout:
	var rows := PackedStringArray()
	for row: String in layout.to_text().split("\n", false):
		rows.append(_solids_of(row[0]) + row + _solids_of(row[-1]))
	rows.insert(0, _solids_of(rows[0]))
	rows.append(_solids_of(rows[-1]))
	return LevelLayout.from_text("\n".join(rows))


static func _solids_of(symbols: String) -> String:
	return symbols.replace_chars("=^SE", ord("."))


# The tiles that a brush may paint. A scene tile has no data, and is null.
static func _data_of(tile_set: TileSet, brush: Variant) -> Array[TileData]:
	var fields: Dictionary = brush if brush is Dictionary else {"atlas": brush}
	var found: Array[TileData] = []
	for index: int in tile_set.get_source_count():
		var id := tile_set.get_source_id(index)
		var source := tile_set.get_source(id)
		var atlas := source as TileSetAtlasSource
		if "terrain" in fields:
			for number: int in atlas.get_tiles_count() if atlas else 0:
				var at := atlas.get_tile_id(number)
				for other: int in atlas.get_alternative_tiles_count(at):
					var tile := atlas.get_tile_data(at, atlas.get_alternative_tile_id(at, other))
					var is_in_set: bool = tile.terrain_set == fields.get("terrain_set", 0)
					if is_in_set and tile.terrain == fields["terrain"]:
						found.append(tile)
		elif id == fields.get("source", tile_set.get_source_id(0)):
			if fields.get("atlas") is Vector2i and source.has_tile(fields["atlas"]):
				found.append(atlas.get_tile_data(fields["atlas"], 0) if atlas else null)
	return found


static func _add_tile(
	source: TileSetAtlasSource, at: Vector2i, side: int, depth: float
) -> TileData:
	source.create_tile(at)
	var tile := source.get_tile_data(at, 0)
	if depth > 0.0:
		var corners: PackedVector2Array = [
			Vector2.ZERO, Vector2.RIGHT, Vector2(1, depth), Vector2(0, depth)
		]
		var to_tile := Transform2D(0.0, Vector2(side, side), 0.0, Vector2(side, side) / -2.0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, to_tile * corners)
	return tile


static func _picture() -> Image:
	var image := Image.create_empty(64, 80, false, Image.FORMAT_RGBA8)
	var fill := func(tile: Vector2i, part: Rect2i, color: Color) -> void:
		image.fill_rect(Rect2i(tile * 16 + part.position, part.size), color)
	for joins: int in 16:
		var tile := Vector2i(joins & 3, joins >> 2)
		fill.call(tile, Rect2i(0, 0, 16, 16), MORTAR)
		for brick: Rect2i in [Rect2i(0, 0, 15, 7), Rect2i(0, 8, 7, 7), Rect2i(8, 8, 8, 7)]:
			fill.call(tile, brick, STONE)
		for index: int in [3, 2, 1, 0]:
			if not joins & 1 << index:
				fill.call(tile, EDGES[index], STONE.lightened(0.2) if index else MOSS)
	fill.call(BUILT_IN["="], Rect2i(0, 0, 16, 4), WOOD.darkened(0.35))
	fill.call(BUILT_IN["="], Rect2i(0, 0, 15, 3), WOOD)
	for step: int in 4:
		for middle: int in [4, 12]:
			fill.call(BUILT_IN["^"], Rect2i(middle - step - 1, step * 4, step * 2 + 2, 4), STEEL)
	fill.call(BUILT_IN["E"], Rect2i(4, 0, 8, 16), GOLD)
	fill.call(BUILT_IN["E"], Rect2i(2, 2, 12, 14), GOLD)
	fill.call(BUILT_IN["E"], Rect2i(4, 3, 8, 13), GOLD.darkened(0.65))
	return image
