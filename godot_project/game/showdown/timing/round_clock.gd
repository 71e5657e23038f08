class_name RoundClock
extends RefCounted
## A round's time, which is 0 as play begins. A guest's follows the host's by taking more steps or
## fewer, so it never skips a tick.

const TICKS_PER_SECOND := 60
const TICK := 1.0 / TICKS_PER_SECOND
## A tick that no round reaches. Its negative is earlier than any tick.
const NEVER := 1 << 30
## A guest that is out by less than this many ticks is left alone.
const IGNORED_ERROR := 2.0
## Up to this many ticks are made up gently, one in every few frames.
const SMALL_ERROR := 8.0
const FRAMES_BETWEEN_NUDGES := 8
const MAX_STEPS_PER_FRAME := 4
## A second's worth.
const OFFSETS_KEPT := 20
## A guest waits this many ticks past the host's last word, where the host still heeds his reports.
const MAX_LEAD_TICKS := 54

var tick := 0

var _frames := 0
## How far the host's clock has seemed to be ahead of `_frames`.
var _offsets: Array[float] = []
var _tick_limit := 0.0
var _nudge_frame := 0


static func ticks_in(seconds: float) -> int:
	return roundi(seconds * TICKS_PER_SECOND)


## The host's clock read `host_tick`, `delay` seconds ago. Call it before a frame's `steps_due`.
func follow(host_tick: int, delay: float) -> void:
	var estimate := host_tick + delay * TICKS_PER_SECOND
	var limit := maxf(host_tick + MAX_LEAD_TICKS, estimate + 2.0 * SMALL_ERROR)
	# After a wait, what was read before it is no guide.
	if tick >= _tick_limit:
		_offsets.clear()
	_tick_limit = limit if _offsets.is_empty() else maxf(_tick_limit, limit)
	_offsets.append(estimate - (_frames + 1))
	if _offsets.size() > OFFSETS_KEPT:
		_offsets.pop_front()


## Whether it has gone as far as it may without a word from the host.
func is_waiting() -> bool:
	return not _offsets.is_empty() and tick >= _tick_limit


## How many steps to take in this physics frame.
func steps_due() -> int:
	_frames += 1
	if _offsets.is_empty():
		return 1
	# A late message makes the host seem slow, but nothing makes it seem fast.
	var behind: float = _frames + _offsets.max() - (tick + 1)
	var extra := 0
	if absf(behind) > SMALL_ERROR:
		extra = clampi(roundi(behind), -1, MAX_STEPS_PER_FRAME - 1)
	elif absf(behind) >= IGNORED_ERROR and _frames >= _nudge_frame:
		extra = int(signf(behind))
		_nudge_frame = _frames + FRAMES_BETWEEN_NUDGES
	return clampi(ceili(_tick_limit - tick), 0, 1 + extra)
