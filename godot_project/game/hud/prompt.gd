class_name Prompt
extends Label
## A label in which `{action}` stands for that action's button on the device used last.

const PAD_BUTTONS: Dictionary[int, String] = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_BACK: "Back",
	JOY_BUTTON_START: "Start",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
	JOY_BUTTON_DPAD_UP: "↑",
	JOY_BUTTON_RIGHT_STICK: "RS",
	JOY_BUTTON_DPAD_LEFT: "←",
	JOY_BUTTON_DPAD_RIGHT: "→",
}
const STICK_THRESHOLD := 0.5

## How a button's name is set off from the words around it.
@export var button_format := "[%s]"

var _uses_pad := not Input.get_connected_joypads().is_empty()

@onready var _template := text


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_refresh()


func _input(event: InputEvent) -> void:
	var motion := event as InputEventJoypadMotion
	var is_pad := (
		event is InputEventJoypadButton or (motion and absf(motion.axis_value) > STICK_THRESHOLD)
	)
	if (is_pad or event is InputEventKey) and is_pad != _uses_pad:
		_uses_pad = is_pad
		_refresh()


func show_template(template: String) -> void:
	if template != _template:
		_template = template
		_refresh()


func _refresh() -> void:
	var names := {}
	for action: StringName in InputMap.get_actions():
		if "{%s}" % action in _template:
			names[action] = button_format % _button_name(action)
	text = _template.format(names)


func _button_name(action: StringName) -> String:
	for event: InputEvent in InputMap.action_get_events(action):
		if _uses_pad and event is InputEventJoypadButton:
			return PAD_BUTTONS.get((event as InputEventJoypadButton).button_index, "?")
		if not _uses_pad and event is InputEventKey:
			return OS.get_keycode_string((event as InputEventKey).physical_keycode)
	return "?"
