@tool
extends RefCounted
## Counts the ticks of a [MovementProfile] in game time.
##
## A "frame" is one physics step of the engine, and a "tick" is one step of a profile. With another
## time scale or physics rate, a frame holds a fraction of a tick, or several ticks.

## Sums of fractions are not exact, so a time this close to a whole tick is rounded to it.
const TOLERANCE := 1e-6


## How many ticks of [param profile] pass in [param seconds].
static func ticks_in(seconds: float, profile: MovementProfile) -> float:
	# An invalid rate of 0 must still lead to a step, because MovementState reports the error there.
	var ticks := seconds * maxi(profile.ticks_per_second, 1)
	return 1.0 if is_equal_approx(ticks, 1.0) else ticks


## Returns the time after a frame that is [param ticks] long.
static func time_after(time: float, ticks: float) -> float:
	# When the speed returns to normal, the unfinished tick is completed too. After that, each frame
	# is exactly one tick again.
	var next := ceilf(time) + 1.0 if ticks == 1.0 else time + ticks
	return roundf(next) if absf(next - roundf(next)) < TOLERANCE else next
