@tool
extends RefCounted
## Remembers the presses of one button until a tick reads them. In slow motion, a tap can begin and
## end between two ticks, and it must still count.

var _is_down := false
var _was_read_down := false
var _has_changed := false


func hold(is_down: bool) -> void:
	_is_down = is_down
	_has_changed = _has_changed or is_down != _was_read_down


## Returns whether the button is down for the tick that begins now.
func read() -> bool:
	_was_read_down = _was_read_down != _has_changed
	_has_changed = _is_down != _was_read_down
	return _was_read_down


## Forgets a tap that no tick has read yet, and returns whether the button is down.
func drop_unread_tap() -> bool:
	_was_read_down = _is_down
	_has_changed = false
	return _is_down
