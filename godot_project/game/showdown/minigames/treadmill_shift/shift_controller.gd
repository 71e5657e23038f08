class_name ShiftController
extends RefCounted
## Passes one player's presses to a `ShowdownGearbox`, and keeps the result in a `ShiftState`. It
## runs only on the machine that owns the runner.

signal dropped

const TILT := 0.5

var shift_state := ShiftState.new()

var _gearbox := ShowdownGearbox.new()


func _init(mistake_cost: float) -> void:
	_gearbox.places = ShiftState.PLACES
	_gearbox.mistake_cost = mistake_cost
	_gearbox.advanced.connect(_on_advanced)
	_gearbox.ground.connect(_on_ground)
	_gearbox.dropped.connect(_on_dropped)
	_gearbox.exploded.connect(_on_exploded)


## The arrows that these controls hold down. Up is Jump on a keyboard, and Interact on a gamepad.
static func arrows_in(controls: Controls) -> Array:
	var held: Dictionary[int, bool] = {
		ShowdownShifts.Arrow.LEFT: controls.move < -TILT,
		ShowdownShifts.Arrow.RIGHT: controls.move > TILT,
		ShowdownShifts.Arrow.UP: controls.jump or controls.interact,
		ShowdownShifts.Arrow.DOWN: controls.down,
	}
	return held.keys().filter(func(arrow: int) -> bool: return held[arrow])


## One tick of play. `shift` is the latest to have started.
func step(shift: Dictionary, time: float, controls: Controls, before: Controls) -> void:
	_gearbox.advance(time)
	if shift_state.is_in_furnace() or shift.is_empty():
		return
	if shift["index"] != shift_state.index():
		_gearbox.ask(shift)
		shift_state.shift = shift
		shift_state.progress = 0
		shift_state.has_failed = false
		shift_state.lost = 0.0
	for arrow: int in arrows_in(controls):
		if arrow not in arrows_in(before):
			_gearbox.press(arrow, time)


## Continues from a guest's last state when a bot takes over. A shift that ended while the guest was
## silent counts as completed.
func resume(last: ShiftState, shift: Dictionary, time: float) -> void:
	shift_state = last
	if last.is_in_furnace() or shift.is_empty():
		return
	var is_current: bool = last.index() == shift["index"]
	if is_current and last.is_shifting() and last.share_left(time) > 0.0:
		var done := last.arrows().slice(0, last.progress)
		_gearbox.resume(shift["from"], last.place)
		_gearbox.ask(shift.merged({"seconds": shift["seconds"] * (1.0 - last.lost)}, true))
		for arrow: int in done:
			_gearbox.press(arrow, time)
		return
	_gearbox.resume(shift["to"], last.place)
	if not (is_current and last.has_failed):
		shift_state.shift = shift
		shift_state.progress = shift_state.arrows().size()
		shift_state.has_failed = false


func _on_advanced(progress: int) -> void:
	shift_state.progress = progress


func _on_ground() -> void:
	shift_state.mistakes += 1
	shift_state.lost = (
		1.0 - (_gearbox.deadline - shift_state.shift["start"]) / shift_state.shift["seconds"]
	)


func _on_dropped(place: int) -> void:
	shift_state.has_failed = true
	shift_state.place = place
	dropped.emit()


func _on_exploded() -> void:
	shift_state.has_failed = true
	shift_state.place = ShiftState.PLACES
