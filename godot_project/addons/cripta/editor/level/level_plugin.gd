@tool
extends EditorPlugin
## Adds the previews of the generators and of a room template, and the check of a hand-made level,
## to the inspector.

const Inspector := preload("level_inspector.gd")

var _inspector := Inspector.new()


func _enter_tree() -> void:
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
