class_name DeviceInput
extends InputSource
## Keys and gamepads, through the input map.

## In co-op the second player has the last pad, the arrows and the keypad; the first has the rest.
enum Share { ALL, FIRST, SECOND }

const BUTTONS: Array[StringName] = [
	&"jump", &"dodge", &"interact", &"ability", &"next_ability", &"sword", &"bow", &"magic"
]
const DIRECTIONS: Array[StringName] = [&"move_left", &"move_right", &"move_down"]
const ARROWS: Array[Key] = [KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN]

var share := Share.ALL

## Presses since the last poll: a tap may be shorter than a tick, or fall within a hit-stop.
var _tapped: Array[StringName] = []
## For each action, the keys, buttons and axes that hold it down.
var _holders: Dictionary[StringName, Array] = {}


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	for action: StringName in BUTTONS + DIRECTIONS:
		_holders[action] = []


# Releases and directions count even in a menu, or they would be stuck or lost when it closes.
func _input(event: InputEvent) -> void:
	for action: StringName in _holders if _is_mine(event) else {}:
		if event.is_action_released(action):
			_holders[action].erase(_holder_of(event))
		elif action in DIRECTIONS and event.is_action_pressed(action):
			_hold(action, event)


# Only presses that no menu took, so that the button which closes one does not also jump.
func _unhandled_input(event: InputEvent) -> void:
	for button: StringName in BUTTONS if _is_mine(event) and not get_tree().paused else []:
		if event.is_action_pressed(button) and _hold(button, event):
			_tapped.erase(button)
			_tapped.append(button)


func poll() -> Controls:
	for action: StringName in _holders:
		# A window that loses the focus, or a pad that is unplugged, may send no release.
		if not Input.is_action_pressed(action):
			_holders[action].clear()
	var controls := Controls.new()
	# Jumps are proven at full speed, so a half-tilted stick runs at full speed too.
	controls.move = float(_is_down(&"move_right")) - float(_is_down(&"move_left"))
	controls.down = _is_down(&"move_down")
	for button: StringName in BUTTONS.filter(_is_down) + _tapped:
		if button in Fighter.WEAPON_NAMES:
			controls.attack = Fighter.WEAPON_NAMES.find(button)
		else:
			controls.set(button, true)
	_tapped.clear()
	return controls


func reset() -> void:
	_tapped.clear()
	for button: StringName in BUTTONS:
		_holders[button].clear()


func _is_down(action: StringName) -> bool:
	return not _holders[action].is_empty()


## Returns whether the press is new.
func _hold(action: StringName, event: InputEvent) -> bool:
	var holder := _holder_of(event)
	if holder in _holders[action]:
		return false
	_holders[action].append(holder)
	return true


func _holder_of(event: InputEvent) -> String:
	if event is InputEventKey:
		return "key %d" % (event as InputEventKey).physical_keycode
	if event is InputEventJoypadMotion:
		return "axis %d %d" % [event.device, (event as InputEventJoypadMotion).axis]
	return "button %d %s" % [event.device, event.get(&"button_index")]


func _is_mine(event: InputEvent) -> bool:
	if share == Share.ALL:
		return true
	var is_seconds := false
	if event is InputEventKey:
		var code := (event as InputEventKey).physical_keycode
		is_seconds = code in ARROWS or (code >= KEY_KP_MULTIPLY and code <= KEY_KP_9)
	else:
		var pads := Input.get_connected_joypads()
		is_seconds = pads.is_empty() or event.device == pads.max()
	return is_seconds == (share == Share.SECOND)
