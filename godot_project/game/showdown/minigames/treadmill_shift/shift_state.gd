class_name ShiftState
extends RefCounted
## How one runner is doing in a shift. All but the shift itself fits in `Runner.extra_bits`.

const PLACES := 3
const FIRST_GEAR := 3
const MAX_MISTAKES := 31
## The time lost is told in this many parts of the time allowed.
const PARTS := 32

## As `ShowdownShifts.shift` gives it; empty before the first.
var shift := {}
## 0 is the top, and `PLACES` is the furnace.
var place := 0
## How many of the shift's arrows he has pressed.
var progress := 0
var has_failed := false
## The share of the time allowed that his mistakes have cost in this shift.
var lost := 0.0
## In the whole round.
var mistakes := 0


## Any 16 bits give a reading that is safe to show.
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


## The treadmill changes gear whether he makes the shift or not.
func gear() -> int:
	return shift.get("from" if is_shifting() else "to", FIRST_GEAR)


## The share of the time allowed that is left at `time`.
func share_left(time: float) -> float:
	if shift.is_empty():
		return 0.0
	return clampf(1.0 - lost - (time - shift["start"]) / shift["seconds"], 0.0, 1.0)
