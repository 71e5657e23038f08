@tool
extends VBoxContainer
## The "Can this be finished?" button in the inspector. It checks the whole scene on another thread,
## shows the result, and can confirm a yes by playing the level.

const CheckChoices := preload("check_choices.gd")
const CheckOverlay := preload("check_overlay.gd")
const Playthrough := preload("../../validate/playthrough.gd")
const SceneCheck := preload("../../validate/scene_check.gd")

const HELP := """Checks the whole scene, from a Marker2D named Start to one named Exit.
Put both under a TileMapLayer, or under the scene's root."""
const COLORS := {"unknown": &"warning_color", "yes": &"success_color", "no": &"error_color"}
## The inspector shows no more doubts than this.
const MAX_DOUBTS := 8

var _node: Node
var _choices: CheckChoices
var _button := Button.new()
var _play_box := VBoxContainer.new()
var _play_button := Button.new()
var _verdict := Label.new()
var _notes := Label.new()
var _timer := Timer.new()
var _overlay: CheckOverlay
var _check: SceneCheck
var _playthrough: Playthrough
var _checked_hash := 0


## [param node] is the selected node.
func _init(node: Node, choices: CheckChoices) -> void:
	_node = node
	_choices = choices
	_button.text = "Can this be finished?"
	_button.tooltip_text = HELP
	_button.pressed.connect(_start)
	add_child(_button)
	var profile_help := "How the character moves. If empty, the player's profile or the default one."
	_add_row(self, "For the profile", profile_help, _picker_for("profile", "MovementProfile"))
	var player_help := "Needed only if the level has no player in it. It gives the collision mask."
	_add_row(self, "Player scene", player_help, _picker_for("player", "PackedScene"))
	for label: Label in [_verdict, _notes]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		label.hide()
		add_child(label)
	var actions := LineEdit.new()
	actions.text = choices.actions
	actions.text_changed.connect(func(text: String) -> void: choices.actions = text)
	_add_row(_play_box, "Input actions", "With commas: %s." % Playthrough.ACTIONS_HELP, actions)
	_play_button.text = "Confirm by playing it"
	_play_button.tooltip_text = "Runs this scene in the background, and presses your input actions."
	_play_button.pressed.connect(_play)
	_play_box.add_child(_play_button)
	_play_box.hide()
	add_child(_play_box)
	_timer.timeout.connect(_look_for_changes)
	add_child(_timer)


func _exit_tree() -> void:
	_remove_overlay()
	_check = null
	if _playthrough:
		_playthrough.is_cancelled = true


func _start() -> void:
	_remove_overlay()
	_timer.stop()
	_play_box.hide()
	var player := LevelGeometry.find_player(_root())
	var stand_in := _choices.player.instantiate() if _choices.player and not player else null
	player = player if player else stand_in as CharacterBody2D
	var profile: Variant = (
		_choices.profile if _choices.profile or not player else player.get("profile")
	)
	var assumed: Array[String] = []
	if profile is not MovementProfile:
		profile = null
		assumed.append("No profile is chosen, so this is for the default character.")
	_check = SceneCheck.new(_root(), _holder(), profile, player)
	if stand_in:
		stand_in.free()
	_checked_hash = _hash()
	_show_result("Checking…", &"font_color", [])
	_button.disabled = true
	_in_background(_check, get_tree(), _on_checked.bind(assumed))


func _on_checked(assumed: Array[String]) -> void:
	_button.disabled = false
	if _check == null or not is_instance_valid(_node):
		return
	var words := "Yes, it can be finished."
	if _check.geometry == null:
		words = "This cannot be judged yet."
	elif _check.verdict != "yes":
		var start := (
			"No. The player gets" if _check.verdict == "no" else "Unknown. The player surely gets"
		)
		var places := [start, _check.describe(_check.furthest), _check.describe(_check.to)]
		words = "%s as far as %s; the exit is at %s." % places
	var notes := _check.doubts.slice(0, MAX_DOUBTS)
	if _check.doubts.size() > MAX_DOUBTS:
		notes.append("There are %d more doubts." % (_check.doubts.size() - MAX_DOUBTS))
	_show_result(words, COLORS[_check.verdict], notes + assumed)
	_play_box.visible = _check.verdict == "yes"
	if _check.geometry:
		_overlay = CheckOverlay.new(_check)
		_node.add_child(_overlay, false, INTERNAL_MODE_BACK)
		_check.geometry.changed.connect(_on_scene_changed)
		_timer.start(0.25)


func _play() -> void:
	var actions := Playthrough.parse_actions(_choices.actions)
	if actions.is_empty():
		_show_notes(["List %s." % Playthrough.ACTIONS_HELP])
		return
	# A copy is played, so that changes that have not been saved count too.
	var folder := DirAccess.create_temp("cripta")
	var file := folder.get_current_dir().path_join("level.scn") if folder else ""
	var copy := PackedScene.new()
	if folder == null or copy.pack(_root()) != OK or ResourceSaver.save(copy, file) != OK:
		_show_notes(["A copy of the scene could not be saved."])
		return
	var player := _choices.player.resource_path if _choices.player else ""
	_playthrough = Playthrough.new(_check, file, player, actions)
	_show_notes(["Playing…"])
	_play_button.disabled = true
	_in_background(_playthrough, get_tree(), _on_played, folder)


func _on_played() -> void:
	_play_button.disabled = false
	if _play_box.visible and _playthrough.has_arrived:
		_show_result("Yes, and it has been played.", COLORS["yes"], [_playthrough.report])
	elif _play_box.visible:
		_show_result("Playing it failed.", COLORS["unknown"], [_playthrough.report])


# Godot requires that every task is waited for, even if the panel is gone by then. Polling first
# keeps the editor from freezing.
static func _in_background(
	job: RefCounted, tree: SceneTree, on_done: Callable, _kept_alive: RefCounted = null
) -> void:
	var task := WorkerThreadPool.add_task(job.run)
	while not WorkerThreadPool.is_task_completed(task):
		await tree.process_frame
	WorkerThreadPool.wait_for_task_completion(task)
	if on_done.is_valid():
		on_done.call()


func _look_for_changes() -> void:
	if is_instance_valid(_node) and _hash() != _checked_hash:
		_on_scene_changed()


func _on_scene_changed() -> void:
	_timer.stop()
	if _check:
		_check.geometry.changed.disconnect(_on_scene_changed)
	_check = null
	_play_box.hide()
	_show_result("It has changed since it was checked.", &"font_color", [])
	if is_instance_valid(_overlay):
		_overlay.modulate.a = 0.3


func _show_result(verdict: String, color: StringName, notes: Array) -> void:
	_verdict.text = verdict
	_verdict.add_theme_color_override(&"font_color", get_theme_color(color, &"Editor"))
	_verdict.show()
	_show_notes(notes)


func _show_notes(notes: Array) -> void:
	_notes.text = "\n".join(notes)
	_notes.visible = not notes.is_empty()


func _root() -> Node:
	var root := _node
	while root.owner:
		root = root.owner
	return root


## The parent of the markers: the one nearest to the selected node, or else the first in the scene.
func _holder() -> Node:
	var holders := SceneCheck.holders_in(_root())
	for node: Node in [_node, _node.get_parent()]:
		if node in holders:
			return node
	return (
		holders[0]
		if holders
		else (_node.get_parent() if _node is Marker2D and _node.owner else _node)
	)


## Covers what the verdict depends on, apart from the geometry.
func _hash() -> int:
	var places := _holder().find_children("*", "Marker2D", false).map(
		func(marker: Marker2D) -> Vector2: return marker.global_position
	)
	return hash([places, _choices.profile, _choices.player])


func _remove_overlay() -> void:
	if is_instance_valid(_overlay):
		_overlay.queue_free()
	_overlay = null
	if _check and _check.geometry and _check.geometry.changed.is_connected(_on_scene_changed):
		_check.geometry.changed.disconnect(_on_scene_changed)


func _picker_for(choice: StringName, type: String) -> EditorResourcePicker:
	var picker := EditorResourcePicker.new()
	picker.base_type = type
	picker.edited_resource = _choices.get(choice)
	picker.resource_changed.connect(func(chosen: Resource) -> void: _choices.set(choice, chosen))
	picker.resource_selected.connect(EditorInterface.edit_resource.unbind(1), CONNECT_DEFERRED)
	return picker


static func _add_row(box: Container, title: String, help: String, field: Control) -> void:
	var label := Label.new()
	label.text = title
	label.tooltip_text = help
	label.mouse_filter = MOUSE_FILTER_STOP
	var row := HBoxContainer.new()
	for child: Control in [label, field]:
		child.size_flags_horizontal = SIZE_EXPAND_FILL
		row.add_child(child)
	box.add_child(row)
