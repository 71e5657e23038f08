class_name RoundClock
extends RefCounted
## A round's clock, in ticks. It is negative before play, and 0 when play begins.
##
## A guest's clock follows the host's by running more or fewer ticks in a frame. It never skips a
## tick.

const TICKS_PER_SECOND := 60
const TICK := 1.0 / TICKS_PER_SECOND
## A tick that no round reaches. Its negative is earlier than any tick.
const NEVER := 1 << 30
## A guest's clock is not corrected while it is wrong by less than this many ticks.
const IGNORED_ERROR := 2.0
## An error of up to this many ticks is corrected slowly, by one tick every few frames.
const SMALL_ERROR := 8.0
const FRAMES_BETWEEN_NUDGES := 8
const MAX_STEPS_PER_FRAME := 4
## The host sends this many in one second.
const OFFSETS_KEPT := 20
## A guest stops this many ticks after the host's last message. The host would ignore reports from
## much further ahead.
const MAX_LEAD_TICKS := 54

var tick := 0

var _frames := 0
## For each recent message, how far the host's clock seemed to be ahead of `_frames`.
var _offsets: Array[float] = []
var _tick_limit := 0.0
var _nudge_frame := 0


static func ticks_in(seconds: float) -> int:
	return roundi(seconds * TICKS_PER_SECOND)


## Records that the host's clock was at `host_tick`, `delay` seconds ago. Call it before
## `steps_due`.
func follow(host_tick: int, delay: float) -> void:
	var estimate := host_tick + delay * TICKS_PER_SECOND
	var limit := maxf(host_tick + MAX_LEAD_TICKS, estimate + 2.0 * SMALL_ERROR)
	# The clock has been waiting for the host, so the offsets from before are out of date.
	if tick >= _tick_limit:
		_offsets.clear()
	_tick_limit = limit if _offsets.is_empty() else maxf(_tick_limit, limit)
	_offsets.append(estimate - (_frames + 1))
	if _offsets.size() > OFFSETS_KEPT:
		_offsets.pop_front()


## Whether it has stopped to wait for a message from the host.
func is_waiting() -> bool:
	return not _offsets.is_empty() and tick >= _tick_limit


## How many steps to take in this physics frame.
func steps_due() -> int:
	_frames += 1
	if _offsets.is_empty():
		return 1
	# Use the highest offset, because a delay can only make the host's clock seem earlier than it
	# is.
	var behind: float = _frames + _offsets.max() - (tick + 1)
	var extra := 0
	if absf(behind) > SMALL_ERROR:
		extra = clampi(roundi(behind), -1, MAX_STEPS_PER_FRAME - 1)
	elif absf(behind) >= IGNORED_ERROR and _frames >= _nudge_frame:
		extra = int(signf(behind))
		_nudge_frame = _frames + FRAMES_BETWEEN_NUDGES
	return clampi(ceili(_tick_limit - tick), 0, 1 + extra)
