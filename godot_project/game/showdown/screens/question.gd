class_name Question
extends Menu
## A sentence over the screen, with a way back and perhaps a way on. Each instance words its
## own buttons.

signal confirmed

@onready var _yes: Button = %Yes
@onready var _back: Button = %Back


func _ready() -> void:
	super()
	on_press(_yes, confirmed.emit)
	_keep_the_focus(_yes, _back)
	_keep_the_focus(_back, _yes if _yes.visible else _back)


## `words` have been translated.
func ask(words: String) -> void:
	(%Words as Label).text = words
	show()
	_back.grab_focus()


# Or it would wander to the buttons of the screen below.
func _keep_the_focus(button: Button, other: Button) -> void:
	var way := button.get_path_to(other)
	button.focus_next = way
	button.focus_previous = way
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		button.set_focus_neighbor(side, way)
