class_name Autoplay
extends Node
## Lets bots play the whole campaign once, from the title to the results, with a new profile. This
## is what `--autoplay` runs.

## `result` has the keys of `AutoplayResult`.
signal finished(result: Dictionary)

const GAME := preload("res://game/app/game.tscn")
## The run counts as stuck after this many ticks with no progress: no new ground, room or kill, and
## no new damage to an enemy.
const STUCK_TICKS := 5400
const MENU_PRESS_TICKS := 6

var game: Game = GAME.instantiate()
## The seed chooses the brother and the build, so that twelve seeds in a row try every combination.
var party: Array[int] = []
var build: BotBuild
## Its own copy of the skill that it was given, with the weapon of that build.
var skill: BotSkill
var run: Run
## Whether the enemies learn.
var is_learning := true

var _bots: Array[Bot] = []
var _errors: ErrorCounter
var _scratch := DirAccess.create_temp("conqueror-souls")
var _ticks := 0
var _damage_taken := 0
## The hits on enemies that had not yet lost their full health once.
var _fresh_hits := 0
var _path: Array[String] = []
var _progress: Array[int] = []
var _progress_tick := 0

@onready var _menu_input := BotMenuInput.new(get_viewport())


func _init(given: BotSkill, run_seed: int, errors: ErrorCounter) -> void:
	_errors = errors
	party = [posmod(run_seed, 2)]
	var builds := BotBuild.ids()
	build = BotBuild.new(builds[posmod(run_seed >> 1, builds.size())])
	skill = given.duplicate()
	skill.favourite_weapon = build.weapon
	for player: int in 2:
		_bots.append(Bot.new(skill, run_seed * 2 + player))
		add_child(_bots[player])
	game.fixed_seed = run_seed
	game.save_folder = _scratch.get_current_dir()
	game.input_sources.assign(_bots)
	game.screen_shown.connect(_on_screen_shown)
	game.process_mode = Node.PROCESS_MODE_PAUSABLE
	process_mode = Node.PROCESS_MODE_ALWAYS
	add_child(game)


func _physics_process(_delta: float) -> void:
	_ticks += 1
	if _errors.count > 0:
		_finish("error")
	elif game.screen is ResultsScreen:
		_finish("victory" if run.is_won else "death")
	elif _ticks % MENU_PRESS_TICKS == 0:
		_work_menus()
		if _is_stuck():
			_finish("stuck")


func _on_screen_shown(screen: Node) -> void:
	var area := screen as Area
	_progress.clear()
	if area != null:
		run = area.run
		run.memory.is_learning = is_learning
		_path.append(run.area_id())
		area.field.foe_added.connect(_on_foe_added)
		for foe: Fighter in area.field.foes:
			_on_foe_added(foe)
		for hero: Hero in area.heroes:
			hero.damaged.connect(func(damage: int) -> void: _damage_taken += damage)
			_bots[hero.player].enter(area, hero)


func _on_foe_added(foe: Fighter) -> void:
	if foe is Enemy:
		(foe as Enemy).wounded.connect(_on_enemy_wounded.bind(foe))


# A slow fight is progress, but not one against an enemy that is healed again and again.
func _on_enemy_wounded(enemy: Enemy) -> void:
	_fresh_hits += int(enemy.damage_taken < enemy.max_health and not enemy.is_summoned)


func _work_menus() -> void:
	var area := game.screen as Area
	if game.screen is BrotherSelect:
		_menu_input.reach_for(
			(game.screen as BrotherSelect).buttons[party[0] if party.size() == 1 else -1]
		)
	elif area == null:
		_menu_input.tap(&"ui_cancel" if game.screen is StoryScreen else &"ui_accept")
	elif area.menus.shop_menu.visible:
		_menu_input.spend_souls(area, build)
	elif area.menus.choice_menu.visible:
		_menu_input.choose(area, build)
	else:
		_menu_input.spend_points(area, build.skills)


# Each measure keeps its highest value in this area, so a fight that repeats for ever is stuck too.
func _is_stuck() -> bool:
	var area := game.screen as Area
	if area != null:
		var boss := (area as Arena).boss if area is Arena else null
		var wounds := boss.max_health - boss.health if is_instance_valid(boss) else 0
		var rooms := (area as Dungeon).state.visited.size() if area is Dungeon else 0
		var progress: Array[int] = [
			int(area.field.left_edge), rooms, run.kills, _fresh_hits, wounds
		]
		for at: int in _progress.size():
			progress[at] = maxi(progress[at], _progress[at])
		if progress != _progress:
			_progress = progress
			_progress_tick = _ticks
	return _ticks - _progress_tick > STUCK_TICKS


func _finish(outcome: String) -> void:
	set_physics_process(false)
	var result := AutoplayResult.blank(outcome)
	if run != null:
		result["seals"] = run.seals
		result["level"] = run.progression.nivel()
		result["ticks"] = run.ticks
		result["damage_taken"] = _damage_taken
		result["reads"] = run.reads
		result["reads_broken"] = run.reads_broken()
		result["artefacts"] = run.gear.artefacts()
		result["path"] = _path
	finished.emit(result)
