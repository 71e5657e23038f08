class_name Menu
extends Control
## The base class of menu screens. It adds sounds to the buttons, handles Back, and moves the focus
## with the mouse, so that only one button is highlighted.

## Its Back button was pressed, or the key or pad button that cancels.
signal closed

const MOVES: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right"]
## Dims the picture of a character who is not selected.
const UNSELECTED_TINT := Color(0.6, 0.6, 0.7)
## During play, the pause button stays visible for this long after the mouse has moved.
const PAUSE_BUTTON_SECONDS := 2.0


func _ready() -> void:
	for button: Button in find_children("*", "Button"):
		if button.owner == self:
			adopt(button)
	if has_node(^"%Back"):
		(%Back as Button).pressed.connect(close)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and is_visible_in_tree() and closed.has_connections():
		accept_event()
		close()


func close() -> void:
	Sounds.cue(self, &"ui_back")
	closed.emit()


func adopt(button: Button) -> void:
	button.gui_input.connect(_follow_the_mouse.bind(button))
	button.focus_entered.connect(_on_focus_moved)


## Runs `action` when the button is pressed.
func on_press(button: Button, action: Callable) -> void:
	button.pressed.connect(Sounds.cue.bind(self, &"ui_accept"))
	button.pressed.connect(action)


## Makes Up from the first button lead to the last, and the reverse.
static func join_ends(first: Control, last: Control) -> void:
	first.focus_neighbor_top = first.get_path_to(last)
	last.focus_neighbor_bottom = last.get_path_to(first)


# Only a moving mouse takes the focus, so a menu that opens under the pointer does not disturb a
# gamepad.
func _follow_the_mouse(event: InputEvent, button: Button) -> void:
	if event is InputEventMouseMotion and not button.has_focus():
		button.grab_focus()
		Sounds.cue(self, &"ui_move")
	elif event is InputEventMouseButton and event.is_pressed() and button.has_focus():
		# The engine hides the focus that a click gives.
		button.grab_focus()


func _on_focus_moved() -> void:
	if MOVES.any(Input.is_action_pressed):
		Sounds.cue(self, &"ui_move")
