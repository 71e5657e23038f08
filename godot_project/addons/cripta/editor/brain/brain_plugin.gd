@tool
extends EditorPlugin
## Adds the Brains tab to the debugger.

var _debugger := preload("brain_debugger.gd").new()


func _enter_tree() -> void:
	add_debugger_plugin(_debugger)


func _exit_tree() -> void:
	remove_debugger_plugin(_debugger)
