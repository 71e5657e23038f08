class_name Menu
extends Control
## A screen of buttons, with their sounds. The mouse moves the focus too, so only one is ever lit.

const MOVES: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right"]


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		adopt(button)


func adopt(button: Button) -> void:
	button.mouse_entered.connect(button.grab_focus)
	button.focus_entered.connect(_on_focus_moved)


## Runs `action` when the button is pressed.
func on_press(button: Button, action: Callable) -> void:
	button.pressed.connect(Sounds.cue.bind(self, &"ui_accept"))
	button.pressed.connect(action)


func _on_focus_moved() -> void:
	if MOVES.any(Input.is_action_pressed):
		Sounds.cue(self, &"ui_move")
