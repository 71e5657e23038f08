class_name ClickGuard
extends Node
## Ignores the second click of a double click if a different control is now under the mouse. That
## happens when the first click opens another screen.

## The instance id of the control that was clicked last; 0 for none.
var _clicked := 0


func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click != null and click.pressed:
		var control := get_viewport().gui_get_hovered_control()
		var target := 0 if control == null else control.get_instance_id()
		if click.double_click and target != _clicked:
			get_viewport().set_input_as_handled()
		else:
			_clicked = target
