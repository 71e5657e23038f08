class_name PoseCheck
extends RefCounted
## Lets through only the poses that another machine's runner could be in. A barge hurts rivals, so
## it is held to its length and its cooldown.

## Playback runs fast and slow, and stalls, so a true barge can seem this much longer or sooner.
const LEEWAY := 1.5
const NOT_IN_PLAY: Array[RunnerFigure.Pose] = [
	RunnerFigure.Pose.OUT, RunnerFigure.Pose.CHEER, RunnerFigure.Pose.SULK
]

var _barge_ticks := 0
var _rest_ticks := 0
var _barged_at := -RoundManager.NEVER
var _is_believed := false
var _said_before := RunnerFigure.Pose.IDLE


func _init(rules: ShowdownRules, has_barging: bool) -> void:
	if has_barging:
		_barge_ticks = RoundClock.ticks_in(rules.barge_seconds * LEEWAY)
		_rest_ticks = RoundClock.ticks_in(rules.barge_cooldown / LEEWAY)


## The pose to show at this machine's `tick`.
func believe(said: RunnerFigure.Pose, tick: int) -> RunnerFigure.Pose:
	var is_new := said != _said_before
	_said_before = said
	if said != RunnerFigure.Pose.BARGE:
		return RunnerFigure.Pose.IDLE if said in NOT_IN_PLAY else said
	if is_new:
		_is_believed = tick >= _barged_at + _rest_ticks
		if _is_believed:
			_barged_at = tick
	return said if _is_believed and tick < _barged_at + _barge_ticks else RunnerFigure.Pose.RUN
