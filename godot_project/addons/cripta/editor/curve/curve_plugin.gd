@tool
extends EditorPlugin
## Adds a plot and a table of hours to a CurvaXP's inspector.

var _inspector := preload("curve_inspector.gd").new()


func _enter_tree() -> void:
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
