class_name PingTimer
extends RefCounted
## Times a guest's pings, which also tell the host that he is still there.

const SECONDS_APART := 0.25
const KEPT := 12
const STAMPS := 0x10000

var _seconds: Array[float] = []
var _wait := 0.0


## Whether a ping is due, now that this much more time has passed.
func is_due(seconds: float) -> bool:
	_wait -= seconds
	if _wait > 0.0:
		return false
	_wait = SECONDS_APART
	return true


func stamp() -> int:
	return Time.get_ticks_msec() % STAMPS


func take_answer(sent_stamp: int) -> void:
	_seconds.append(posmod(stamp() - sent_stamp, STAMPS) / 1000.0)
	if _seconds.size() > KEPT:
		_seconds.pop_front()


## The quickest of late, in real seconds: jitter and stalls only ever add to it.
func seconds() -> float:
	return 0.0 if _seconds.is_empty() else _seconds.min()
