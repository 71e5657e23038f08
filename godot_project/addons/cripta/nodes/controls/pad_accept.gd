@tool
extends RefCounted
## Lets a gamepad's A press a button, which Godot's default `ui_accept` does not.


static func enable(button: BaseButton) -> void:
	button.gui_input.connect(_on_input.bind(button))


static func _on_input(event: InputEvent, button: BaseButton) -> void:
	var pad := event as InputEventJoypadButton
	if pad == null or pad.button_index != JOY_BUTTON_A or pad.is_action(&"ui_accept"):
		return
	button.accept_event()
	if pad.pressed and not button.disabled:
		button.pressed.emit()
