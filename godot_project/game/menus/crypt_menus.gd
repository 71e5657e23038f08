class_name CryptMenus
extends CanvasLayer
## The pause menu and the skill screen. The game stands still while either is open.

signal quit_chosen

## Nothing opens once the run is decided.
var is_locked := false

@onready var skills: SkillScreen = $Skills
@onready var _pause: Menu = $Pause
@onready var _resume: Button = %Resume


func _ready() -> void:
	_pause.on_press(_resume, _open.bind(null))
	_pause.on_press(%OpenSkills, _open.bind(skills))
	_pause.on_press(%Quit, quit_chosen.emit)
	skills.closed.connect(_open.bind(null))


func watch(run: Run) -> void:
	skills.show_tree(run.tree)


# Not `_unhandled_input`: Tab would move the focus before it got there.
func _input(event: InputEvent) -> void:
	var is_open := get_tree().paused
	if event.is_action_pressed(&"skills"):
		_open(null if skills.visible else skills)
	elif event.is_action_pressed(&"pause") or (is_open and event.is_action_pressed(&"ui_cancel")):
		_open(null if is_open else _pause)
	else:
		return
	get_viewport().set_input_as_handled()


func _open(menu: Menu) -> void:
	if is_locked:
		return
	skills.visible = menu == skills
	_pause.visible = menu == _pause
	get_tree().paused = menu != null
	if menu == skills:
		skills.focus_a_node()
	elif menu == _pause:
		_resume.grab_focus()
