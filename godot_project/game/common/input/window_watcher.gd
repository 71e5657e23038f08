class_name WindowWatcher
extends Node
## Notices when the player can no longer play, and hides the pointer from one who is not using it.

## `reason` is for the player.
signal interrupted(reason: String)
signal full_screen_toggled

const POINTER := preload("res://game/assets/ui/cursor.png")
const POINTER_TIP := Vector2(2, 2)
const FOCUS_LOST := "The window lost the focus."
const PAD_LOST := "A gamepad was disconnected."

var _has_focus := true
var _has_unreported_pad_loss := false


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_pad_changed)
	Input.set_custom_mouse_cursor(POINTER, Input.CURSOR_ARROW, POINTER_TIP)


# The project setting for a pointer would do, but the engine then reports a leak at exit.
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
	if event.is_action_pressed(&"full_screen"):
		full_screen_toggled.emit()


## For an interruption that came as an area was closing, when nothing can pause.
func postpone(reason: String) -> void:
	_has_unreported_pad_loss = _has_unreported_pad_loss or reason == PAD_LOST


## A screen that `is_play` is interrupted at once if the player is not there for it.
func begin_screen(is_play: bool) -> void:
	var is_pad_lost := _has_unreported_pad_loss
	_has_unreported_pad_loss = false
	if is_play and (is_pad_lost or not _has_focus):
		interrupted.emit(PAD_LOST if is_pad_lost else FOCUS_LOST)


func _on_pad_changed(_device: int, is_connected_now: bool) -> void:
	if not is_connected_now:
		interrupted.emit(PAD_LOST)
