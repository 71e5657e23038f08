@tool
extends EditorPlugin
## Adds Cripta's tools to the editor. The skill-tree editor is its main screen.

const TOOLS: Array[GDScript] = [
	preload("editor/curve/curve_plugin.gd"),
	preload("editor/level/level_plugin.gd"),
	preload("editor/map/map_plugin.gd"),
	preload("editor/brain/brain_plugin.gd"),
	preload("editor/probe/probe_plugin.gd"),
]
const FileMenu := preload("editor/tree/file_menu.gd")
const TreePanel := preload("editor/tree/tree_panel.gd")
const SCREEN := "Skill Tree"

var _panel: TreePanel
var _file_menu: FileMenu
## While true, a tree's file is left to the script editor.
var _wants_text := false


func _enter_tree() -> void:
	_panel = TreePanel.new(EditorInterface.get_editor_scale())
	_panel.hide()
	_panel.text_requested.connect(_edit_text)
	_panel.files.saved.connect(_on_saved)
	EditorInterface.get_file_system_dock().files_moved.connect(_panel.files.follow_move)
	EditorInterface.get_editor_main_screen().add_child(_panel)
	_file_menu = FileMenu.new()
	_file_menu.tree_requested.connect(_edit_tree)
	_file_menu.text_requested.connect(_edit_text)
	add_context_menu_plugin(EditorContextMenuPlugin.CONTEXT_SLOT_FILESYSTEM, _file_menu)


func _ready() -> void:
	for tool: GDScript in TOOLS:
		add_child(tool.new())


func _exit_tree() -> void:
	remove_context_menu_plugin(_file_menu)
	_panel.queue_free()


func _disable_plugin() -> void:
	_apply_changes()
	_panel.files.save_backup()


func _has_main_screen() -> bool:
	return true


func _get_plugin_name() -> String:
	return SCREEN


func _get_plugin_icon() -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon("GraphEdit", "EditorIcons")


func _make_visible(visible: bool) -> void:
	_panel.visible = visible


func _handles(object: Object) -> bool:
	var json := object as JSON
	return json and not _wants_text and TreePanel.Files.is_tree(json.resource_path)


func _edit(object: Object) -> void:
	if object is JSON:
		_apply_changes()
		_panel.files.open((object as JSON).resource_path)


func _apply_changes() -> void:
	_panel.form.flush()


func _get_unsaved_status(for_scene: String) -> String:
	_apply_changes()
	if for_scene or not _panel.model.file.is_modified():
		return ""
	var status := "Save the changes to the skill tree %s before closing?" % _panel.model.file.path
	if _panel.model.file.is_changed_on_disk():
		status += "\nIt has also changed on disk. Press Cancel, and save it to choose which to keep."
	return status


func _save_external_data() -> void:
	_apply_changes()
	_panel.files.save_or_back_up()


func _get_window_layout(configuration: ConfigFile) -> void:
	configuration.set_value("Cripta", "skill_tree", _panel.model.file.path)


func _set_window_layout(configuration: ConfigFile) -> void:
	var path: String = configuration.get_value("Cripta", "skill_tree", "")
	if _panel.model.file.path.is_empty() and TreePanel.Files.is_tree(path):
		_panel.files.open(path)


func _edit_tree(path: String) -> void:
	EditorInterface.set_main_screen_editor(SCREEN)
	_apply_changes()
	_panel.files.open(path)


func _edit_text(path: String, line := 1) -> void:
	if not ResourceLoader.exists(path):
		OS.shell_open(ProjectSettings.globalize_path(path))
		return
	_refresh_text(path)
	_wants_text = true
	EditorInterface.edit_resource(load(path))
	_wants_text = false
	if EditorInterface.get_script_editor().is_visible_in_tree():
		EditorInterface.get_script_editor().goto_line(line - 1)


func _on_saved(path: String) -> void:
	EditorInterface.get_resource_filesystem().update_file(path)
	_refresh_text(path)


## Updates the editor's cached copy of the file. Otherwise the script editor would show an old text,
## and might save it.
func _refresh_text(path: String) -> void:
	var json := ResourceLoader.get_cached_ref(path) as JSON
	if json:
		# The text is parsed, because loading over a JSON resource would leave it with no text.
		json.parse(FileAccess.get_file_as_string(path), true)
		# This notification makes the script editor compare its tabs with the files on disk.
		EditorInterface.get_script_editor().notification(NOTIFICATION_APPLICATION_FOCUS_IN)
