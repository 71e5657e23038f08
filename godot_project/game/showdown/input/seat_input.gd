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

var _queues: Dictionary[StringName, PressQueue] = {}
## By the name under which a line holds them.
var _sticks: Dictionary[String, StickReader] = {}


func _init() -> void:
	release_all()


func handle_event(event: InputEvent) -> void:
	var motion := event as InputEventJoypadMotion
	if motion != null and motion.axis < JOY_AXIS_TRIGGER_LEFT:
		_stick_of(motion).move((motion.axis & 1) as Vector2.Axis, motion.axis_value)
	elif not event.is_echo():
		_apply_event(
			event, "%d %s" % [DeviceInput.device_of(event), ButtonCode.of(event).rstrip("+-")]
		)


func poll() -> Controls:
	_update()
	var controls := Controls.new()
	if is_muted:
		return controls
	for control: StringName in _queues:
		var value := _queues[control].read()
		if control == &"move":
			controls.move = value * _tilt()
		else:
			controls.set(control, value != 0)
	return controls


func reset() -> void:
	_update()
	for queue: PressQueue in _queues.values():
		queue.forget_presses()


## Forgets whatever is held too.
func release_all() -> void:
	_sticks.clear()
	for control: StringName in CONTROLS.values():
		_queues[control] = PressQueue.new()


func _apply_event(event: InputEvent, button: String) -> void:
	for action: StringName in CONTROLS:
		if event.is_action_released(action):
			_queues[CONTROLS[action]].release(button)
	for action: StringName in CONTROLS:
		if event.is_action_pressed(action) and (action in DeviceInput.DIRECTIONS or not is_muted):
			_queues[CONTROLS[action]].press(button, -1 if action == &"move_left" else 1)


func _update() -> void:
	for stick: StickReader in _sticks.values():
		stick.settle()
	# A window that loses the focus sends no release.
	for control: StringName in _queues:
		for button: String in _queues[control].held_buttons():
			if button not in _sticks and not _is_held_by_anyone(control):
				_queues[control].release(button)


func _is_held_by_anyone(control: StringName) -> bool:
	for action: StringName in CONTROLS:
		if CONTROLS[action] == control and Input.is_action_pressed(action):
			return true
	return false


# The whole tilt and not its level part, so that a diagonal runs as fast as any other full push.
func _tilt() -> float:
	var held := _queues[&"move"].held_buttons()
	var stick: StickReader = null if held.is_empty() else _sticks.get(held.back())
	return 1.0 if stick == null else minf(stick.tilt.length(), 1.0)


func _stick_of(motion: InputEventJoypadMotion) -> StickReader:
	var level_axis := motion.axis & ~1
	var stick_name := "%d stick %d" % [motion.device, level_axis]
	if stick_name not in _sticks:
		_sticks[stick_name] = StickReader.new()
		_sticks[stick_name].turned.connect(_on_turned.bind(stick_name, level_axis))
	return _sticks[stick_name]


func _on_turned(to: Vector2i, stick_name: String, level_axis: int) -> void:
	for queue: PressQueue in _queues.values():
		queue.release(stick_name)
	if to != Vector2i.ZERO:
		var push := InputEventJoypadMotion.new()
		push.axis = (level_axis + absi(to.y)) as JoyAxis
		push.axis_value = to.x + to.y
		_apply_event(push, stick_name)
