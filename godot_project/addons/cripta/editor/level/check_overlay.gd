@tool
extends Node2D
## Draws the result of "Can this be finished?" over the scene. It is an internal child, so it is
## never saved.

const SceneCheck := preload("../../validate/scene_check.gd")
const LevelDiagram := preload("../../nodes/level_preview/level_diagram.gd")

const STUCK_COLOR := Color("ff5f5f")
const DOUBT_COLOR := Color("ffdd65")
const REACHED_COLOR := Color("8eef97")
const JUMP_COLOR := Color(REACHED_COLOR, 0.35)

var _check: SceneCheck
## The outlines of the shapes whose doubts the verdict names.
var _doubted: Array[Rect2] = []
## The width of a line, in the level's pixels.
var _width: float


func _init(check: SceneCheck) -> void:
	_check = check
	_width = check.profile.body_size.y / 10.0
	top_level = true
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	for shape: Dictionary in check.geometry.get_shapes():
		if shape.get("doubt", "") in check.doubts:
			_doubted.append(SceneCheck.bounds_of(shape))


func _draw() -> void:
	for area: Rect2 in _doubted:
		draw_rect(area, Color(DOUBT_COLOR, 0.15))
		draw_rect(area, DOUBT_COLOR, false, _width)
	_draw_lines(_check.jumps, JUMP_COLOR, _width / 3.0)
	_draw_lines(_check.ledges, REACHED_COLOR, _width * 1.5)
	var lift := Transform2D(0.0, Vector2(0.0, -_check.profile.body_size.y / 2.0))
	_draw_lines([lift * _check.route_line], LevelDiagram.ROUTE, _width)
	draw_rect(_body_at(_check.from), LevelDiagram.START_AND_EXIT, false, _width)
	draw_rect(_body_at(_check.to), LevelDiagram.START_AND_EXIT, false, _width)
	if _check.verdict != "yes":
		_draw_furthest(STUCK_COLOR if _check.verdict == "no" else DOUBT_COLOR)


func _draw_furthest(color: Color) -> void:
	var body := _body_at(_check.furthest)
	draw_rect(body, Color(color, 0.35))
	draw_rect(body, color, false, _width)
	draw_dashed_line(
		body.get_center(), _body_at(_check.to).get_center(), color, _width, _width * 4.0
	)
	draw_set_transform(
		Vector2(body.get_center().x, body.position.y), 0.0, Vector2.ONE * _width / 5.0
	)
	var font := ThemeDB.fallback_font
	var words := "Gets this far"
	var at := Vector2(-200, -24)
	draw_string_outline(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, 10, Color.BLACK)
	draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, 400, 32, color)


func _draw_lines(lines: Array, color: Color, width: float) -> void:
	for line: PackedVector2Array in lines:
		if line.size() > 1:
			draw_polyline(line, color, width)


func _body_at(feet: Vector2) -> Rect2:
	var size: Vector2 = _check.profile.body_size
	return Rect2(feet - Vector2(size.x / 2.0, size.y), size)
