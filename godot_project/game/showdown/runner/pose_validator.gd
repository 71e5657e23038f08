class_name PoseValidator
extends RefCounted
## Checks the poses that another machine reports for its runner. A barge hurts rivals, so a barge
## that lasts too long or comes too soon is shown as running.

## Playback changes speed and can stall, so an honest barge can seem longer or sooner by this
## factor.
const TOLERANCE := 1.5
const NOT_IN_PLAY: Array[RunnerFigure.Pose] = [
	RunnerFigure.Pose.OUT, RunnerFigure.Pose.CHEER, RunnerFigure.Pose.SULK
]

var _barge_ticks := 0
var _cooldown_ticks := 0
var _barged_at := -RoundClock.NEVER
var _is_barge_valid := false
var _last_reported := RunnerFigure.Pose.IDLE


func _init(rules: ShowdownRules, has_barging: bool) -> void:
	if has_barging:
		_barge_ticks = RoundClock.ticks_in(rules.barge_seconds * TOLERANCE)
		_cooldown_ticks = RoundClock.ticks_in(rules.barge_cooldown / TOLERANCE)


## Returns the pose to show at this machine's `tick`.
func validate(reported: RunnerFigure.Pose, tick: int) -> RunnerFigure.Pose:
	var is_new := reported != _last_reported
	_last_reported = reported
	if reported != RunnerFigure.Pose.BARGE:
		return RunnerFigure.Pose.IDLE if reported in NOT_IN_PLAY else reported
	if is_new:
		_is_barge_valid = tick >= _barged_at + _cooldown_ticks
		if _is_barge_valid:
			_barged_at = tick
	return (
		reported if _is_barge_valid and tick < _barged_at + _barge_ticks else RunnerFigure.Pose.RUN
	)
