@tool
extends EditorPlugin
## Adds "Measure a character" to the inspector of a [MovementProfile], and applies what is measured.

signal state_changed(is_measuring: bool, profile: MovementProfile, result: Dictionary)

const ProbeJob := preload("probe_job.gd")
const ProbePanel := preload("probe_panel.gd")

var _inspector := Inspector.new()
var _job := ProbeJob.new()
var _is_measuring := false
## The last result, and its profile. The inspector may be rebuilt at any time.
var _result := {}
var _profile: MovementProfile


class Inspector:
	extends EditorInspectorPlugin
	signal panel_added(panel: ProbePanel)

	func _can_handle(object: Object) -> bool:
		return object is MovementProfile

	func _parse_begin(object: Object) -> void:
		var panel := ProbePanel.new(object)
		add_custom_control(panel)
		panel_added.emit(panel)


func _init() -> void:
	add_child(_job)
	_inspector.panel_added.connect(_on_panel_added)


func _enter_tree() -> void:
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)


func _on_panel_added(panel: ProbePanel) -> void:
	panel.measure_requested.connect(_measure)
	state_changed.connect(panel.show_state)
	panel.show_state(_is_measuring, _profile, _result)


func _measure(profile: MovementProfile, scene_path: String, actions: Dictionary) -> void:
	_is_measuring = true
	_profile = profile
	state_changed.emit(true, profile, {})
	# The second process reads the files, as a game that is started from the editor does.
	if EditorInterface.get_editor_settings().get_setting("run/auto_save/save_before_running"):
		EditorInterface.save_all_scenes()
	_result = await _job.measure(scene_path, actions)
	_is_measuring = false
	if _result["values"]:
		var undo := get_undo_redo()
		undo.create_action("Measure a character", UndoRedo.MERGE_DISABLE, profile)
		for property: String in _result["values"]:
			undo.add_do_property(profile, property, _result["values"][property])
			undo.add_undo_property(profile, property, profile.get(property))
		undo.commit_action()
	state_changed.emit(false, profile, _result)
