extends Node
## The first scene. It names no native class, so it can still report that they failed to load.

const GAME_SCENE := "res://game/game.tscn"
const AUTOPLAY_SCRIPT := "res://game/bots/autoplay.gd"
const BOT_SKILLS := "res://datos/bots/%s.tres"

var _errors := ErrorCounter.new()


func _init() -> void:
	OS.add_logger(_errors)


func _ready() -> void:
	# The engine would add "(DEBUG)" to it, even in the export.
	var title: String = ProjectSettings.get_setting("application/config/name")
	DisplayServer.window_set_title.call_deferred(title)
	get_tree().auto_accept_quit = false
	var flags := LaunchFlags.parse(OS.get_cmdline_user_args())
	if not flags.problem.is_empty():
		_fail(flags.problem)
	elif not ClassDB.class_exists(&"Progresion"):
		_fail("Cripta's library is not loaded. In a checkout, start with `cargo xtask play`.")
	elif flags.bot.is_empty():
		_start_game(flags)
	else:
		_start_autoplay(flags)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_quit()


func _exit_tree() -> void:
	OS.remove_logger(_errors)


func _start_game(flags: LaunchFlags) -> void:
	var game: Node = (load(GAME_SCENE) as PackedScene).instantiate()
	game.set(&"fixed_seed", flags.run_seed)
	game.connect(&"quit_chosen", _quit)
	add_child(game)


func _start_autoplay(flags: LaunchFlags) -> void:
	var script: GDScript = load(AUTOPLAY_SCRIPT)
	if script == null or not script.can_instantiate():
		_fail("The game's scripts do not compile.")
		return
	if DisplayServer.get_name() == "headless":
		Haste.apply()
	var autoplay: Node = script.new(load(BOT_SKILLS % flags.bot), flags.run_seed, _errors)
	autoplay.connect(&"finished", _report)
	add_child(autoplay)


func _quit() -> void:
	await Sounds.settle(get_tree())
	get_tree().quit()


func _fail(message: String) -> void:
	printerr(message)
	_report({"outcome": "error", "seals": 0, "level": 0, "ticks": 0})


func _report(result: Dictionary) -> void:
	for child: Node in get_children():
		child.queue_free()
	await Sounds.settle(get_tree())
	if _errors.count > 0:
		result["outcome"] = "error"
	print(JSON.stringify(result, "", false))
	get_tree().quit(0 if result["outcome"] in ["victory", "death"] else 1)
