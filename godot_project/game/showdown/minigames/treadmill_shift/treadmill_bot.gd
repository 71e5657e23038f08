class_name TreadmillBot
extends RunnerBot
## The bot for Treadmill Shift. It presses the arrows one by one, and sometimes presses a wrong one.

## Its delays, as multiples of its reaction time: to read a new shift, between two arrows, and after
## a mistake.
const TO_READ := 1.8
const TO_PRESS := 0.9
const TO_RECOVER := 1.3
const PRESS_TICKS := 3

var _shift := -1
var _arrow := 0
var _pressed_at := -RoundClock.NEVER
var _due := 0

@onready var _game: TreadmillShift = stage
## Multiplies all its delays. It is chosen at random for each heat.
@onready var _slowness := random.randf_range(0.85, 1.25)


func play(controls: Controls) -> void:
	var shift_state := _game.state_of(runner)
	var tick := stage.clock.tick
	if shift_state.index() != _shift:
		_shift = shift_state.index()
		_wait(TO_READ)
	elif shift_state.is_shifting() and tick >= _due:
		var is_wrong := makes_mistake(0.6)
		var wanted := shift_state.arrows()[shift_state.progress]
		_arrow = (wanted + random.randi_range(1, 3)) % 4 if is_wrong else wanted
		_pressed_at = tick
		_wait(TO_RECOVER if is_wrong else TO_PRESS)
	if tick < _pressed_at + PRESS_TICKS:
		controls.move = float(_arrow == ShowdownShifts.Arrow.RIGHT)
		controls.move -= float(_arrow == ShowdownShifts.Arrow.LEFT)
		controls.jump = _arrow == ShowdownShifts.Arrow.UP
		controls.down = _arrow == ShowdownShifts.Arrow.DOWN


func _wait(share: float) -> void:
	var seconds := skill.reaction * _slowness * share * random.randf_range(0.65, 1.35)
	_due = stage.clock.tick + maxi(RoundClock.ticks_in(seconds), PRESS_TICKS + 1)
