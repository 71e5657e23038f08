@tool
extends RefCounted
## Draws a dungeon as an Image, with each room in the colour of the last item that it needs.
##
## It needs no window and no scene tree:
## [codeblock]
## DungeonDiagram.render(layout, 3).save_png("user://dungeon.png")
## [/codeblock]

const DungeonColors := preload("../dungeon/dungeon_colors.gd")
const LevelDiagram := preload("../level_preview/level_diagram.gd")

const OUTSIDE := Color("101119")
## The colour of the rooms that need nothing.
const FIRST_REGION := Color("8d98bd")
const SECRET := Color.WHITE
const TILE_COLORS := LevelDiagram.TILE_COLORS
## The colours of the symbols that only a template's text has.
const MARKER_COLORS := {
	"D": Color("6fd3ff"), "e": LevelDiagram.ENEMY, "p": LevelDiagram.PICKUP, "*": Color("8eef97")
}
## Graphics cards may refuse a texture with a longer side, in pixels.
const MAX_SIDE := 8192

var _image: Image
var _cell: int


func _init(cells: Vector2i, cell_size: int) -> void:
	@warning_ignore("integer_division")
	_cell = clampi(cell_size, 1, maxi(MAX_SIDE / maxi(maxi(cells.x, cells.y), 1), 1))
	var size := (cells * _cell).maxi(1)
	_image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)


## Returns a picture of [param layout], in which a cell is [param cell_size] pixels wide. What is
## not in any room is [param outside].
static func render(layout: DungeonLayout, cell_size := 3, outside := OUTSIDE) -> Image:
	var diagram := new(Vector2i(layout.width, layout.height), cell_size)
	diagram._image.fill(outside)
	var rows := layout.text.split("\n", false)
	for room: Dictionary in layout.rooms:
		diagram._draw_tiles(rows, room["rect"], color_of(layout, room))
	diagram._draw_marks(layout)
	return diagram._image


## Like [method render], but with only the doors, the items and the other marks.
static func render_marks(layout: DungeonLayout, cell_size := 3) -> Image:
	var diagram := new(Vector2i(layout.width, layout.height), cell_size)
	diagram._draw_marks(layout)
	return diagram._image


## Returns a picture of one room, from the text of a DungeonTemplate.
static func render_text(text: String, cell_size := 8) -> Image:
	var rows := text.split("\n", false)
	var cells := Vector2i(rows[0].length() if rows else 0, rows.size())
	var diagram := new(cells, cell_size)
	diagram._draw_tiles(rows, Rect2i(Vector2i.ZERO, cells), FIRST_REGION)
	return diagram._image


static func color_of(layout: DungeonLayout, room: Dictionary) -> Color:
	var needs := Array(room.get("needs", []))
	return DungeonColors.of_item(layout, needs[-1]) if needs else FIRST_REGION


## Returns the colour of each region by its title, in the order in which the player gets there.
static func regions_of(layout: DungeonLayout) -> Dictionary[String, Color]:
	var regions: Dictionary[String, Color] = {"needs nothing": FIRST_REGION}
	for item: Dictionary in layout.items:
		var title: String = ("also " if regions.size() > 1 else "needs ") + item["id"]
		regions[title] = DungeonColors.of_item(layout, item["id"])
	return regions


func _draw_tiles(rows: PackedStringArray, area: Rect2i, region: Color) -> void:
	var wall := region.lerp(OUTSIDE, 0.45)
	_fill(area, region.lerp(OUTSIDE, 0.84))
	var run := RegEx.create_from_string(r"#+|=+|\^+|D+|[H/\\ep*]")
	for y: int in range(area.position.y, area.end.y):
		for found: RegExMatch in run.search_all(rows[y].substr(area.position.x, area.size.x)):
			var symbol := found.get_string()[0]
			var cells := Rect2(
				area.position.x + found.get_start(), y, found.get_string().length(), 1
			)
			match symbol:
				"#":
					_fill(cells, wall)
				"=":
					_fill(cells.grow_side(SIDE_BOTTOM, -0.6), TILE_COLORS[symbol])
				"^":
					_fill(cells.grow_side(SIDE_TOP, -0.4), TILE_COLORS[symbol])
				"H":
					_fill(cells.grow_individual(-0.25, 0.0, -0.25, 0.0), TILE_COLORS[symbol])
				"/", "\\":
					_fill(cells.grow_side(SIDE_TOP, -0.5), wall)
					_fill(cells.grow_side(SIDE_LEFT if symbol == "/" else SIDE_RIGHT, -0.5), wall)
				_:
					_fill(cells, MARKER_COLORS[symbol])


func _draw_marks(layout: DungeonLayout) -> void:
	for door: Dictionary in layout.doors:
		var rect := Rect2(door["rect"])
		match door["kind"]:
			"locked":
				_draw_badge(rect.grow(0.5), DungeonColors.of_item(layout, door["key"]))
			"shortcut":
				_draw_badge(rect, DungeonColors.SHORTCUT)
			"secret":
				_fill(rect, SECRET)
				_fill(rect.grow(-0.4), OUTSIDE)
			"drop":
				for step: int in 3:
					var width := 3.0 - step
					var corner := rect.get_center() + Vector2(-width / 2.0, step * 0.7 - 1.0)
					_fill(Rect2(corner, Vector2(width, 0.7)), Color.WHITE)
	for things: Array in [
		[layout.enemies, LevelDiagram.ENEMY], [layout.pickups, LevelDiagram.PICKUP]
	]:
		for thing: Dictionary in things[0]:
			_fill(Rect2(thing["cell"], Vector2.ONE).grow(-0.15), things[1])
	# These must stay visible when a cell is one pixel.
	var margin := maxf(1.0, 2.0 / _cell)
	for item: Dictionary in layout.items:
		var square := Rect2(item["cell"], Vector2.ONE).grow(margin)
		_fill(square.grow(margin / 2.0), Color.WHITE)
		_fill(square, DungeonColors.of_item(layout, item["id"]))
	var exit := Rect2(layout.exit, Vector2.ONE).grow(margin)
	_draw_badge(exit, LevelDiagram.START_AND_EXIT)
	_fill(exit.grow_individual(-margin, -margin, -margin, 0.0), OUTSIDE)
	_draw_badge(Rect2(layout.start, Vector2.ONE).grow(margin), LevelDiagram.START_AND_EXIT)


func _draw_badge(cells: Rect2, color: Color) -> void:
	_fill(cells.grow(0.5), OUTSIDE)
	_fill(cells, color)


func _fill(cells: Rect2, color: Color) -> void:
	var corner := (cells.position * _cell + Vector2(0.49, 0.49)).floor()
	var size := (cells.end * _cell).round() - corner
	_image.fill_rect(Rect2i(corner, size.maxf(1.0)), color)
