class_name QuestionDialog
extends Menu
## A dialog with one sentence, a Back button and an optional Yes button. Each scene that uses it
## sets the buttons' texts.

signal confirmed

@onready var _yes: Button = %Yes
@onready var _back: Button = %Back


func _ready() -> void:
	super()
	on_press(_yes, confirmed.emit)
	var shown: Array[Button] = [_back]
	if _yes.visible:
		shown.append(_yes)
	keep_focus_among(shown)


## `words` must already be translated.
func ask(words: String) -> void:
	(%Words as Label).text = words
	show()
	focus_back()


func focus_back() -> void:
	_back.grab_focus()


## Stops the focus from moving to the buttons of the screen below.
static func keep_focus_among(buttons: Array[Button]) -> void:
	for index: int in buttons.size():
		var button := buttons[index]
		button.focus_previous = button.get_path_to(buttons[index - 1])
		button.focus_next = button.get_path_to(buttons[(index + 1) % buttons.size()])
		button.focus_neighbor_top = button.focus_previous
		button.focus_neighbor_left = button.focus_previous
		button.focus_neighbor_bottom = button.focus_next
		button.focus_neighbor_right = button.focus_next
