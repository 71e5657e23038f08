@tool
extends RefCounted
## The level that a LevelView shows, and the conversions between its cells and positions.

## The level, or null if none is shown.
var layout: LevelLayout
## Whether the level was built with its machines. The view's settings may have changed since then.
var has_machines := false
## The cell of the layer that holds the level's top left corner.
var first_cell := Vector2i.ZERO
var layer: TileMapLayer


func _init(tile_layer: TileMapLayer) -> void:
	layer = tile_layer


## Returns the transform from the level's cells to the layer's local pixels.
func cell_to_local() -> Transform2D:
	return cell_transform(layer.tile_set.tile_size if layer.tile_set else Vector2i.ONE, first_cell)


static func cell_transform(tile_size: Vector2, corner_cell: Vector2) -> Transform2D:
	return Transform2D(0.0, tile_size, 0.0, tile_size * corner_cell)
