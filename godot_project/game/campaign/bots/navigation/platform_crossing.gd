class_name PlatformCrossing
extends MachineCrossing
## Steers a bot across a moving platform: it waits for it, gets on, and gets off at the far end.

var _index: int
var _width: float
var _dwell: int
var _half_period: int


func _init(ground: Ground, ledges: LedgeMap, movement: MovementProfile, mover_index: int) -> void:
	var mover := ground.layout.movers[mover_index]
	var near := ledges.of_cell(mover["from"] + Vector2i.LEFT)
	var far := ledges.of_cell(mover["to"] + Vector2i(mover["width"], 0))
	super(near, far, movement, ground)
	_index = mover_index
	_width = mover["width"] * Ground.TILE
	_dwell = mover["dwell"]
	_half_period = _dwell + mover["travel"]


func steer(feet: Vector2) -> float:
	var phase := _ground.tick % (2 * _half_period)
	if absf(feet.y - from.y) < 1.0 and feet.x <= from.right:
		var can_board := _has_time(feet, from.right + _half_width, phase, _dwell)
		return 1.0 if can_board else _wait_at(start_x, feet)
	var is_across := absf(feet.y - to.y) < 1.0 and feet.x >= to.left
	if is_across or _has_time(feet, to.left + _half_width, phase - _half_period, _dwell):
		return 1.0
	var corner := _ground.layout.mover_position(_index, _ground.tick) * Ground.TILE
	return _wait_at(corner.x + _width / 2.0, feet)
