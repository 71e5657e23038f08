@tool
extends VBoxContainer
## The "Can this be finished?" button in a [TileMapLayer]'s inspector. It runs the check on another
## thread, and shows the result.

signal profile_chosen(profile: MovementProfile)

const LayerCheck := preload("layer_check.gd")
const CheckOverlay := preload("check_overlay.gd")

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
var _overlay: CheckOverlay
var _checked_hash := 0
## The check that is running, and its task.
var _check: LayerCheck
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
	title.tooltip_text = "The character that must finish the level. If empty, the default profile."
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
	_remove_overlay()
	if _check:
		_wait_in_background(_task, _check, get_tree())
		_check = null


# Godot requires that every task is waited for. Polling first keeps the editor from freezing.
static func _wait_in_background(task: int, _kept_alive: LayerCheck, tree: SceneTree) -> void:
	while not WorkerThreadPool.is_task_completed(task):
		await tree.process_frame
	WorkerThreadPool.wait_for_task_completion(task)


func _start() -> void:
	_remove_overlay()
	_checked_hash = _layer_hash()
	_check = LayerCheck.new(_layer, _picker.edited_resource as MovementProfile)
	_task = WorkerThreadPool.add_task(_check.run)
	_button.disabled = true
	_show_result("Checking…", &"font_color", [])
	_timer.start(0.25)


func _poll() -> void:
	if not is_instance_valid(_layer):
		return
	if _check and WorkerThreadPool.is_task_completed(_task):
		WorkerThreadPool.wait_for_task_completion(_task)
		_button.disabled = false
		var is_doubtful := not _check.unclear_cells.is_empty()
		_show_result(_check.verdict, COLORS[0 if is_doubtful else _check.answer], _check.notes)
		if _layer.tile_set:
			_overlay = CheckOverlay.new(_check, _layer.tile_set.tile_size)
			_layer.add_child(_overlay, false, INTERNAL_MODE_BACK)
		_check = null
	elif _check == null and _layer_hash() != _checked_hash:
		_timer.stop()
		_show_result("It has changed since it was checked.", &"font_color", [])
		if is_instance_valid(_overlay):
			_overlay.modulate.a = 0.3


func _show_result(verdict: String, color: StringName, notes: Array[String]) -> void:
	_verdict.text = verdict
	_verdict.add_theme_color_override(&"font_color", get_theme_color(color, &"Editor"))
	_verdict.show()
	_notes.text = "\n".join(notes)
	_notes.visible = not notes.is_empty()


func _layer_hash() -> int:
	var places := _layer.find_children("*", "Marker2D", false).map(
		func(marker: Marker2D) -> Vector2: return marker.position
	)
	return hash([_layer.tile_map_data, places, _picker.edited_resource])


func _remove_overlay() -> void:
	if is_instance_valid(_overlay):
		_overlay.queue_free()
	_overlay = null


func _inspect(profile: Resource) -> void:
	profile_chosen.emit(profile)
	EditorInterface.edit_resource(profile)


func _profile_in_scene() -> MovementProfile:
	var scene := _layer.owner if _layer.owner else _layer
	for body: Node in scene.find_children("*", "CharacterBody2D"):
		if body.get("profile") is MovementProfile:
			return body.get("profile")
	return null
