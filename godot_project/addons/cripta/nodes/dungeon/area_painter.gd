@tool
extends RefCounted
## Paints a rectangle of a dungeon, with the terrain tiles that it would have if all were painted.

var _rows: PackedStringArray
var _brushes: Dictionary


## [param brushes] is what [method LevelLayout.paint] takes.
func _init(layout: DungeonLayout, brushes: Dictionary) -> void:
	_rows = layout.text.split("\n", false)
	_brushes = brushes


## Paints those cells of [param area] that [param keeps] accepts, as if [param solids] were walls.
func paint(
	layer: TileMapLayer, area: Rect2i, keeps := Callable(), solids: Array[Rect2i] = []
) -> void:
	# A terrain's tile depends on its neighbours, so they are painted too, on a spare layer.
	var wide := area.grow(1)
	var spare := TileMapLayer.new()
	spare.tile_set = layer.tile_set
	_level_of(wide, solids).paint(spare, _brushes)
	for at: Vector2i in spare.get_used_cells():
		var cell := at + wide.position
		if area.has_point(cell) and (not keeps.is_valid() or keeps.call(cell)):
			var atlas := spare.get_cell_atlas_coords(at)
			layer.set_cell(
				cell, spare.get_cell_source_id(at), atlas, spare.get_cell_alternative_tile(at)
			)
	spare.free()


## Returns whether the brushes can be painted with [param tile_set]. If not, the cause is logged.
func can_paint(tile_set: TileSet) -> bool:
	var spare := TileMapLayer.new()
	spare.tile_set = tile_set
	var is_painted := LevelLayout.from_text("SE").paint(spare, _brushes)
	spare.free()
	return is_painted


## Returns the symbols of one row of [param area]. Everything outside the dungeon is solid.
func row_of(area: Rect2i, y: int) -> String:
	var before := clampi(-area.position.x, 0, area.size.x)
	var row := _rows[y] if y >= 0 and y < _rows.size() else ""
	var symbols := "#".repeat(before) + row.substr(area.position.x + before, area.size.x - before)
	return symbols.rpad(area.size.x, "#")


func _level_of(area: Rect2i, solids: Array[Rect2i]) -> LevelLayout:
	var text := ""
	for y: int in range(area.position.y, area.end.y):
		var row := row_of(area, y)
		for solid: Rect2i in solids:
			var part := solid.intersection(Rect2i(area.position.x, y, area.size.x, 1))
			var x := part.position.x - area.position.x
			if part.has_area():
				row = row.left(x) + "#".repeat(part.size.x) + row.substr(x + part.size.x)
		text += row + "\n"
	# A level needs a start and an exit. Any that is missing goes in an extra row.
	var ends := ("" if "S" in text else "S") + ("" if "E" in text else "E")
	return LevelLayout.from_text(text + ends.rpad(area.size.x, "."))
