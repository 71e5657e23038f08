@tool
extends RefCounted
## Paints a level on a [TileMapLayer], and gives the layer the built-in tiles if it has no TileSet.

const BuiltInTiles := preload("built_in_tiles.gd")

var _layer: TileMapLayer
var _built_in: TileSet


func _init(layer: TileMapLayer) -> void:
	_layer = layer


func has_built_in_tiles() -> bool:
	return _layer.tile_set != null and _layer.tile_set == _built_in


func has_user_tiles() -> bool:
	return _layer.tile_set != null and _layer.tile_set != _built_in


## Gives the layer built-in tiles of this size, unless it has the user's own.
func ensure_tile_set(tile_size: int) -> void:
	if _layer.tile_set == null or (has_built_in_tiles() and _built_in.tile_size.x != tile_size):
		_built_in = BuiltInTiles.make(tile_size)
		_layer.tile_set = _built_in


## Returns whether it succeeded. [param brushes] is what [method LevelLayout.paint] takes.
func paint(layout: LevelLayout, brushes: Dictionary, extends_edges: bool) -> bool:
	return (_with_border(layout) if extends_edges else layout).paint(_layer, brushes)


## Returns the layout with one more cell on each side, which continues any solid ground there.
static func _with_border(layout: LevelLayout) -> LevelLayout:
	var rows := PackedStringArray()
	for row: String in layout.to_text().split("\n", false):
		rows.append(_only_solids(row[0]) + row + _only_solids(row[-1]))
	rows.insert(0, _only_solids(rows[0]))
	rows.append(_only_solids(rows[-1]))
	return LevelLayout.from_text("\n".join(rows))


static func _only_solids(symbols: String) -> String:
	return symbols.replace_chars("=^H/\\SE", ord("."))
