class_name ShiftState
extends RefCounted
## One runner's state in Treadmill Shift. A shift is one change of gear, which the player makes by
## pressing a sequence of arrows. Everything except `shift` is packed into `Runner.extra_bits`.

const PLACES := 3
const FIRST_GEAR := 3
const MAX_MISTAKES := 31
## `lost` is packed as a whole number of these parts.
const PARTS := 32

## As `ShowdownShifts.shift` gives it; empty before the first.
var shift := {}
## The runner's position on the treadmill. 0 is the top, and `PLACES` is the furnace.
var place := 0
## How many of the shift's arrows the player has pressed.
var progress := 0
var has_failed := false
## The fraction of this shift's time that mistakes have cost.
var lost := 0.0
## The number of wrong arrows in the whole round.
var mistakes := 0


## Any 16 bits give a state that is safe to show, even if another machine sends nonsense.
static func unpack(extra_bits: int, of_shift: Dictionary) -> ShiftState:
	var shift_state := ShiftState.new()
	shift_state.shift = of_shift
	shift_state.place = extra_bits & 3
	shift_state.progress = mini(extra_bits >> 2 & 7, shift_state.arrows().size())
	shift_state.has_failed = extra_bits >> 5 & 1 == 1
	shift_state.lost = float(extra_bits >> 6 & 31) / PARTS
	shift_state.mistakes = extra_bits >> 11 & 31
	return shift_state


func pack() -> int:
	var parts := mini(roundi(lost * PARTS), PARTS - 1)
	var errors := mini(mistakes, MAX_MISTAKES)
	return place | progress << 2 | int(has_failed) << 5 | parts << 6 | errors << 11


func index() -> int:
	return shift.get("index", -1)


func arrows() -> PackedInt32Array:
	return shift.get("arrows", PackedInt32Array())


func is_shifting() -> bool:
	return not has_failed and progress < arrows().size()


func is_in_furnace() -> bool:
	return place == PLACES


## The treadmill changes gear whether or not the player completes the shift.
func gear() -> int:
	return shift.get("from" if is_shifting() else "to", FIRST_GEAR)


## The fraction of the shift's time that is left at `time`.
func share_left(time: float) -> float:
	if shift.is_empty():
		return 0.0
	return clampf(1.0 - lost - (time - shift["start"]) / shift["seconds"], 0.0, 1.0)
