@tool
extends RefCounted
## Draws a simple diagram of a level: its tiles, machines, route, enemies and pickups. One unit is
## one cell.

## The rest of a longer level is left out, so that drawing it stays quick.
const MAX_COLUMNS := 600
const SKY := Color("1a1c2b")
const TILE_COLORS := {
	"#": Color("4d5573"), "=": Color("d3a068"), "^": Color("ee7b7b"), "H": Color("8a6844")
}
const ROUTE := Color("6fd3ff")
const ENEMY := Color("e879f9")
const PICKUP := Color("ffd76a")
const START_AND_EXIT := Color("8eef97")
const TRAP := Color("ff8a3d", 0.6)

var columns: int
var layout: LevelLayout

var _tile_rects: Dictionary[Rect2, Color] = {}
var _slopes: Array[PackedVector2Array] = []
var _path: PackedVector2Array


func _init(level: LevelLayout, movement: MovementProfile) -> void:
	layout = level
	columns = mini(level.width, MAX_COLUMNS)
	_path = _route_points(movement)
	var run := RegEx.create_from_string(r"#+|=+|\^+|H|/|\\")
	var rows := level.to_text().split("\n", false)
	for y: int in rows.size():
		for found: RegExMatch in run.search_all(rows[y].left(columns)):
			var symbol := found.get_string()[0]
			var area := Rect2(found.get_start(), y, found.get_string().length(), 1)
			_add_tiles(symbol, area)


func draw_tiles(canvas: CanvasItem) -> void:
	for area: Rect2 in _tile_rects:
		canvas.draw_rect(area, _tile_rects[area])
	for slope: PackedVector2Array in _slopes:
		canvas.draw_colored_polygon(slope, TILE_COLORS["#"])


## [param line_width] is the route's width, in cells.
func draw_marks(canvas: CanvasItem, line_width: float) -> void:
	for trap: Dictionary in layout.traps:
		canvas.draw_rect(Rect2(trap["cell"], Vector2(trap["width"], trap["height"])), TRAP)
	for mover: Dictionary in layout.movers:
		var platform := Rect2(mover["from"], Vector2(mover["width"], 0.4))
		canvas.draw_rect(
			platform.merge(Rect2(mover["to"], platform.size)), Color(TILE_COLORS["="], 0.3)
		)
		canvas.draw_rect(platform, TILE_COLORS["="])
	if _path.size() > 1:
		canvas.draw_polyline(_path, ROUTE, line_width)
	var radius := maxf(0.35, 2.0 * line_width)
	for things: Array in [[layout.enemies, ENEMY], [layout.pickups, PICKUP]]:
		for thing: Dictionary in things[0]:
			if thing["cell"].x < columns:
				canvas.draw_circle(Vector2(thing["cell"]) + Vector2(0.5, 0.5), radius, things[1])
	for end: Vector2i in [layout.start, layout.exit]:
		canvas.draw_rect(
			Rect2(end, Vector2.ONE).grow(line_width), START_AND_EXIT, false, line_width
		)


func _add_tiles(symbol: String, area: Rect2) -> void:
	match symbol:
		"/", "\\":
			var top := area.position + Vector2(int(symbol == "/"), 0)
			_slopes.append(PackedVector2Array([top, area.end, area.position + Vector2.DOWN]))
		"=":
			_tile_rects[area.grow_side(SIDE_BOTTOM, -0.6)] = TILE_COLORS[symbol]
		"H":
			_tile_rects[area.grow_individual(-0.25, 0.0, -0.25, 0.0)] = TILE_COLORS[symbol]
		_:
			_tile_rects[area] = TILE_COLORS[symbol]


## Returns the points that the centre of the body passes along the route, in cells.
func _route_points(movement: MovementProfile) -> PackedVector2Array:
	var right := columns * movement.tile_size
	var moves := layout.route.filter(func(move: Dictionary) -> bool: return move["from"].x <= right)
	var geometry := LevelGeometry.from_layout(layout, movement.tile_size) if moves else null
	var navigation := PlatformerNavigation.create(geometry, movement) if geometry else null
	var feet := navigation.get_route_line(moves) if navigation else PackedVector2Array()
	var lift := Transform2D(0.0, Vector2(0, -movement.body_size.y / 2.0))
	return lift.scaled(Vector2.ONE / movement.tile_size) * feet
