@tool
extends RefCounted
## Checks whether a hand-made layer can be finished. [method run] may be called on another thread.

enum Answer { UNKNOWN, YES, NO }

const LayerReader := preload("../../nodes/level/layer_reader.gd")
const LevelDiagram := preload("../../nodes/level_preview/level_diagram.gd")

var answer := Answer.UNKNOWN
## The answer in words.
var verdict := "This cannot be judged yet."
## What could not be read, or was assumed.
var notes: Array[String] = []
## These four are in the layer's cells: the tiles that could not be read, the exit, the place
## nearest to the exit where the player can stand, and a path to that place if simple jumps reach
## it.
var unclear_cells: Array[Vector2i] = []
var exit: Vector2i
var furthest: Vector2i
var path: PackedVector2Array

var _text: String
var _origin: Vector2i
var _generator := LevelGenerator.new()


## It copies everything that it needs, so the user may edit the layer while the check runs.
func _init(layer: TileMapLayer, profile: MovementProfile) -> void:
	var read := LayerReader.read(layer)
	_text = read["text"]
	_origin = read["origin"]
	notes = read["problems"]
	unclear_cells = read["unclear_cells"]
	if _text.is_empty():
		return
	var movement: MovementProfile = profile.duplicate() if profile else MovementProfile.new()
	var side := layer.tile_set.tile_size.x
	if side != movement.tile_size:
		notes.append(
			"Judged with tiles of %d px, not the profile's %d." % [side, movement.tile_size]
		)
	if not layer.global_transform.get_scale().is_equal_approx(Vector2.ONE) or layer.global_rotation:
		notes.append("Judged as if the layer were neither scaled nor rotated.")
	movement.tile_size = side
	_generator.movement = movement


func run() -> void:
	if _text.is_empty():
		return
	var result := _generator.check(_text)
	if result["error"]:
		verdict = "No answer: %s" % result["error"]
		return
	var layout := LevelLayout.from_text(_text)
	exit = layout.exit + _origin
	furthest = result["furthest"] + _origin
	answer = Answer.YES if result["completable"] else Answer.NO
	verdict = "No. The player gets as far as cell %s; the exit is at %s." % [furthest, exit]
	if answer == Answer.YES:
		verdict = "Yes, it can be finished."
	if unclear_cells:
		verdict += " That may be wrong, because of the tiles marked in yellow."
	_find_path(layout, result["furthest"])
	if answer == Answer.YES and path.is_empty():
		notes.append("No way of plain leaps was found to draw, so it may be very tight.")


func _find_path(layout: LevelLayout, goal: Vector2i) -> void:
	if (
		layout.symbol_at(goal) not in [".", "E"]
		or not Rect2i(0, 0, layout.width, layout.height).has_point(goal)
	):
		return
	var rows := _text.replace("E", ".").split("\n", false)
	rows[goal.y] = rows[goal.y].left(goal.x) + "E" + rows[goal.y].substr(goal.x + 1)
	var movement := _generator.movement
	var floor_cell := layout.start
	while floor_cell.y < layout.height and layout.symbol_at(floor_cell + Vector2i.DOWN) not in "#=":
		floor_cell.y += 1
	var feet := (Vector2(floor_cell) + Vector2(0.5, 1.0)) * movement.tile_size
	var route := LevelLayout.from_text("\n".join(rows)).route_from(feet, movement)
	path = Transform2D(0.0, _origin) * LevelDiagram.route_points(route, movement, layout.width)
