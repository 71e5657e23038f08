class_name DeviceInput
extends InputSource
## The keyboard and every gamepad, through the input map.

const BUTTONS: Array[StringName] = [&"jump", &"dodge", &"taunt", &"sword", &"bow", &"magic"]

## Presses since the last poll: a tap may be shorter than a tick, or fall within a hit-stop.
var _tapped: Array[StringName] = []
## Only presses that no menu took, so that the button which closes one does not also jump.
var _held: Array[StringName] = []


func _unhandled_input(event: InputEvent) -> void:
	for button: StringName in BUTTONS:
		if event.is_action_pressed(button) and button not in _held:
			_held.append(button)
			_tapped.append(button)
		elif event.is_action_released(button):
			_held.erase(button)


func poll() -> Controls:
	_held.assign(_held.filter(Input.is_action_pressed))
	var down := _held + _tapped
	_tapped.clear()
	var controls := Controls.new()
	# Jumps are proven at full speed, so a half-tilted stick runs at full speed too.
	controls.move = signf(Input.get_axis(&"move_left", &"move_right"))
	controls.jump = &"jump" in down
	controls.dodge = &"dodge" in down
	controls.taunt = &"taunt" in down
	for button: StringName in down:
		if button in Fighter.WEAPON_NAMES:
			controls.attack = Fighter.WEAPON_NAMES.find(button)
	return controls


func reset() -> void:
	_held.clear()
	_tapped.clear()
