extends Node
## The first scene. It reads the flags, and starts the game, the bots or Showdown.
##
## It uses no class from the native library, so it can still report that the library did not load.

const GAME_SCENE := "res://game/app/game.tscn"
const AUTOPLAY_SCRIPT := "res://game/app/launch/autoplay.gd"
const SHOWDOWN_SCRIPT := "res://game/app/launch/showdown_launch.gd"
const BOT_SKILLS := "res://datos/bots/%s.tres"

var _errors := ErrorCounter.new()
var _flags := LaunchFlags.of_this_launch()


func _init() -> void:
	OS.add_logger(_errors)


func _ready() -> void:
	_set_title.call_deferred()
	get_tree().auto_accept_quit = false
	if _flags.is_fast:
		Platform.is_shown = false
		RenderingServer.render_loop_enabled = false
	GameWindow.open()
	if not _flags.problem.is_empty():
		_fail(_flags.problem)
	elif not (ClassDB.class_exists(&"Progresion") and ClassDB.class_exists(&"ShowdownFuse")):
		_fail("Cripta's library is not loaded. In a checkout, start with `cargo xtask play`.")
	elif _flags.is_showdown:
		_start_showdown()
	elif _flags.bot.is_empty():
		_start_game()
	else:
		_start_autoplay()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_quit()
	elif what == NOTIFICATION_TRANSLATION_CHANGED:
		_set_title()


func _exit_tree() -> void:
	OS.remove_logger(_errors)


# A debug engine adds "(DEBUG)" to the title at the start, and whenever the language changes.
func _set_title() -> void:
	DisplayServer.window_set_title(ProjectSettings.get_setting("application/config/name"))


func _start_game() -> void:
	var game: Node = (load(GAME_SCENE) as PackedScene).instantiate()
	game.set(&"fixed_seed", _flags.run_seed)
	game.connect(&"quit_chosen", _quit)
	add_child(game)
	_save_on_termination()


func _start_autoplay() -> void:
	var script := _compile(AUTOPLAY_SCRIPT)
	if script == null:
		return
	if not Platform.is_shown:
		FastForward.apply()
	var skill := load(BOT_SKILLS % _flags.bot).duplicate()
	skill.set(&"only_weapon", LaunchFlags.WEAPONS.find(_flags.weapon))
	skill.set(&"only_dodge", _flags.dodge)
	var autoplay: Node = script.new(skill, _flags.run_seed, _errors)
	autoplay.set(&"is_learning", _flags.is_learning)
	autoplay.connect(&"finished", _report)
	add_child(autoplay)


func _start_showdown() -> void:
	var script := _compile(SHOWDOWN_SCRIPT)
	if script == null:
		return
	var launch: Node = script.new(_flags, _errors)
	launch.connect(&"finished", _report)
	launch.connect(&"failed", _fail)
	launch.connect(&"quit_chosen", _quit)
	add_child(launch)
	if _flags.bots == 0 and _flags.role != LaunchFlags.Role.SERVER:
		_save_on_termination()


# This is only for human players. A bot has nothing to save, and must not exit with 0 if it is
# killed.
func _save_on_termination() -> void:
	if not Platform.is_browser:
		add_child(ClassDB.instantiate(&"TerminationWatcher"))


func _compile(path: String) -> GDScript:
	var script: GDScript = load(path)
	if script != null and script.can_instantiate():
		return script
	_fail("The game's scripts do not compile.")
	return null


func _quit() -> void:
	await Sounds.stop_all(get_tree())
	get_tree().quit()


func _fail(message: String) -> void:
	printerr(message)
	if _flags.is_showdown:
		_report({"outcome": "error", "order": [], "points": []})
	else:
		_report(AutoplayResult.blank("error"))


func _report(result: Dictionary) -> void:
	for child: Node in get_children():
		child.queue_free()
	await Sounds.stop_all(get_tree())
	if _errors.count > 0:
		result["outcome"] = "error"
	print(JSON.stringify(result, "", false))
	get_tree().quit(1 if result.get("outcome") in ["error", "stuck"] else 0)
