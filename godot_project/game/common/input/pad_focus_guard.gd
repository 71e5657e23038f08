class_name PadFocusGuard
extends Node
## Makes gamepads do nothing while the window lacks the focus. The engine reports them even then.
##
## Keep this node last in the tree, so that it gets each event before any other node does.

var _has_focus := true
## The gamepad and the axis of each stick or trigger that has moved.
var _axes: Dictionary[Vector2i, bool] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_has_focus = true
	elif what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_has_focus = false
		_release_actions()
		_centre_axes()


func _input(event: InputEvent) -> void:
	var motion := event as InputEventJoypadMotion
	if motion != null and motion.axis_value == 0.0:
		return
	if ButtonCode.is_on_a_pad(event) and not _has_focus:
		get_viewport().set_input_as_handled()
		# The engine has already noted the press, for scripts that poll.
		_release_actions()
	elif motion != null:
		_axes[Vector2i(motion.device, motion.axis)] = true


# Buttons get no release event, because that would press the menu button that has the focus.
func _release_actions() -> void:
	for action: StringName in InputMap.get_actions().filter(Input.is_action_pressed):
		Input.action_release(action)


func _centre_axes() -> void:
	for axis: Vector2i in _axes:
		var centred := InputEventJoypadMotion.new()
		centred.device = axis.x
		centred.axis = axis.y as JoyAxis
		Input.parse_input_event(centred)
	_axes.clear()
