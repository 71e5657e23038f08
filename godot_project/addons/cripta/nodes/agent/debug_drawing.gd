extends Node2D
## Draws where the body of a [PlatformerAgent] can go, and what it is about to do.

const LEDGE_COLOR := Color("6fe08a")
const JUMP_COLOR := Color(0.55, 0.65, 0.95, 0.45)
const PLAN_COLOR := Color("ffd24a")
## The ledges and jumps are looked up again after this many seconds, as the level may have changed.
const REFRESH_SECONDS := 0.5

var _body: CharacterBody2D
var _pilot: PlatformerPilot
var _ledges: Array[PackedVector2Array] = []
var _jumps: Array[PackedVector2Array] = []
var _age := INF


func _init(body: CharacterBody2D, pilot: PlatformerPilot) -> void:
	_body = body
	_pilot = pilot
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _process(delta: float) -> void:
	_age += delta
	if _age > REFRESH_SECONDS and _body.is_on_floor() and _pilot.navigation:
		_age = 0.0
		var feet := _body.global_transform * _pilot.feet
		_ledges = _pilot.navigation.get_ledges(feet)
		_jumps = _pilot.navigation.get_jumps(feet)
	queue_redraw()


func _draw() -> void:
	for line: PackedVector2Array in _jumps:
		draw_polyline(line, JUMP_COLOR)
	for line: PackedVector2Array in _ledges:
		draw_polyline(line, LEDGE_COLOR, 2.0)
	for move: Dictionary in _pilot.get_moves():
		draw_dashed_line(move.from, move.to, PLAN_COLOR, 2.0, 4.0)
		draw_circle(move.to, 3.0, PLAN_COLOR)
