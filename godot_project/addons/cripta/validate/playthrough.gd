@tool
extends RefCounted
## Confirms a yes by playing the level with the user's own scenes. That happens in a second Godot
## process, because the game's scripts must run, and they might crash or never end.

const SceneCheck := preload("scene_check.gd")

## The keys of a PlatformerAgent's actions, in the order in which the user lists them.
const KEYS: Array[String] = ["left", "right", "jump", "dash", "up", "down"]
const ACTIONS_HELP := "the input actions for left, right and jump, and optionally dash, up and down"
const TIMEOUT_MSEC := 120_000

## Whether the player got to the exit.
var has_arrived := false
## What happened, as a sentence.
var report := ""
## Another thread may set this to end [method run] early.
var is_cancelled := false

var _request: Dictionary


## [param level] is the file of the scene that [param check] has judged. [param player] is the file
## of the player's scene, or "" if the player is in the level.
func _init(check: SceneCheck, level: String, player: String, actions: Dictionary) -> void:
	var values := {}
	for property: Dictionary in ClassDB.class_get_property_list("MovementProfile", true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			values[property.name] = check.profile.get(property.name)
	_request = {
		level = level,
		player = player,
		actions = actions,
		profile = values,
		from = check.from,
		to = check.to
	}


## Reads a list such as "move_left,move_right,jump". It returns {} if the list is wrong.
static func parse_actions(list: String) -> Dictionary:
	var names := list.split(",")
	var actions := {}
	for index: int in names.size() if names.size() <= KEYS.size() else 0:
		if names[index].strip_edges():
			actions[KEYS[index]] = names[index].strip_edges()
	return actions if actions.has_all(KEYS.slice(0, 3)) else {}


## Plays the level, and waits for the result. It may be called on another thread.
func run() -> void:
	var folder := DirAccess.create_temp("cripta")
	if folder == null:
		report = "No temporary folder could be made."
		return
	var request := folder.get_current_dir().path_join("request")
	var answer := folder.get_current_dir().path_join("answer")
	FileAccess.open(request, FileAccess.WRITE).store_var(_request)
	var script: String = get_script().resource_path.get_base_dir().path_join("play_route.gd")
	var rate: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	var arguments := ["--headless", "--quiet", "--no-header", "--fixed-fps", str(rate)]
	arguments += ["--path", ProjectSettings.globalize_path("res://"), "--script", script]
	var process := OS.create_process(OS.get_executable_path(), arguments + ["--", request, answer])
	report = "The game ended before the level was played. Does the project run?"
	if process < 0:
		report = "Godot could not be started."
	elif not _wait_for(process):
		report = "The game did not answer in time."
	elif FileAccess.file_exists(answer):
		var result: Array = FileAccess.open(answer, FileAccess.READ).get_var()
		has_arrived = result[0]
		report = result[1]


func _wait_for(process: int) -> bool:
	var deadline := Time.get_ticks_msec() + TIMEOUT_MSEC
	while OS.is_process_running(process):
		if is_cancelled or Time.get_ticks_msec() > deadline:
			OS.kill(process)
			return false
		OS.delay_msec(20)
	return true
