@tool
extends Node2D
## Draws a route of a map's check over one room. It is an internal child, so it is never saved.

const CheckOverlay := preload("../level/check_overlay.gd")
const LevelDiagram := preload("../../nodes/level_preview/level_diagram.gd")
const MapChecks := preload("../../validate/map_checks.gd")

## Sizes are in pixels of the screen, so they suit a room of any scale.
const WIDTH := 3.0
const FONT_SIZE := 16

var _route: Array
var _finding: Dictionary
var _zoom := 1.0


## [param origin] is that of the room in the map. [param finding] may be empty.
func _init(origin: Vector2, route: Array, finding: Dictionary) -> void:
	_route = route
	_finding = finding
	top_level = true
	position = -origin
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _process(_delta: float) -> void:
	var zoom := get_viewport_transform().get_scale().x
	if zoom != _zoom:
		_zoom = zoom
		queue_redraw()


func _draw() -> void:
	for leg: Dictionary in _route:
		if leg.line.size() > 1:
			draw_polyline(leg.line, LevelDiagram.ROUTE, WIDTH / _zoom)
	if _route:
		_draw_mark(_route[0].line[0], "Start", LevelDiagram.START_AND_EXIT)
	for leg: Dictionary in _route:
		if leg.takes or leg.door:
			_draw_mark(leg.line[-1], leg.takes + leg.door, CheckOverlay.REACHED_COLOR)
	if _finding:
		var color := CheckOverlay.STUCK_COLOR if _finding.is_certain else CheckOverlay.DOUBT_COLOR
		if _route:
			var end: Vector2 = _route[-1].line[-1]
			draw_dashed_line(end, _finding.position, color, WIDTH / _zoom, 3.0 * WIDTH / _zoom)
		_draw_mark(_finding.position, MapChecks.title_of(_finding).capitalize(), color, 2.0)


# The words are `lines` lines above the point.
func _draw_mark(point: Vector2, words: String, color: Color, lines := 1.0) -> void:
	draw_set_transform(point, 0.0, Vector2.ONE / _zoom)
	draw_circle(Vector2.ZERO, 2.0 * WIDTH, color)
	var font := ThemeDB.fallback_font
	var at := Vector2(-200, -lines * FONT_SIZE)
	var middle := HORIZONTAL_ALIGNMENT_CENTER
	draw_string_outline(font, at, words, middle, 400, FONT_SIZE, 6, Color.BLACK)
	draw_string(font, at, words, middle, 400, FONT_SIZE, color)
	draw_set_transform(Vector2.ZERO)
