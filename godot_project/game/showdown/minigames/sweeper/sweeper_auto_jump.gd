class_name SweeperAutoJump
extends RefCounted
## Jumps for the picture of a runner whom another machine owns, and for a winner.
##
## Word of a jump comes too late to show it clearing the arm. So he is shown to clear it, and to
## reel afterwards if his owner says that he did not. Jumps at thin air are shown as they are heard.

const LEAD := 0.22
## A hop takes this long, so one begun with the arm any nearer would not be over in time.
const HOP_SECONDS := 0.4
## A jump that is heard of within this many ticks is the one that has been shown.
const SAME_JUMP_TICKS := 40
## In radians a second.
const SLOW := 6.0

var leap: SweeperJump

var _runner: Runner
var _arm: SweeperArm
var _heard := 0
var _cleared_at := -RoundClock.NEVER
var _is_held := false


func _init(runner: Runner, arm: SweeperArm) -> void:
	_runner = runner
	_arm = arm
	leap = SweeperJump.new(runner.profile, 0.0)


## `jumps` is his owner's count.
func step(jumps: int) -> void:
	var tick := _runner.clock.tick
	var arrival := _arm.arrival_at(_runner, HOP_SECONDS + LEAD)
	var has_jumped := jumps != _heard and tick > _cleared_at + SAME_JUMP_TICKS
	_heard = jumps
	if not leap.can_jump():
		# An arm that is turning round may linger under him.
		var is_far := arrival > LEAD / 2.0 or absf(_arm.speed) < SLOW
		_is_held = _is_held and arrival < HOP_SECONDS and is_far
	elif _is_held:
		_is_held = false
	elif arrival <= LEAD:
		_is_held = true
		_cleared_at = tick
	else:
		_is_held = has_jumped and arrival == INF
	leap.step(_is_held)
