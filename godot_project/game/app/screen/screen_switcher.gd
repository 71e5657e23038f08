class_name ScreenSwitcher
extends Node
## Holds the one screen that is shown, as its child, and replaces it behind a transition.

@export var transition: ScreenTransition

var screen: Node


func show_screen(next: Node) -> void:
	transition.start_wipe()
	if screen != null:
		# It must leave the tree now, or its tiles would still collide with the next area's bodies.
		remove_child(screen)
		screen.queue_free()
	get_tree().paused = false
	screen = next
	add_child(next)


## Stops the screen, and returns once it is dark. It stays dark until the next `show_screen`.
func fade_out() -> void:
	screen.process_mode = Node.PROCESS_MODE_DISABLED
	await transition.fade_out()
