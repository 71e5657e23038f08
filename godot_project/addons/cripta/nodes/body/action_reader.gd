extends Node
## Reads the input actions of a ProfileBody2D, and ignores the presses that were meant for a menu.
##
## [Input] reports every press, even one that a text field or a button has used.

## The actions whose current press was meant for a menu. Each is ignored until it is released.
var _ignored: Dictionary[StringName, bool] = {}
## Each action that has been read, and whether it was down.
var _was_down: Dictionary[StringName, bool] = {}
## The actions that the latest event added to [member _ignored]. They are removed again if no
## control handles that event.
var _ignored_unless_unhandled: Array[StringName] = []
var _last_frame := -2
var _is_resuming := true


func _enter_tree() -> void:
	# This comes before any node can mark the event as handled.
	get_window().window_input.connect(_on_window_input)


func _exit_tree() -> void:
	get_window().window_input.disconnect(_on_window_input)


func _unhandled_input(_event: InputEvent) -> void:
	for action: StringName in _ignored_unless_unhandled:
		_ignored.erase(action)
	_ignored_unless_unhandled.clear()


## Call this once in each physics frame, before you read any action.
func begin_frame() -> void:
	_is_resuming = Engine.get_physics_frames() > _last_frame + 1
	_last_frame = Engine.get_physics_frames()


func strength_of(action: StringName) -> float:
	return Input.get_action_strength(action) if _is_pressed_for_body(action, false) else 0.0


func is_down(action: StringName) -> bool:
	return _is_pressed_for_body(action, _is_resuming)


# A press that began while the body was paused, or before it existed, probably closed a menu.
func _is_pressed_for_body(action: StringName, ignores_new_press: bool) -> bool:
	if not InputMap.has_action(action):
		return false
	# A tap that begins and ends between two frames still counts.
	var is_pressed := Input.is_action_pressed(action) or Input.is_action_just_pressed(action)
	if not is_pressed:
		_ignored.erase(action)
	elif ignores_new_press and not _was_down.get(action, false):
		_ignored[action] = true
	_was_down[action] = is_pressed
	return is_pressed and action not in _ignored


func _on_window_input(event: InputEvent) -> void:
	_ignored_unless_unhandled.clear()
	if not can_process() or not event.is_pressed() or event.is_echo():
		return
	var is_used := _is_used_by(get_window().gui_get_focus_owner(), event)
	if not is_used and not _may_go_to_a_menu():
		return
	for action: StringName in _was_down:
		if (
			action not in _ignored
			and InputMap.has_action(action)
			and event.is_action_pressed(action)
		):
			_ignored[action] = true
			if not is_used:
				_ignored_unless_unhandled.append(action)


# A button uses its press without marking it as handled.
func _is_used_by(focus: Control, event: InputEvent) -> bool:
	if focus == null or not focus.can_process():
		return false
	if focus is BaseButton:
		return event.is_action(&"ui_accept") and not (focus as BaseButton).disabled
	return event is InputEventKey and focus is LineEdit and (focus as LineEdit).is_editing()


# A SubViewport may receive no events at all. There, a missing event does not prove that a menu used
# it.
func _may_go_to_a_menu() -> bool:
	var window := get_window()
	var has_focus := func(popup: Window) -> bool: return popup.has_focus()
	return (
		get_viewport() == window
		and (
			window.gui_get_focus_owner() != null or window.get_embedded_subwindows().any(has_focus)
		)
	)
