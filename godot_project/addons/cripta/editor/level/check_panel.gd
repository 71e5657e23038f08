@tool
extends VBoxContainer
## "Can this be finished?" in a [TileMapLayer]'s inspector.

signal profile_chosen(profile: MovementProfile)

const Check := preload("layer_check.gd")
const Marks := preload("check_marks.gd")

const HELP := """Solid tiles and one-way platforms are read from their collision.
Spikes are tiles whose custom data "spikes" is on.
The ends are Marker2D children named Start and Exit."""
const COLORS: Array[StringName] = [&"warning_color", &"success_color", &"error_color"]

var _layer: TileMapLayer
var _button := Button.new()
var _picker := EditorResourcePicker.new()
var _verdict := Label.new()
var _notes := Label.new()
var _timer := Timer.new()
var _marks: Marks
var _checked := 0
## The check that is running, and its task.
var _check: Check
var _task := -1


func _init(layer: TileMapLayer, profile: MovementProfile) -> void:
	_layer = layer
	_button.text = "Can this be finished?"
	_button.tooltip_text = HELP
	_button.pressed.connect(_start)
	_picker.base_type = "MovementProfile"
	_picker.edited_resource = profile if profile else _profile_in_scene()
	_picker.size_flags_horizontal = SIZE_EXPAND_FILL
	_picker.resource_changed.connect(profile_chosen.emit)
	_picker.resource_selected.connect(_inspect.unbind(1), CONNECT_DEFERRED)
	var title := Label.new()
	title.text = "For the profile"
	title.tooltip_text = "Who must finish it; Godot's stock character if empty."
	title.mouse_filter = MOUSE_FILTER_STOP
	var row := HBoxContainer.new()
	row.add_child(title)
	row.add_child(_picker)
	for label: Label in [_verdict, _notes]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		label.hide()
	_timer.timeout.connect(_poll)
	for child: Node in [_button, row, _verdict, _notes, _timer]:
		add_child(child)


func _exit_tree() -> void:
	_remove_marks()
	if _check:
		_abandon(_task, _check, get_tree())
		_check = null


# Every task must be waited for, but not by a stalled editor.
static func _abandon(task: int, _kept_alive: Check, tree: SceneTree) -> void:
	while not WorkerThreadPool.is_task_completed(task):
		await tree.process_frame
	WorkerThreadPool.wait_for_task_completion(task)


func _start() -> void:
	_remove_marks()
	_checked = _fingerprint()
	_check = Check.new(_layer, _picker.edited_resource as MovementProfile)
	_task = WorkerThreadPool.add_task(_check.run)
	_button.disabled = true
	_say("Checking…", &"font_color", [])
	_timer.start(0.25)


func _poll() -> void:
	if not is_instance_valid(_layer):
		return
	if _check and WorkerThreadPool.is_task_completed(_task):
		WorkerThreadPool.wait_for_task_completion(_task)
		_button.disabled = false
		var is_doubtful := not _check.doubts.is_empty()
		_say(_check.verdict, COLORS[0 if is_doubtful else _check.answer], _check.notes)
		if _layer.tile_set:
			_marks = Marks.new(_check, _layer.tile_set.tile_size)
			_layer.add_child(_marks, false, INTERNAL_MODE_BACK)
		_check = null
	elif _check == null and _fingerprint() != _checked:
		_timer.stop()
		_say("It has changed since it was checked.", &"font_color", [])
		if is_instance_valid(_marks):
			_marks.modulate.a = 0.3


func _say(verdict: String, color: StringName, notes: Array[String]) -> void:
	_verdict.text = verdict
	_verdict.add_theme_color_override(&"font_color", get_theme_color(color, &"Editor"))
	_verdict.show()
	_notes.text = "\n".join(notes)
	_notes.visible = not notes.is_empty()


func _fingerprint() -> int:
	var places := _layer.find_children("*", "Marker2D", false).map(
		func(marker: Marker2D) -> Vector2: return marker.position
	)
	return hash([_layer.tile_map_data, places, _picker.edited_resource])


func _remove_marks() -> void:
	if is_instance_valid(_marks):
		_marks.queue_free()
	_marks = null


func _inspect(profile: Resource) -> void:
	profile_chosen.emit(profile)
	EditorInterface.edit_resource(profile)


func _profile_in_scene() -> MovementProfile:
	var scene := _layer.owner if _layer.owner else _layer
	for body: Node in scene.find_children("*", "CharacterBody2D"):
		if body.get("profile") is MovementProfile:
			return body.get("profile")
	return null
