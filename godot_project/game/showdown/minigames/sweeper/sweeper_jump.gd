class_name SweeperJump
extends RefCounted
## The vertical movement of one runner in Sweeper. It uses the game's normal jump.

## In pixels.
var height := 0.0
## How many jumps the runner has started.
var count := 0

var _movement := MovementState.new()
var _speed := 0.0
var _recovery_ticks := 0
var _recovery_left := 0
var _stagger_ticks := 0


func _init(profile: MovementProfile, recovery: float) -> void:
	_movement.profile = profile
	_recovery_ticks = RoundClock.ticks_in(recovery)


func step(is_held: bool) -> void:
	_recovery_left -= 1
	_stagger_ticks -= 1
	var was_up := height > 0.0
	_speed = _movement.step(Vector2(0, _speed), can_jump(), 0.0, is_held).y
	height = maxf(height - _speed * RoundClock.TICK, 0.0)
	if height == 0.0:
		_speed = 0.0
		_recovery_left = _recovery_ticks if was_up else _recovery_left
	elif not was_up:
		count += 1


## Throws the runner up at `speed` after a hit, and stops it from jumping for `seconds`.
func trip(speed: float, seconds: float) -> void:
	_speed = speed
	_stagger_ticks = RoundClock.ticks_in(seconds)


func can_jump() -> bool:
	return height == 0.0 and _recovery_left <= 0 and _stagger_ticks <= 0


func pose() -> RunnerFigure.Pose:
	if _stagger_ticks > 0:
		return RunnerFigure.Pose.HURT
	if height > 0.0:
		return RunnerFigure.Pose.JUMP if _speed < 0.0 else RunnerFigure.Pose.FALL
	return RunnerFigure.Pose.CROUCH if _recovery_left > 0 else RunnerFigure.Pose.RUN
