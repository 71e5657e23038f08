@tool
extends RefCounted
## Times the stun of an [EnemyAgent].
##
## A brain counts a stun from its last decision, which may be long ago. Such a brain is told of the
## stun only when it is asked again.

var seconds_left := 0.0

var _now := NAN
## The brain that was last asked, and when.
var _brain_id := 0
var _asked_at := 0.0
var _was_skipped := false
## The seconds of stun that the brain has not been told of.
var _untold := 0.0


## Logs an error in the name of [param caller] if it is not.
static func is_valid(seconds: float, caller: String) -> bool:
	if is_finite(seconds) and seconds >= 0.0:
		return true
	push_error(
		"%s: a stun must be a finite number of seconds, 0 or more, not %s" % [caller, seconds]
	)
	return false


func advance(now: float) -> void:
	if now > _now:
		seconds_left = maxf(seconds_left - (now - _now), 0.0)
	_now = now


## Returns false if [param brain], which may be null, refuses to be interrupted.
func begin(seconds: float, brain: EnemyBrain) -> bool:
	var is_current := brain != null and brain.get_instance_id() == _brain_id and not _was_skipped
	if brain != null and not brain.interrupt(seconds if is_current else 0.0):
		return false
	seconds_left = maxf(seconds_left, seconds)
	if not is_current:
		_untold = maxf(_untold, seconds)
	return true


## Call it when it is the brain's turn, but the brain is not asked.
func skip_brain() -> void:
	_was_skipped = true
	_untold = minf(_untold, seconds_left)


## Call it just before [param brain] is asked.
func tell(brain: EnemyBrain) -> void:
	var is_new := brain.get_instance_id() != _brain_id
	var seconds := maxf(_untold, seconds_left) if is_new else _untold
	if seconds > 0.0:
		brain.interrupt(seconds if is_new else seconds + maxf(_now - _asked_at, 0.0))
	_brain_id = brain.get_instance_id()
	_asked_at = _now
	_was_skipped = false
	_untold = 0.0
