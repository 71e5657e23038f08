class_name PressQueue
extends RefCounted
## One of a player's controls, with the buttons that work it. The last one pressed wins, and each
## press shows in a reading of its own, however short it was.

## More presses than this between two readings were made while nobody was reading.
const MAX_WAITING := 3

## What each button that is down stands for, the latest last.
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


## 0 if nothing is pressed, and between two presses of the same thing.
func read() -> int:
	if _waiting.is_empty():
		_last_read = _held_value()
	else:
		_last_read = 0 if _waiting[0] == _last_read else _waiting.pop_front()
	return _last_read


func _held_value() -> int:
	return 0 if _held.is_empty() else _held.values().back()
