class_name PingTimer
extends RefCounted
## Tells a guest when to ping the host, and measures the round trip from the answers. The pings also
## show the host that the guest is still there.

const INTERVAL_SECONDS := 0.25
const SAMPLES_KEPT := 12
const STAMP_RANGE := 0x10000

var _seconds: Array[float] = []
var _wait := 0.0


## Whether a ping is due, now that this much more time has passed.
func is_due(seconds: float) -> bool:
	_wait -= seconds
	if _wait > 0.0:
		return false
	_wait = INTERVAL_SECONDS
	return true


func stamp() -> int:
	return Time.get_ticks_msec() % STAMP_RANGE


func record_answer(sent_stamp: int) -> void:
	_seconds.append(posmod(stamp() - sent_stamp, STAMP_RANGE) / 1000.0)
	if _seconds.size() > SAMPLES_KEPT:
		_seconds.pop_front()


## The shortest recent round trip, in real seconds. The shortest is the most accurate, because
## jitter and stalls can only add time.
func round_trip_seconds() -> float:
	return 0.0 if _seconds.is_empty() else _seconds.min()
