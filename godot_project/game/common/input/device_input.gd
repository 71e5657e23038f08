class_name DeviceInput
extends InputSource
## The `InputSource` of a human player. It reads the keyboard and gamepads through the input map.

## The player has changed from one device to another.
signal device_changed

## Which devices it reads. In co-op, the second player has the last gamepad and a separate set of
## keys, and the first player has the rest.
enum Share { ALL, FIRST, SECOND }

const BUTTONS: Array[StringName] = [
	&"jump", &"dodge", &"interact", &"ability", &"next_ability", &"sword", &"bow", &"magic"
]
const DIRECTIONS: Array[StringName] = [&"move_left", &"move_right", &"move_down"]
const GROUP := &"devices"
const KEYBOARD := -1
## A device number for the second player's keys, when they must be told from the rest of the
## keyboard.
const SECOND_KEYS := -2

var share := Share.ALL
## The pad that this player used last, or `KEYBOARD`. Prompts follow it.
var device := KEYBOARD

## The presses since the last poll. They are kept because a tap can be shorter than a tick, or
## happen during a hit-stop.
var _tapped: Array[StringName] = []
## For each action, the keys, buttons and axes that hold it down.
var _holders: Dictionary[StringName, Array] = {}
## For each action, the axes that were moved in a menu. They must be released before they count
## again.
var _spent: Dictionary[StringName, Array] = {}


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	for action: StringName in BUTTONS + DIRECTIONS:
		_holders[action] = []
		_spent[action] = []


func _ready() -> void:
	add_to_group(GROUP)
	Input.joy_connection_changed.connect(guess_device.unbind(2))
	guess_device()


# Releases and directions are tracked even in a menu, so that they are right when it closes.
func _input(event: InputEvent) -> void:
	if not owns(event):
		return
	if ButtonCode.is_deliberate(event):
		_use(event.device if ButtonCode.is_on_a_pad(event) else KEYBOARD)
	for action: StringName in _holders:
		if event.is_action_released(action):
			_holders[action].erase(_holder_of(event))
			_spent[action].erase(_holder_of(event))
		elif action in DIRECTIONS and event.is_action_pressed(action):
			_hold(action, event)
		elif get_tree().paused and event is InputEventJoypadMotion and event.is_action(action):
			if _holder_of(event) not in _spent[action]:
				_spent[action].append(_holder_of(event))


# Presses count only if no menu used them, so the button that closes a menu does not also jump.
func _unhandled_input(event: InputEvent) -> void:
	for button: StringName in BUTTONS if owns(event) and not get_tree().paused else []:
		if event.is_action_pressed(button) and _hold(button, event):
			_tapped.erase(button)
			_tapped.append(button)


## Returns the `DeviceInput` of player 0 or 1, or null.
static func of_player(tree: SceneTree, player: int) -> DeviceInput:
	for devices: DeviceInput in tree.get_nodes_in_group(GROUP):
		if (devices.share == Share.SECOND) == (player == 1):
			return devices
	return null


## Returns the device of `event`: a gamepad's number, `SECOND_KEYS`, or `KEYBOARD` for other keys
## and the mouse.
static func device_of(event: InputEvent) -> int:
	if ButtonCode.is_on_a_pad(event):
		return event.device
	return SECOND_KEYS if event.is_action(Bindings.SECOND_PLAYER) else KEYBOARD


## Until the player presses something, assume that they use a gamepad if one is available to them.
func guess_device() -> void:
	var pads := Input.get_connected_joypads().filter(_is_my_pad)
	if device not in pads:
		_use(KEYBOARD if pads.is_empty() else pads.min())


## Changes which devices it reads. If the player's gamepad now belongs to the other, `device`
## changes.
func take_share(new_share: Share) -> void:
	share = new_share
	if device != KEYBOARD:
		guess_device()


func owns(event: InputEvent) -> bool:
	if ButtonCode.is_on_a_pad(event):
		return _is_my_pad(event.device)
	return share == Share.ALL or event.is_action(Bindings.SECOND_PLAYER) == (share == Share.SECOND)


func poll() -> Controls:
	for action: StringName in _holders:
		# A window that loses the focus, or a pad that is unplugged, may send no release.
		if not Input.is_action_pressed(action):
			_holders[action].clear()
			_spent[action].clear()
	var controls := Controls.new()
	# Levels are checked for jumps at full speed, so a half-tilted stick runs at full speed too.
	controls.move = float(_is_down(&"move_right")) - float(_is_down(&"move_left"))
	controls.down = _is_down(&"move_down")
	for button: StringName in BUTTONS.filter(_is_down) + _tapped:
		if button in Controls.ATTACK_BUTTONS:
			controls.attack = Controls.ATTACK_BUTTONS.find(button)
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
	if holder in _holders[action] or holder in _spent[action]:
		return false
	_holders[action].append(holder)
	return true


func _holder_of(event: InputEvent) -> String:
	var pad := event.device if ButtonCode.is_on_a_pad(event) else KEYBOARD
	# The direction is left out, because an axis is released at its centre, which has no direction.
	return "%d %s" % [pad, ButtonCode.of(event).rstrip("+-")]


func _use(used: int) -> void:
	if used != device:
		device = used
		device_changed.emit()


func _is_my_pad(pad: int) -> bool:
	var pads := Input.get_connected_joypads()
	return share == Share.ALL or (pads.is_empty() or pad == pads.max()) == (share == Share.SECOND)
