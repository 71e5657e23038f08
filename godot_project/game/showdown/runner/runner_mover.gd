class_name RunnerMover
extends Node
## Moves its parent `Runner` from the player's controls: running, jumping, braking, barging and
## being knocked back. It also records the movement that the fuse needs to know about.

## How far the runner moved to the right in the last tick, and how much of that came from belts and
## knockback.
var moved := 0.0
var carried := 0.0

var _stagger_ticks := 0
var _push := 0.0
var _barge_ticks := 0
var _barge_cooldown_ticks := 0
var _is_braking := false
var _is_dropping := false

@onready var _runner: Runner = get_parent()
@onready var _rules := _runner.rules


func move(controls: Controls, before: Controls, belt: float) -> void:
	var runner := _runner
	_stagger_ticks -= 1
	_barge_ticks -= 1
	_barge_cooldown_ticks -= 1
	var stick := 0.0 if is_staggered() else _pace(controls.move)
	if stick != 0.0 and _barge_ticks <= 0:
		runner.facing = signf(stick)
	if controls.dodge and not before.dodge and can_barge():
		_barge_ticks = RoundClock.ticks_in(_rules.barge_seconds)
		_barge_cooldown_ticks = RoundClock.ticks_in(_rules.barge_cooldown)
	_drop_if_asked(controls, before)
	_is_braking = controls.down and runner.is_on_floor() and _barge_ticks <= 0
	var jumps := controls.jump and not is_staggered() and not _is_dropping
	runner.steer(0.0 if _is_braking else stick, jumps)
	if _barge_ticks > 0:
		runner.velocity.x = runner.facing * _rules.barge_speed
	var own_speed := runner.velocity.x
	var drift := belt + (_push if is_staggered() else 0.0)
	var from := runner.position.x
	runner.velocity.x += drift
	runner.slide()
	runner.velocity.x = 0.0 if runner.is_on_wall() else own_speed
	moved = runner.position.x - from
	carried = moved if is_staggered() else drift * RoundClock.TICK
	runner.pose = _pose(stick)


func stagger(away: float) -> void:
	_stagger_ticks = RoundClock.ticks_in(_rules.stagger) + 1
	_barge_ticks = 0
	_push = away * _rules.knockback.x
	if away != 0.0:
		_runner.velocity.y = _rules.knockback.y
	_runner.pose = RunnerFigure.Pose.HURT


func is_staggered() -> bool:
	return _stagger_ticks > 0


func can_barge() -> bool:
	var is_ready := _barge_cooldown_ticks <= 0 and not is_staggered() and _runner.is_on_floor()
	return is_ready and _runner.spec.has_barging


# Generated levels assume jumps at full speed. So any tilt that stops the fuse gives full speed.
func _pace(tilt: float) -> float:
	return signf(tilt) if absf(tilt) >= _runner.fuse.stick_threshold else tilt


func _drop_if_asked(controls: Controls, before: Controls) -> void:
	_is_dropping = _is_dropping and controls.jump
	if controls.down and controls.jump and not before.jump and _runner.is_on_floor():
		var ground := _runner.field.ground
		var below := ground.cell_at(_runner.position + Vector2.DOWN)
		if ground.kind_at(below.x, below.y) == Ground.Cell.PLATFORM:
			_is_dropping = true
			_runner.position.y += 2.0


func _pose(stick: float) -> RunnerFigure.Pose:
	if is_staggered():
		return RunnerFigure.Pose.HURT
	if _barge_ticks > 0:
		return RunnerFigure.Pose.BARGE
	if not _runner.is_on_floor() and _runner.velocity.y != 0.0:
		return RunnerFigure.Pose.JUMP if _runner.velocity.y < 0.0 else RunnerFigure.Pose.FALL
	if _is_braking:
		return RunnerFigure.Pose.CROUCH
	return RunnerFigure.Pose.IDLE if stick == 0.0 else RunnerFigure.Pose.RUN
