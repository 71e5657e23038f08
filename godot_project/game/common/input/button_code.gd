class_name ButtonCode
extends RefCounted
## Converts between input events and the text that stores a binding, such as "key 65" or "axis 4 +".
## It covers keys, mouse buttons, gamepad buttons and one direction of an axis.

## A stick or a trigger counts as pressed when it has moved this far.
const TILT := 0.6
## The wheel is left out, because it cannot be held down.
const MOUSE_BUTTONS: Array[MouseButton] = [
	MOUSE_BUTTON_LEFT,
	MOUSE_BUTTON_RIGHT,
	MOUSE_BUTTON_MIDDLE,
	MOUSE_BUTTON_XBUTTON1,
	MOUSE_BUTTON_XBUTTON2
]
const ANY_DEVICE := -1


## Returns the code of `event`, or an empty string if it cannot be bound.
static func of(event: InputEvent) -> String:
	var motion := event as InputEventJoypadMotion
	if motion != null:
		return "axis %d %s" % [motion.axis, "-" if motion.axis_value < 0.0 else "+"]
	if event is InputEventKey and (event as InputEventKey).physical_keycode != KEY_NONE:
		return "key %d" % (event as InputEventKey).physical_keycode
	if event is InputEventJoypadButton:
		return "button %d" % (event as InputEventJoypadButton).button_index
	if event is InputEventMouseButton and event.get(&"button_index") in MOUSE_BUTTONS:
		return "mouse %d" % (event as InputEventMouseButton).button_index
	return ""


## Returns the event for `code`, or null if the code is not valid.
static func to_event(code: String) -> InputEvent:
	var number := code.get_slice(" ", 1).to_int()
	var event: InputEvent = null
	match code.get_slice(" ", 0) if number >= 0 else "":
		"key":
			event = InputEventKey.new()
			event.set(&"physical_keycode", number)
		"mouse":
			event = InputEventMouseButton.new()
			event.set(&"button_index", number)
		"button" when number < JOY_BUTTON_MAX:
			event = InputEventJoypadButton.new()
			event.set(&"button_index", number)
		"axis" when number < JOY_AXIS_MAX:
			event = InputEventJoypadMotion.new()
			event.set(&"axis", number)
			event.set(&"axis_value", -1.0 if code.ends_with("-") else 1.0)
		_:
			return null
	event.device = ANY_DEVICE
	return event if of(event) == code else null


static func is_on_a_pad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


## Returns whether this is a real press, and not a key repeat or a small movement of a stick.
static func is_deliberate(event: InputEvent) -> bool:
	if event is InputEventJoypadMotion:
		return absf((event as InputEventJoypadMotion).axis_value) >= TILT
	return event.is_pressed() and not event.is_echo() and not of(event).is_empty()
