class_name PressQueue
extends RefCounted
## The state of one control, such as Jump, which several buttons may be bound to.
##
## The button that was pressed last wins. Presses are queued, so that each is returned by one call
## of `read`, even if it was released before that call.

## The queue holds no more presses than this, so that old presses are not played late.
const MAX_WAITING := 3

## The value of each button that is held down, in the order in which they were pressed.
var _held: Dictionary[String, int] = {}
var _waiting: Array[int] = []
var _last_read := 0


## `value` is 1, or −1 for the other direction of a control that has two.
func press(button: String, value: int) -> void:
	if _held.get(button) == value:
		return
	if value != _held_value() and _waiting.size() < MAX_WAITING:
		_waiting.append(value)
	_held.erase(button)
	_held[button] = value


func release(button: String) -> void:
	_held.erase(button)


func held_buttons() -> Array[String]:
	return _held.keys()


func forget_presses() -> void:
	_waiting.clear()


## Returns the control's value for this tick. It is 0 if nothing is pressed, and for one tick
## between two presses of the same value.
func read() -> int:
	if _waiting.is_empty():
		_last_read = _held_value()
	else:
		_last_read = 0 if _waiting[0] == _last_read else _waiting.pop_front()
	return _last_read


func _held_value() -> int:
	return 0 if _held.is_empty() else _held.values().back()
