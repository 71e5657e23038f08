class_name FullScreenSwitch
extends Node
## Handles the full-screen keys. In a browser it also keeps the window option and the page in step.
##
## Keep this node after the screens in the tree, so that it gets the keys before they do.

## The browser left full screen by itself, as it does when the player presses Escape.
signal escaped

var settings: Settings

var _was_full := false


func _ready() -> void:
	set_process(Platform.is_browser)


func _process(_delta: float) -> void:
	follow_browser(GameWindow.is_full_screen())


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"full_screen", true):
		# Alt+Enter must not also press the button that has the focus.
		if event.is_action(&"ui_accept"):
			get_viewport().set_input_as_handled()
		if not event.is_echo():
			settings.toggle_full_screen()
	elif Platform.is_browser and ButtonCode.is_deliberate(event):
		# A page may fill the screen only after a press, so the saved option waits for one.
		if settings.value("window") == "full" and not _was_full:
			GameWindow.set_full_screen(true)


## Call it in each frame, with whether the page fills the screen.
func follow_browser(is_full: bool) -> void:
	if _was_full and not is_full and settings.value("window") == "full":
		settings.set_full_screen(false)
		escaped.emit()
	_was_full = is_full
