class_name ShiftDriver
extends RefCounted
## On a runner's own machine: takes his presses to his gearbox, and keeps his reading.

signal dropped

const TILT := 0.5

var reading := ShiftReading.new()

var _gearbox := ShowdownGearbox.new()


func _init(mistake_cost: float) -> void:
	_gearbox.places = ShiftReading.PLACES
	_gearbox.mistake_cost = mistake_cost
	_gearbox.advanced.connect(_on_advanced)
	_gearbox.ground.connect(_on_ground)
	_gearbox.dropped.connect(_on_dropped)
	_gearbox.exploded.connect(_on_exploded)


## The arrows that these controls hold down. Up is Jump on keys, and Interact on a pad's cross.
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
	if reading.is_doomed() or shift.is_empty():
		return
	if shift["index"] != reading.index():
		_gearbox.ask(shift)
		reading.shift = shift
		reading.progress = 0
		reading.has_failed = false
		reading.lost = 0.0
	for arrow: int in arrows_in(controls):
		if arrow not in arrows_in(before):
			_gearbox.press(arrow, time)


## Goes on from another machine's last word. A shift that passed in silence is forgiven.
func resume(last: ShiftReading, shift: Dictionary, time: float) -> void:
	reading = last
	if last.is_doomed() or shift.is_empty():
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
		reading.shift = shift
		reading.progress = reading.arrows().size()
		reading.has_failed = false


func _on_advanced(progress: int) -> void:
	reading.progress = progress


func _on_ground() -> void:
	reading.mistakes += 1
	reading.lost = 1.0 - (_gearbox.deadline - reading.shift["start"]) / reading.shift["seconds"]


func _on_dropped(place: int) -> void:
	reading.has_failed = true
	reading.place = place
	dropped.emit()


func _on_exploded() -> void:
	reading.has_failed = true
	reading.place = ShiftReading.PLACES
