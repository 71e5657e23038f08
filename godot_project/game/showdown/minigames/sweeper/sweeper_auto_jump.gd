class_name SweeperAutoJump
extends RefCounted
## Makes a runner jump over the arm by itself, only for show. It is used for runners that another
## machine owns, and for the winner after play.
##
## The message about a remote jump arrives after the arm has passed. So the runner is always shown
## clearing the arm, and staggers afterwards if its owner reports a hit. Jumps made while the arm is
## far away are shown when their messages arrive.

const LEAD := 0.22
## A short jump takes this long, so none is started if the arm will need another one sooner.
const HOP_SECONDS := 0.4
## A jump that is reported within this many ticks of an automatic one is taken to be the same jump.
const SAME_JUMP_TICKS := 40
## Below this many radians a second, the arm counts as slow.
const SLOW := 6.0

var jump: SweeperJump

var _runner: Runner
var _arm: SweeperArm
var _reported_jumps := 0
var _cleared_at := -RoundClock.NEVER
var _is_held := false


func _init(runner: Runner, arm: SweeperArm) -> void:
	_runner = runner
	_arm = arm
	jump = SweeperJump.new(runner.profile, 0.0)


## `jumps` is how many jumps the runner's owner has reported.
func step(jumps: int) -> void:
	var tick := _runner.clock.tick
	var arrival := _arm.arrival_at(_runner, HOP_SECONDS + LEAD)
	var has_jumped := jumps != _reported_jumps and tick > _cleared_at + SAME_JUMP_TICKS
	_reported_jumps = jumps
	if not jump.can_jump():
		# A slow arm may be changing direction under the runner, so the jump is held for longer.
		var is_far := arrival > LEAD / 2.0 or absf(_arm.speed) < SLOW
		_is_held = _is_held and arrival < HOP_SECONDS and is_far
	elif _is_held:
		_is_held = false
	elif arrival <= LEAD:
		_is_held = true
		_cleared_at = tick
	else:
		_is_held = has_jumped and arrival == INF
	jump.step(_is_held)
