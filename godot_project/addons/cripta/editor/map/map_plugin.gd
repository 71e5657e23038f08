@tool
extends EditorPlugin
## Adds the "Map Check" panel to the bottom of the editor, and opens the rooms that it points to.

const MapPanel := preload("map_panel.gd")
const RouteOverlay := preload("route_overlay.gd")

var _panel := MapPanel.new(EditorInterface.get_editor_scale())
var _overlay: RouteOverlay


func _enter_tree() -> void:
	var settings := EditorInterface.get_editor_settings()
	_panel.path = settings.get_project_metadata("cripta", "map", "")
	_panel.check_started.connect(_on_check_started)
	_panel.room_chosen.connect(_show_room)
	add_control_to_bottom_panel(_panel, "Map Check")


func _exit_tree() -> void:
	_remove_overlay()
	remove_control_from_bottom_panel(_panel)
	_panel.queue_free()


# The check reads the files, as a game that is started from the editor does.
func _on_check_started() -> void:
	_remove_overlay()
	var settings := EditorInterface.get_editor_settings()
	settings.set_project_metadata("cripta", "map", _panel.path)
	if settings.get_setting("run/auto_save/save_before_running"):
		EditorInterface.save_all_scenes()


func _show_room(room: Dictionary, route: Array, finding: Dictionary) -> void:
	_remove_overlay()
	var scene := ResourceUID.ensure_path(room.scene)
	if scene.is_empty():
		return
	EditorInterface.open_scene_from_path(scene)
	EditorInterface.set_main_screen_editor("2D")
	var root := EditorInterface.get_edited_scene_root()
	if root and root.scene_file_path == scene:
		_overlay = RouteOverlay.new(room.origin, route, finding)
		root.add_child(_overlay, false, INTERNAL_MODE_BACK)


func _remove_overlay() -> void:
	if is_instance_valid(_overlay):
		_overlay.queue_free()
	_overlay = null
