class_name BackgroundClock
extends RefCounted
## One time for every picture, so that a new screen takes up the motion where the last left it.

static var _seconds := 0.0
static var _frame := -1


## The seconds for which pictures have been shown. Any number of nodes may ask in one frame.
static func now(delta: float) -> float:
	if _frame != Engine.get_process_frames():
		_frame = Engine.get_process_frames()
		_seconds += delta
	return _seconds
