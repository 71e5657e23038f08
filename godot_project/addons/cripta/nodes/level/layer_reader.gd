@tool
extends RefCounted
## Reads a hand-made [TileMapLayer] as the text that [method LevelGenerator.check] takes.
##
## A tile's collision decides whether it is solid or a one-way platform. A tile whose custom data
## [code]spikes[/code] is true is spikes. The custom data [code]symbol[/code], one of [code]# = ^
## .[/code], overrides both. [Marker2D] children named Start and Exit give the start and the exit.

const MAX_CELLS := 16_000_000
## In pixels: how far a hand-drawn polygon may miss the edge of its cell.
const TOLERANCE := 0.75
const ADVICE := ' Give such tiles the custom data "symbol" (#, =, ^ or .) to say how they count.'
## The kinds of tile that the check cannot represent. Each has the symbol that is used instead, and
## a description for the user.
const UNCLEAR_TILES := {
	"part": ["#", "a slope, or collision that is not the whole cell, counted as solid." + ADVICE],
	"ledge": ["=", "one-way collision that is not the cell's top edge, counted as it." + ADVICE],
	"symbol": [".", 'custom data "symbol" that is none of # = ^ . and so counted as empty.'],
	"scene": [".", "a scene with a physics body, counted as empty."],
	"missing": [".", "a tile that the TileSet no longer has, counted as empty."],
}


## Returns a dictionary with [code]text[/code] (empty if the layer cannot be read),
## [code]origin[/code] (the layer's cell at the text's top left corner), [code]problems[/code]
## (messages for the user) and [code]unclear_cells[/code] (the cells that they are about). The layer
## does not need to be in the tree.
static func read(layer: TileMapLayer) -> Dictionary:
	var problems: Array[String] = []
	var unclear_cells: Array[Vector2i] = []
	var result := {
		"text": "", "origin": Vector2i.ZERO, "problems": problems, "unclear_cells": unclear_cells
	}
	var problem := _problem_with(layer)
	if problem:
		problems.append(problem)
		return result
	var symbols := _symbols_of(layer, problems, unclear_cells)
	var has_start := _read_marker(layer, "Start", symbols, problems, unclear_cells)
	if not _read_marker(layer, "Exit", symbols, problems, unclear_cells) or not has_start:
		return result
	var area := layer.get_used_rect()
	for cell: Vector2i in symbols:
		area = area.merge(Rect2i(cell, Vector2i.ONE))
	if area.size.x * area.size.y > MAX_CELLS:
		problems.append("The level spans %s cells; the limit is %d." % [area.size, MAX_CELLS])
		return result
	result["origin"] = area.position
	result["text"] = _text_of(symbols, area)
	return result


## Returns the symbol that matches a tile's collision, or a key of [constant UNCLEAR_TILES] if none
## does. [param flip] is how the cell flips or transposes the tile.
static func collision_of(tile: TileData, tile_set: TileSet, flip := Transform2D.IDENTITY) -> String:
	var solid: Array[PackedVector2Array] = []
	var one_way: Array[PackedVector2Array] = []
	for physics: int in tile_set.get_physics_layers_count():
		for index: int in tile.get_collision_polygons_count(physics):
			var points := flip * tile.get_collision_polygon_points(physics, index)
			if points.size() >= 3:
				var is_one_way := tile.is_collision_polygon_one_way(physics, index)
				(one_way if is_one_way else solid).append(points)
	var cell := Rect2(-tile_set.tile_size / 2.0, tile_set.tile_size)
	if solid:
		return "#" if _covers_cell(solid, cell, 5) else "part"
	if one_way:
		return "=" if _covers_cell(one_way, cell, 1) else "ledge"
	return "."


static func _problem_with(layer: TileMapLayer) -> String:
	if layer == null or layer.tile_set == null:
		return "The layer has no TileSet."
	var size := layer.tile_set.tile_size
	if layer.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE or size.x != size.y:
		return "Only square tiles can be judged."
	if layer.tile_set.get_physics_layers_count() == 0:
		return "The TileSet has no physics layer, so there is nothing to stand on."
	if not layer.collision_enabled or not layer.enabled:
		return "The layer or its collision is turned off, so there is nothing to stand on."
	return "" if layer.get_used_rect().has_area() else "The layer has no tiles."


static func _symbols_of(
	layer: TileMapLayer, problems: Array[String], unclear_cells: Array[Vector2i]
) -> Dictionary[Vector2i, String]:
	var symbols: Dictionary[Vector2i, String] = {}
	var known: Dictionary[Vector4i, String] = {}
	var unclear_by_kind: Dictionary[String, Array] = {}
	for cell: Vector2i in layer.get_used_cells():
		var atlas := layer.get_cell_atlas_coords(cell)
		var alternative := layer.get_cell_alternative_tile(cell)
		var key := Vector4i(layer.get_cell_source_id(cell), atlas.x, atlas.y, alternative)
		if key not in known:
			known[key] = _kind_of(layer, cell)
		var kind := known[key]
		if kind in UNCLEAR_TILES:
			unclear_by_kind.get_or_add(kind, []).append(cell)
			unclear_cells.append(cell)
			kind = UNCLEAR_TILES[kind][0]
		if kind != ".":
			symbols[cell] = kind
	for kind: String in unclear_by_kind:
		var cells := unclear_by_kind[kind]
		var more := " (and %d more)" % (cells.size() - 1) if cells.size() > 1 else ""
		problems.append("Cell %s%s has %s" % [cells.min(), more, UNCLEAR_TILES[kind][1]])
	return symbols


static func _kind_of(layer: TileMapLayer, cell: Vector2i) -> String:
	var id := layer.get_cell_source_id(cell)
	var source := layer.tile_set.get_source(id) if layer.tile_set.has_source(id) else null
	var atlas := layer.get_cell_atlas_coords(cell)
	var alternative := layer.get_cell_alternative_tile(cell)
	if not (source and source.has_tile(atlas) and source.has_alternative_tile(atlas, alternative)):
		return "missing"
	if source is TileSetScenesCollectionSource:
		var scenes := source as TileSetScenesCollectionSource
		return "scene" if _has_body(scenes.get_scene_tile_scene(alternative)) else "."
	var tile := layer.get_cell_tile_data(cell)
	if tile.has_custom_data("symbol") and tile.get_custom_data("symbol"):
		var symbol := str(tile.get_custom_data("symbol"))
		return symbol if symbol in ["#", "=", "^", "."] else "symbol"
	if tile.has_custom_data("spikes") and tile.get_custom_data("spikes"):
		return "^"
	var flip := Transform2D.IDENTITY
	if layer.is_cell_transposed(cell):
		flip = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if layer.is_cell_flipped_v(cell):
		flip = Transform2D.FLIP_Y * flip
	return collision_of(tile, layer.tile_set, flip)


static func _has_body(scene: PackedScene) -> bool:
	var state := scene.get_state() if scene else null
	for index: int in state.get_node_count() if state else 0:
		var type := state.get_node_type(index)
		if type == &"StaticBody2D" or type == &"AnimatableBody2D":
			return true
		if _has_body(state.get_node_instance(index)):
			return true
	return false


# Whether the polygons stay in the cell, and cover the first `rows` of a 5 by 5 grid of points.
static func _covers_cell(polygons: Array[PackedVector2Array], cell: Rect2, rows: int) -> bool:
	for polygon: PackedVector2Array in polygons:
		for point: Vector2 in polygon:
			if not cell.grow(TOLERANCE).has_point(point):
				return false
	var inner := cell.grow(-TOLERANCE)
	for index: int in 5 * rows:
		var point := inner.position + inner.size * Vector2(index % 5, floorf(index / 5.0)) / 4.0
		var covers := func(polygon: PackedVector2Array) -> bool:
			return Geometry2D.is_point_in_polygon(point, polygon)
		if not polygons.any(covers):
			return false
	return true


static func _read_marker(
	layer: TileMapLayer,
	title: String,
	symbols: Dictionary[Vector2i, String],
	problems: Array[String],
	unclear_cells: Array[Vector2i]
) -> bool:
	var marker := layer.get_node_or_null(title) as Marker2D
	if marker == null:
		problems.append('The layer needs a Marker2D child named "%s".' % title)
		return false
	var cell := layer.local_to_map(marker.position)
	# A marker that is snapped to the top of the floor means the cell above the floor.
	if cell in symbols:
		cell = layer.local_to_map(marker.position + Vector2(0, -2))
	if cell in symbols:
		problems.append("%s is in cell %s, which is not empty." % [title, cell])
		unclear_cells.append(cell)
		return false
	symbols[cell] = title[0]
	return true


static func _text_of(symbols: Dictionary[Vector2i, String], area: Rect2i) -> String:
	var bytes := (".".repeat(area.size.x) + "\n").repeat(area.size.y).to_ascii_buffer()
	for cell: Vector2i in symbols:
		var at := cell - area.position
		bytes[at.y * (area.size.x + 1) + at.x] = symbols[cell].unicode_at(0)
	return bytes.get_string_from_ascii()
