class_name ClickGuard
extends Node
## Keeps the second half of a double click from pressing whatever the first has put in that place.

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
