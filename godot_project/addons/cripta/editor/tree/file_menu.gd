@tool
extends EditorContextMenuPlugin
## Adds "Edit Skill Tree" and "Edit as Text" to the context menu of a tree file in the FileSystem
## dock.

signal tree_requested(path: String)
signal text_requested(path: String)

const Files := preload("tree_files.gd")


func _popup_menu(paths: PackedStringArray) -> void:
	if paths.size() == 1 and Files.is_tree(paths[0]):
		add_context_menu_item("Edit Skill Tree", tree_requested.emit.bind(paths[0]).unbind(1))
		add_context_menu_item("Edit as Text", text_requested.emit.bind(paths[0]).unbind(1))
