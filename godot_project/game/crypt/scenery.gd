class_name Scenery
extends Node2D
## Paints a level's tiles, and dresses it as one of the game's places.

const MASONRY := {"terrain_set": 0, "terrain": 0}
const TILES := {
	Ground.SOLID: MASONRY, Ground.PLATFORM: Vector2i(0, 0), Ground.SPIKES: Vector2i(1, 0)
}

## Held by the scene, so that building a level never waits for the disk.
@export var looks: Dictionary[String, Look] = {}

@onready var _backdrop: Backdrop = $Backdrop
@onready var _dressing: Dressing = $Dressing
@onready var _tiles: TileMapLayer = $Tiles


## Replaces whatever was built before. `look` is a key of `looks`.
func build(ground: Ground, look: String) -> void:
	var place := looks[look]
	var layout := ground.layout
	var rows := layout.to_text().split("\n", false)
	_tiles.clear()
	_tiles.tile_set = place.tiles
	_bordered(rows).paint(_tiles, TILES)
	_backdrop.show_look(place, Vector2(layout.width, layout.height) * Ground.TILE)
	_dressing.dress(rows, place, layout.seed)


# Without masonry past the level's border, its edge tiles would be drawn as exposed faces.
# The tile layer sits one tile up and to the left to make up for it.
func _bordered(rows: PackedStringArray) -> LevelLayout:
	var wider := PackedStringArray()
	for row: String in rows:
		wider.append(_masonry_of(row[0]) + row + _masonry_of(row[-1]))
	wider.insert(0, _masonry_of(wider[0]))
	wider.append(_masonry_of(wider[-1]))
	return LevelLayout.from_text("\n".join(wider))


func _masonry_of(symbols: String) -> String:
	return symbols.replace_chars("=^SE", ord("."))
