@tool
extends RefCounted
## Chooses and checks the brushes for a user's TileSet.
##
## A brush says which tile or terrain to paint for one symbol of a level. [method LevelLayout.paint]
## takes a dictionary of them.

const TileCollision := preload("tile_collision.gd")

const SYMBOL_NAMES := {
	"#": "solid",
	"=": "platform",
	"^": "spikes",
	"E": "exit",
	"H": "ladder",
	"/": "slope up",
	"\\": "slope down",
}
## Most levels have none of these, so their tiles are needed only by a level that has.
const RARE_SYMBOLS: Array[String] = ["H", "/", "\\"]
const MIRRORED := TileSetAtlasSource.TRANSFORM_FLIP_H


## Returns a brush for each terrain of the TileSet, by its name.
static func terrains_of(tile_set: TileSet) -> Dictionary[String, Dictionary]:
	var terrains: Dictionary[String, Dictionary] = {}
	for group: int in tile_set.get_terrain_sets_count() if tile_set else 0:
		for index: int in tile_set.get_terrains_count(group):
			var brush := {"terrain_set": group, "terrain": index}
			terrains.get_or_add(tile_set.get_terrain_name(group, index), brush)
	return terrains


## Returns a brush for each symbol: its terrain in [param terrain_names], or else its tile in [param
## atlas_coords]. A terrain that does not exist stays a name, which [method problem_in] reports.
static func choose(
	tile_set: TileSet, source_id: int, atlas_coords: Dictionary, terrain_names: Dictionary
) -> Dictionary:
	var terrains := terrains_of(tile_set)
	var brushes := {}
	for symbol: String in SYMBOL_NAMES:
		var terrain: String = terrain_names.get(symbol, "")
		if terrain:
			brushes[symbol] = terrains.get(terrain, terrain)
		elif atlas_coords[symbol].x >= 0:
			brushes[symbol] = {"atlas": atlas_coords[symbol]}
			if source_id >= 0:
				brushes[symbol]["source"] = source_id
	for pair: Array in [["/", "\\"], ["\\", "/"]]:
		if pair[0] in brushes and pair[1] not in brushes:
			brushes[pair[1]] = brushes[pair[0]].merged({"alternative": MIRRORED})
	return brushes


## Returns why [param level] cannot be played if it is painted with these brushes, or "" if it can.
static func missing_for(level: LevelLayout, brushes: Dictionary) -> String:
	var text := level.to_text()
	for symbol: String in RARE_SYMBOLS:
		if symbol not in brushes and symbol in text:
			return (
				'The level has "%s", but no tile is chosen for %s.' % [symbol, SYMBOL_NAMES[symbol]]
			)
	return ""


## Returns why these brushes cannot be painted, or "" if they can.
static func problem_in(tile_set: TileSet, brushes: Dictionary) -> String:
	for symbol: String in SYMBOL_NAMES:
		var brush: Variant = brushes.get(symbol)
		if brush is String:
			return 'The TileSet has no terrain named "%s".' % brush
		if brush != null and _tiles_of(tile_set, brush).is_empty():
			return "The TileSet lacks the tile or terrain chosen for %s." % SYMBOL_NAMES[symbol]
	return ""


## Returns a warning for each tile that is missing, or whose collision is not what the generator
## assumes.
static func warnings_for(tile_set: TileSet, brushes: Dictionary) -> PackedStringArray:
	if problem_in(tile_set, brushes):
		return [problem_in(tile_set, brushes)]
	var warnings := PackedStringArray()
	for symbol: String in SYMBOL_NAMES:
		if symbol in brushes:
			var need := _unmet_need(tile_set, symbol, brushes[symbol])
			if need:
				warnings.append("Each %s tile should have %s." % [SYMBOL_NAMES[symbol], need])
		elif symbol != "E" and symbol not in RARE_SYMBOLS:
			warnings.append("No tile is chosen for %s." % SYMBOL_NAMES[symbol])
	return warnings


# Returns what one of the brush's tiles lacks, or "".
static func _unmet_need(tile_set: TileSet, symbol: String, brush: Variant) -> String:
	var is_mirrored: bool = brush is Dictionary and int(brush.get("alternative", 0)) & MIRRORED != 0
	for tile: TileData in _tiles_of(tile_set, brush):
		if tile == null:
			continue
		if (
			symbol == "H"
			and not (tile.has_custom_data("ladder") and tile.get_custom_data("ladder"))
		):
			return 'the bool custom data "ladder" turned on'
		if not TileCollision.fits(symbol, tile, tile_set, is_mirrored):
			return TileCollision.NEEDS.get(symbol, "no collision")
	return ""


# Returns the tiles that a brush may paint. A scene tile has no TileData, so it is null.
static func _tiles_of(tile_set: TileSet, brush: Variant) -> Array[TileData]:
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
