class_name RoomTemplate
extends RefCounted
## The design of one dungeon room, from `rooms.json`. Openings to other rooms are cut into it. They
## are at the same positions in every room, so any two rooms fit together.
##
## Its rows use a level's symbols `# = ^ .`, and also `-` for a platform that exists only if the
## roof is open. Letters mark empty cells: `a` is the anchor (a safe place to stand), `c` is for a
## chest, `e` for an enemy, and `x` for the crypt's entrance.

const PATH := "res://datos/rooms.json"
const SIZE := Vector2i(30, 17)
const SIDES: Dictionary[String, Vector2i] = {
	"left": Vector2i.LEFT, "right": Vector2i.RIGHT, "up": Vector2i.UP, "down": Vector2i.DOWN
}
const OPENINGS: Dictionary[Vector2i, Rect2i] = {
	Vector2i.LEFT: Rect2i(0, 11, 1, 4),
	Vector2i.RIGHT: Rect2i(29, 11, 1, 4),
	Vector2i.UP: Rect2i(12, 0, 6, 4),
	Vector2i.DOWN: Rect2i(12, 15, 6, 2),
}
## The platforms for climbing through a vertical opening. The gaps beside them are the way down.
const RUNGS: Dictionary[Vector2i, Array] = {
	Vector2i.UP: [Rect2i(14, 1, 2, 1), Rect2i(12, 4, 6, 1)],
	Vector2i.DOWN: [Rect2i(14, 15, 2, 1)],
}
const ANCHOR := "a"
const CHEST := "c"
const ENEMY := "e"
const ENTRANCE := "x"
## The fewest tiles between an enemy and an opening.
const ENEMY_DISTANCE := 5

var id: String
## The sides that may be opened.
var sides: Array[Vector2i] = []

var _rows: PackedStringArray


## Returns every template, each followed by its mirror image.
static func load_all() -> Array[RoomTemplate]:
	var templates: Array[RoomTemplate] = []
	var file: JSON = load(PATH)
	for room: Dictionary in file.data["rooms"]:
		templates.append_array([RoomTemplate.new(room, false), RoomTemplate.new(room, true)])
	return templates


func _init(room: Dictionary, is_mirrored: bool) -> void:
	id = room["id"]
	for row: String in room["rows"]:
		_rows.append(row.reverse() if is_mirrored else row)
	for side: String in room["sides"]:
		sides.append(SIDES[side] * Vector2i(-1 if is_mirrored else 1, 1))


func allows(openings: Array[Vector2i]) -> bool:
	return openings.all(func(side: Vector2i) -> bool: return side in sides)


## Returns the cells that have a symbol.
func find(symbol: String) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for row: int in SIZE.y:
		var column := _rows[row].find(symbol)
		while column >= 0:
			cells.append(Vector2i(column, row))
			column = _rows[row].find(symbol, column + 1)
	return cells


## Returns the enemies' cells that are far enough from these openings.
func enemy_cells(openings: Array[Vector2i]) -> Array[Vector2i]:
	var cells := find(ENEMY)
	for side: Vector2i in openings:
		var near := OPENINGS[side].grow(ENEMY_DISTANCE - 1)
		cells = cells.filter(func(cell: Vector2i) -> bool: return not near.has_point(cell))
	return cells


## Returns its tiles with these sides opened, as rows of level text.
func cut(openings: Array[Vector2i]) -> PackedStringArray:
	var rows := PackedStringArray()
	for row: String in _rows:
		var tiles := row.replace_chars(ANCHOR + CHEST + ENEMY + ENTRANCE, Ground.Cell.AIR)
		rows.append(tiles.replace("-", Ground.PLATFORM if Vector2i.UP in openings else "."))
	for side: Vector2i in openings:
		fill(rows, OPENINGS[side], ".")
		for rung: Rect2i in RUNGS.get(side, []):
			fill(rows, rung, Ground.PLATFORM)
	return rows


## Writes a symbol over an area of a level's rows.
static func fill(rows: PackedStringArray, area: Rect2i, symbol: String) -> void:
	for row: int in range(area.position.y, area.end.y):
		var line := rows[row]
		rows[row] = (
			line.left(area.position.x) + symbol.repeat(area.size.x) + line.substr(area.end.x)
		)
