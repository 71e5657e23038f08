class_name StickPressFilter
extends RefCounted
## Tells a push of a stick or a trigger from its tremors, each of which the engine calls a press.

## It must come back this far before it can be pushed again.
const REST := 0.25

## By pad and axis, the side to which it is held.
var _held: Dictionary[Vector2i, float] = {}


## Show it every event, once. Whatever is not an axis counts as fresh.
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


## Whether the stick that sent this is held along its other axis too.
func is_diagonal(event: InputEvent) -> bool:
	var motion := event as InputEventJoypadMotion
	return motion != null and Vector2i(motion.device, motion.axis ^ 1) in _held
