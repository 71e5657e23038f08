@tool
extends RefCounted
## Counts the ticks of a [MovementProfile] in game time.
##
## A "frame" is one physics step of the engine, and a "tick" is one step of a profile. With another
## time scale or physics rate, a frame holds a fraction of a tick, or several ticks.

## Sums of fractions are inexact, so a time this near to a whole tick is that tick.
const TOLERANCE := 1e-6


## How many ticks of [param profile] pass in [param seconds].
static func ticks_in(seconds: float, profile: MovementProfile) -> float:
	# A rate of 0 must still reach MovementState, which reports it.
	var ticks := seconds * maxi(profile.ticks_per_second, 1)
	return 1.0 if is_equal_approx(ticks, 1.0) else ticks


## The time, in ticks, after a frame that is [param ticks] long.
static func after(time: float, ticks: float) -> float:
	# Back at normal speed, the tick under way is finished too, so that frames are ticks again.
	var next := ceilf(time) + 1.0 if ticks == 1.0 else time + ticks
	return roundf(next) if absf(next - roundf(next)) < TOLERANCE else next
