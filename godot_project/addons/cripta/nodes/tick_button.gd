@tool
extends RefCounted
## A button as a profile's ticks see it. In slow motion a tap may begin and end between two ticks,
## and it must still count.

var _is_down := false
var _was_read_down := false
var _has_changed := false


func hold(is_down: bool) -> void:
	_is_down = is_down
	_has_changed = _has_changed or is_down != _was_read_down


## Whether it is down in the next tick.
func read() -> bool:
	_was_read_down = _was_read_down != _has_changed
	_has_changed = _is_down != _was_read_down
	return _was_read_down


## Drops a tap that no tick has read, and returns whether it is down.
func settle() -> bool:
	_was_read_down = _is_down
	_has_changed = false
	return _is_down
