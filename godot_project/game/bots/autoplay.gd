class_name Autoplay
extends Node
## Has a bot play the whole game once, from the title to the results, with a new profile.

## `result` has `outcome`, `seals`, `level` and `ticks`.
signal finished(result: Dictionary)

const GAME := preload("res://game/game.tscn")
## With no ground won and no wound dealt for this many ticks, the run is stuck.
const STUCK_TICKS := 3600
const MENU_PRESS_TICKS := 6

var game: Game = GAME.instantiate()

var _skill: BotSkill
var _bot: Bot
var _errors: ErrorCounter
var _scratch := DirAccess.create_temp("conqueror-souls")
var _run: Run
var _ticks := 0
var _progress: Array[int] = []
var _progress_tick := 0

@onready var _hands := BotHands.new(get_viewport())


func _init(skill: BotSkill, run_seed: int, errors: ErrorCounter) -> void:
	_skill = skill
	_errors = errors
	_bot = Bot.new(_skill, run_seed)
	game.fixed_seed = run_seed
	game.save_folder = _scratch.get_current_dir()
	game.input_source = _bot
	game.screen_shown.connect(_on_screen_shown)
	game.process_mode = Node.PROCESS_MODE_PAUSABLE
	process_mode = Node.PROCESS_MODE_ALWAYS
	add_child(_bot)
	add_child(game)


func _physics_process(_delta: float) -> void:
	_ticks += 1
	if _errors.count > 0:
		_finish("error")
	elif game.screen is ResultsScreen:
		_finish("victory" if _run.seals > 0 else "death")
	elif _is_stuck():
		_finish("stuck")
	elif _ticks % MENU_PRESS_TICKS == 0:
		_work_menus()


func _on_screen_shown(screen: Node) -> void:
	if screen is Crypt:
		_run = (screen as Crypt).run
		_bot.enter((screen as Crypt).field)


func _work_menus() -> void:
	if game.screen is TitleScreen:
		_hands.tap(&"ui_accept")
	elif game.screen is Crypt:
		_hands.spend_points(game.screen, _skill.wishes)


func _is_stuck() -> bool:
	var crypt := game.screen as Crypt
	if crypt != null:
		var field := crypt.field
		var progress: Array[int] = [int(field.left_edge), _run.kills, 0]
		for foe: Fighter in field.foes:
			progress[2] += foe.health
		if progress != _progress:
			_progress = progress
			_progress_tick = _ticks
	return _ticks - _progress_tick > STUCK_TICKS


func _finish(outcome: String) -> void:
	set_physics_process(false)
	var result := {"outcome": outcome, "seals": 0, "level": 0, "ticks": 0}
	if _run != null:
		result.merge(
			{"seals": _run.seals, "level": _run.progression.nivel(), "ticks": _run.ticks}, true
		)
	finished.emit(result)
