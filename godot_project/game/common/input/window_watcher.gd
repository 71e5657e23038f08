class_name WindowWatcher
extends Node
## Reports when play should pause, because the window lost the focus or a gamepad was disconnected.
## It also hides the mouse pointer while it is not used.

## `reason` is the text to show to the player.
signal interrupted(reason: String)

const POINTER := preload("res://game/assets/ui/cursor.png")
const POINTER_TIP := Vector2(2, 2)
const FOCUS_LOST := "The window lost the focus."
const PAD_LOST := "A gamepad was disconnected."

var _has_focus := true
var _has_unreported_pad_loss := false


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_pad_changed)
	Input.set_custom_mouse_cursor(POINTER, Input.CURSOR_ARROW, POINTER_TIP)


# The pointer is set in code, because with the project setting the engine reports a leak at exit.
func _exit_tree() -> void:
	Input.set_custom_mouse_cursor(null)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_has_focus = false
		interrupted.emit(FOCUS_LOST)
	elif what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_has_focus = true


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif ButtonCode.is_deliberate(event):
		Input.mouse_mode = Input.MOUSE_MODE_HIDDEN


## Keeps an interruption for the next screen. Use it while an area is closing and cannot pause.
func postpone(reason: String) -> void:
	_has_unreported_pad_loss = _has_unreported_pad_loss or reason == PAD_LOST


## Call it for each new screen. If `is_play` and the focus or a gamepad is lost, it interrupts at
## once.
func begin_screen(is_play: bool) -> void:
	var is_pad_lost := _has_unreported_pad_loss
	_has_unreported_pad_loss = false
	if is_play and (is_pad_lost or not _has_focus):
		interrupted.emit(PAD_LOST if is_pad_lost else FOCUS_LOST)


func _on_pad_changed(_device: int, is_connected_now: bool) -> void:
	if not is_connected_now:
		interrupted.emit(PAD_LOST)
