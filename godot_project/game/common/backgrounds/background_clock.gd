class_name BackgroundClock
extends RefCounted
## One clock for all animated menu backgrounds, so that their motion continues when the screen
## changes.

static var _seconds := 0.0
static var _frame := -1


## Returns the seconds for which backgrounds have been shown. Many nodes may call it in one frame.
static func now(delta: float) -> float:
	if _frame != Engine.get_process_frames():
		_frame = Engine.get_process_frames()
		_seconds += delta
	return _seconds
