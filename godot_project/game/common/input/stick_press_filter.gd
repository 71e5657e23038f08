class_name StickPressFilter
extends RefCounted
## Turns one push of a stick or a trigger into one press. The engine reports a new press for every
## small movement of an axis that is held.

## The axis must return below this value before it can be pressed again.
const REST := 0.25

## For each gamepad and axis, the direction in which it is held.
var _held: Dictionary[Vector2i, float] = {}


## Returns false if `event` is an axis movement that is not a new push. Call it once for every
## event.
func is_fresh(event: InputEvent) -> bool:
	var motion := event as InputEventJoypadMotion
	if motion == null:
		return true
	var axis := Vector2i(motion.device, motion.axis)
	var side := signf(motion.axis_value)
	if absf(motion.axis_value) < REST:
		_held.erase(axis)
	if not ButtonCode.is_deliberate(motion) or _held.get(axis) == side:
		return false
	_held[axis] = side
	return true


## Returns whether the stick that sent this is held along its other axis too.
func is_diagonal(event: InputEvent) -> bool:
	var motion := event as InputEventJoypadMotion
	return motion != null and Vector2i(motion.device, motion.axis ^ 1) in _held
