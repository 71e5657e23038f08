class_name SweeperArm
extends Hazard
## The rotating arm of Sweeper. Hits are tested with angles and not with rectangles. That treats all
## lanes alike, and a fast arm cannot pass through a runner between two ticks.

## A change of speed has been announced, or is over.
signal change_announced(change: Change)

enum Change { FASTER, SLOWER, REVERSE, NONE }

## `angle` is in radians and is never wrapped. `speed` is in radians a second.
var angle := 0.0
var speed := 0.0
var change := Change.NONE
## The speed that `change` goes to.
var next_speed := 0.0

var _angle_before := 0.0
var _runners_moved := 0.0
var _change_ends := 0.0

@onready var _game: Sweeper = stage


## Moves the arm to where it is at `time`. The runners have moved by the angle `runners_moved`.
func turn(time: float, runners_moved: float) -> void:
	_angle_before = angle
	_runners_moved = runners_moved
	angle = _game.tuning.arm.angle(_game.round_seed, time)
	speed = _game.tuning.arm.speed(_game.round_seed, time)
	position = SweeperRing.floor_at(angle)
	if change != Change.NONE and time >= _change_ends:
		change = Change.NONE
		change_announced.emit(change)
	elif change == Change.NONE and time > _game.tuning.arm.change_seconds:
		_look_ahead(time)


## A rectangle around the part of the ring that the arm has swept in this tick.
func area() -> Rect2:
	var swept := _swept()
	var box := Rect2(position, Vector2.ZERO)
	for edge: float in [swept.x, swept.y]:
		box = box.expand(SweeperRing.floor_at(edge))
	return box.grow(1.0).grow_side(SIDE_TOP, _game.tuning.clearance)


func touches(runner: Runner) -> bool:
	return is_at(runner) and _game.height_of(runner) < _game.tuning.clearance


## Whether the arm is at the runner's angle, whatever the runner's height.
func is_at(runner: Runner) -> bool:
	var swept := _swept()
	return fposmod(_game.angle_of(runner) - swept.x, TAU) <= swept.y - swept.x


## The angle that the arm will gain on the runners in `seconds`. It is negative if the arm turns
## against them.
func gain_in(seconds: float) -> float:
	var then := _game.machine_time(seconds)
	var run := _game.tuning.run_speed * (then - _game.machine_time())
	return _game.tuning.arm.angle(_game.round_seed, then) - angle - run


## The seconds until the arm reaches the runner, or `INF` if that is more than `horizon`.
func arrival_at(runner: Runner, horizon: float) -> float:
	const STEP := 2.0 * RoundClock.TICK
	var ahead := fposmod(_game.angle_of(runner) - angle, TAU)
	for step: int in range(1, ceili(horizon / STEP) + 1):
		var gain := gain_in(step * STEP)
		if gain + _game.tuning.reach >= ahead or gain - _game.tuning.reach <= ahead - TAU:
			return step * STEP
	return INF


# The first and last angle that it swept in this tick, allowing for the runners' own movement.
func _swept() -> Vector2:
	var from := _angle_before + _runners_moved
	var reach := _game.tuning.reach
	return Vector2(minf(from, angle) - reach, maxf(from, angle) + reach)


func _look_ahead(time: float) -> void:
	var tuning := _game.tuning
	var next := tuning.arm.next_change(_game.round_seed, time)
	if next["time"] - time > tuning.warning_seconds:
		return
	next_speed = next["speed"]
	if next_speed * speed < 0.0:
		change = Change.REVERSE
	elif absf(next_speed - speed) > tuning.notable_change:
		change = Change.FASTER if absf(next_speed) > absf(speed) else Change.SLOWER
	else:
		return
	_change_ends = next["time"] + tuning.arm.change_seconds / 2.0
	change_announced.emit(change)
