class_name LeapSimulator
extends RefCounted
## Simulates a bot's leaps against the level's tiles, tick by tick, to find out which ones work. It
## assumes no air jump and no speed from before the leap.

const LONGEST_TICKS := 120
## The take-off points that are tried, in pixels before the last possible one.
const SETBACKS: Array[float] = [0.0, 6.0, 14.0, 24.0, 36.0, 50.0]
const WINDOW_STEP := 6.0
const WIDEST_WINDOW := 36.0
## A small margin, so that a body which only touches a tile does not count as inside it.
const SKIN := 0.02

var _ground: Ground
var _half_width: float
var _height: float
## These speeds and accelerations are in pixels and ticks.
var _stride: float
var _jump: float
var _rising_gravity: float
var _falling_gravity: float
var _fastest_fall: float
var _coyote_run: float


func _init(ground: Ground, movement: MovementProfile) -> void:
	var tick := 1.0 / movement.ticks_per_second
	_ground = ground
	_half_width = movement.body_size.x / 2.0 - SKIN
	_height = movement.body_size.y
	_stride = movement.run_speed * tick
	_jump = movement.jump_speed * tick
	_rising_gravity = movement.gravity * tick * tick
	_falling_gravity = _rising_gravity * movement.fall_gravity_scale
	_fastest_fall = movement.max_fall_speed * tick if movement.max_fall_speed > 0.0 else INF
	_coyote_run = movement.run_speed * movement.coyote_time


## Estimates how far an unobstructed jump goes before it is `drop` pixels below its start. Returns
## −INF if the jump cannot get that high.
func reach(drop: float) -> float:
	var rising := _jump / _rising_gravity
	var fall := _jump * (rising + 1.0) / 2.0 + drop
	return (rising + 1.0 + sqrt(2.0 * fall / _falling_gravity)) * _stride if fall > 0.0 else -INF


## Returns whether a leap works. The first call also decides how: by walking off the edge if that is
## enough, and otherwise by the latest jump that lands.
func prove(leap: Leap) -> bool:
	if not leap.is_tried:
		leap.is_tried = true
		leap.works = _try_drop(leap) or _try_jumps(leap)
	return leap.works


## Returns the middle of the range of take-off points from which a working jump lands.
func best_take_off(leap: Leap) -> float:
	if is_nan(leap.best_x):
		var room := minf(absf(leap.start_x - leap.from.end(-leap.direction)), WIDEST_WINDOW)
		var early := 0.0
		while early + WINDOW_STEP <= room:
			if not lands(leap, leap.start_x - leap.direction * (early + WINDOW_STEP)):
				break
			early += WINDOW_STEP
		var is_at_end := leap.start_x == leap.from.end(leap.direction)
		var late := _coyote_run if is_at_end and leap.from.is_open(leap.direction) else 0.0
		leap.best_x = leap.start_x - leap.direction * maxf((early - late) / 2.0, 0.0)
	return leap.best_x


## Returns whether a leap that leaves the ground at `x` ends on its ledge.
func lands(leap: Leap, x: float) -> bool:
	var feet := Vector2(x, leap.from.y - SKIN)
	var speed := -_jump if leap.is_jump else _falling_gravity
	for tick: int in LONGEST_TICKS:
		feet.x = _run(feet, leap.steer(feet) * _stride)
		var row := floori((feet.y + speed - (_height if speed < 0.0 else 0.0)) / Ground.TILE)
		var left := _ground.kind_at(floori((feet.x - _half_width) / Ground.TILE), row)
		var right := _ground.kind_at(floori((feet.x + _half_width) / Ground.TILE), row)
		if left != Ground.Cell.AIR or right != Ground.Cell.AIR:
			var top := row * Ground.TILE
			if speed >= 0.0 and feet.y <= top and (Ledge.is_floor(left) or Ledge.is_floor(right)):
				return top == leap.to.y and leap.to.distance_to(feet.x) == 0.0
			if _hurts(left) or _hurts(right):
				return false
			if speed < 0.0 and (left == Ground.Cell.SOLID or right == Ground.Cell.SOLID):
				feet.y = top + Ground.TILE + _height + SKIN
				speed = 0.0
		feet.y += speed
		if speed > 0.0 and feet.y > leap.to.y:
			return false
		speed = minf(speed + (_rising_gravity if speed < 0.0 else _falling_gravity), _fastest_fall)
	return false


func _try_drop(leap: Leap) -> bool:
	if leap.to.y <= leap.from.y or not leap.from.is_open(leap.direction):
		return false
	leap.is_jump = false
	return lands(leap, leap.from.edge(leap.direction) + leap.direction * (_half_width + SKIN))


func _try_jumps(leap: Leap) -> bool:
	leap.is_jump = true
	var farthest := reach(leap.to.y - leap.from.y)
	for setback: float in SETBACKS:
		var x := leap.start_x - leap.direction * setback
		if leap.from.distance_to(x) > 0.0 or leap.to.distance_to(x) > farthest:
			break
		if lands(leap, x):
			leap.start_x = x
			return true
	return false


## Returns the x position after a sideways step, which a wall may cut short.
func _run(feet: Vector2, step: float) -> float:
	var side := signf(step)
	var column := floori((feet.x + step + side * _half_width) / Ground.TILE)
	if column != floori((feet.x + side * _half_width) / Ground.TILE):
		var head_row := floori((feet.y - _height) / Ground.TILE)
		for row: int in range(head_row, ceili(feet.y / Ground.TILE)):
			if _ground.kind_at(column, row) == Ground.Cell.SOLID:
				var face := (column + 0.5 - side / 2.0) * Ground.TILE
				return face - side * (_half_width + 2.0 * SKIN)
	return feet.x + step


static func _hurts(kind: Ground.Cell) -> bool:
	return kind == Ground.Cell.SPIKES or kind == Ground.Cell.TRAP
