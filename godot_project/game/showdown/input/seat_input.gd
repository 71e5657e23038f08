class_name SeatInput
extends InputSource
## The input of one player at this machine. `LocalPlayers` passes it the events of that player's
## device, and it turns them into `Controls` through the input map.

## The property of `Controls` that each action sets.
const CONTROLS: Dictionary[StringName, StringName] = {
	&"move_left": &"move",
	&"move_right": &"move",
	&"move_down": &"down",
	&"jump": &"jump",
	&"dodge": &"dodge",
	&"interact": &"interact",
}

var slot := 0
## The player's gamepad or set of keys, as `DeviceInput` numbers them.
var device := DeviceInput.KEYBOARD
var is_unplugged := false
## True while a menu is open, when the player does nothing. A direction that is still held when the
## menu closes takes effect, but other buttons must be pressed again.
var is_muted := false:
	set(muted):
		is_muted = muted
		reset()

var _queues: Dictionary[StringName, PressQueue] = {}
## Each thumbstick, by the name that it has as a button in the queues.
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


## Forgets the queued presses, and also the buttons that are held.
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
	# A window that loses the focus gets no release events, so check what is really held.
	for control: StringName in _queues:
		for button: String in _queues[control].held_buttons():
			if button not in _sticks and not _is_held_by_anyone(control):
				_queues[control].release(button)


func _is_held_by_anyone(control: StringName) -> bool:
	for action: StringName in CONTROLS:
		if CONTROLS[action] == control and Input.is_action_pressed(action):
			return true
	return false


# Uses the length of the tilt and not its horizontal part, so that a diagonal gives full speed.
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
