class_name SeatInput
extends InputSource
## A player at this machine, through the input map. `LocalPlayers` hands it his events.

## The property of `Controls` that each action works.
const CONTROLS: Dictionary[StringName, StringName] = {
	&"move_left": &"move",
	&"move_right": &"move",
	&"move_down": &"down",
	&"jump": &"jump",
	&"dodge": &"dodge",
	&"interact": &"interact",
}

var slot := 0
## His pad, or his keys as `DeviceInput` numbers them.
var device := DeviceInput.KEYBOARD
var is_unplugged := false
## While a menu is open he does nothing. Only a direction that he holds outlasts it.
var is_muted := false:
	set(muted):
		is_muted = muted
		reset()

var _lines: Dictionary[StringName, PressLine] = {}
## By the name under which a line holds them.
var _sticks: Dictionary[String, Stick] = {}


func _init() -> void:
	let_go()


func hear(event: InputEvent) -> void:
	var motion := event as InputEventJoypadMotion
	if motion != null and motion.axis < JOY_AXIS_TRIGGER_LEFT:
		_stick_of(motion).move((motion.axis & 1) as Vector2.Axis, motion.axis_value)
	elif not event.is_echo():
		_work(event, "%d %s" % [DeviceInput.device_of(event), ButtonCode.of(event).rstrip("+-")])


func poll() -> Controls:
	_catch_up()
	var controls := Controls.new()
	if is_muted:
		return controls
	for control: StringName in _lines:
		var value := _lines[control].read()
		if control == &"move":
			controls.move = value * _tilt()
		else:
			controls.set(control, value != 0)
	return controls


func reset() -> void:
	_catch_up()
	for line: PressLine in _lines.values():
		line.forget_presses()


## Forgets whatever is held too.
func let_go() -> void:
	_sticks.clear()
	for control: StringName in CONTROLS.values():
		_lines[control] = PressLine.new()


func _work(event: InputEvent, button: String) -> void:
	for action: StringName in CONTROLS:
		if event.is_action_released(action):
			_lines[CONTROLS[action]].release(button)
	for action: StringName in CONTROLS:
		if event.is_action_pressed(action) and (action in DeviceInput.DIRECTIONS or not is_muted):
			_lines[CONTROLS[action]].press(button, -1 if action == &"move_left" else 1)


func _catch_up() -> void:
	for stick: Stick in _sticks.values():
		stick.settle()
	# A window that loses the focus sends no release.
	for control: StringName in _lines:
		for button: String in _lines[control].held_buttons():
			if button not in _sticks and not _is_held_by_anyone(control):
				_lines[control].release(button)


func _is_held_by_anyone(control: StringName) -> bool:
	for action: StringName in CONTROLS:
		if CONTROLS[action] == control and Input.is_action_pressed(action):
			return true
	return false


# The whole tilt and not its level part, so that a diagonal runs as fast as any other full push.
func _tilt() -> float:
	var held := _lines[&"move"].held_buttons()
	var stick: Stick = null if held.is_empty() else _sticks.get(held.back())
	return 1.0 if stick == null else minf(stick.tilt.length(), 1.0)


func _stick_of(motion: InputEventJoypadMotion) -> Stick:
	var level_axis := motion.axis & ~1
	var title := "%d stick %d" % [motion.device, level_axis]
	if title not in _sticks:
		_sticks[title] = Stick.new()
		_sticks[title].turned.connect(_on_turned.bind(title, level_axis))
	return _sticks[title]


func _on_turned(to: Vector2i, title: String, level_axis: int) -> void:
	for line: PressLine in _lines.values():
		line.release(title)
	if to != Vector2i.ZERO:
		var push := InputEventJoypadMotion.new()
		push.axis = (level_axis + absi(to.y)) as JoyAxis
		push.axis_value = to.x + to.y
		_work(push, title)
