extends SceneTree
## Plays its share of the balance runs that have no result yet. `cargo xtask balance` starts one
## worker for each core.

const Sweep = preload("sweep.gd")

var _errors = ErrorCounter.new()


## Counts the ticks of its area in which no enemy is on the screen.
class EmptyTimer:
	extends Node
	var _entry
	var _ticks

	func _init(entry):
		_entry = entry
		_ticks = entry.ticks

	func _physics_process(_delta):
		var field = get_parent().field
		if not field.foes.any(_is_seen):
			_entry.empty += field.run.ticks - _ticks
		_ticks = field.run.ticks

	func _is_seen(foe):
		return foe is Enemy and foe is not Effigy and foe.field.view.has_point(foe.center())


func _initialize():
	OS.add_logger(_errors)
	FastForward.apply()
	await process_frame
	var sweep = Sweep.new()
	var turn = 0
	for player in sweep.players():
		for run_seed in sweep.seeds():
			turn += 1
			var is_mine = turn % int(sweep.options.workers) == int(sweep.options.worker)
			var path = sweep.path_of(player, run_seed)
			if is_mine and not FileAccess.file_exists(path):
				var result = await _play(player, run_seed)
				print("%-8s seed %d: %s in %s" % [player, run_seed, result.outcome, result.end])
				FileAccess.open(path + ".part", FileAccess.WRITE).store_string(
					JSON.stringify(result)
				)
				DirAccess.rename_absolute(path + ".part", path)
	OS.remove_logger(_errors)
	quit()


func _play(player, run_seed):
	_errors.count = 0
	var kind = Sweep.PLAYERS[player]
	var skill = load("res://datos/bots/%s.tres" % kind.bot)
	var autoplay = Autoplay.new(skill, run_seed, _errors)
	if kind.get("is_pair"):
		autoplay.party.assign([0, 1])
	autoplay.game.fixed_rung = Ladder.top() if kind.get("is_on_top") else 0
	var areas = []
	autoplay.game.screen_shown.connect(_note_area.bind(areas))
	root.add_child(autoplay)
	var meta = autoplay.game.saves.profile.meta
	for id in meta.ids() if kind.get("is_upgraded") else []:
		meta.mejoras[id] = meta.mejora(id).rangos
	var result = await autoplay.finished
	var run = autoplay.run
	var brothers = run.party.map(func(at): return run.rules.brothers[at].title)
	result.merge({areas = areas, end = areas[-1].name, fragments = run.fragments()})
	result.merge({brother = "+".join(brothers), build = autoplay.build.id, route = run.place.route})
	result.weapons = range(WeaponSpec.NAMES.size()).map(run.gear.wielded)
	if result.outcome == "stuck":
		var field = autoplay.game.screen.field
		print("  heroes at ", field.heroes.map(func(it): return it.position))
		print("  foes at ", field.foes.map(func(it): return it.position))
	autoplay.queue_free()
	await autoplay.tree_exited
	return result


func _note_area(area, areas):
	if area is not Area:
		return
	var run = area.run
	var hero = area.heroes[0]
	var place = run.chapter().title.trim_prefix("The ")
	var stage = ["dungeon", "crypt", "boss", "set piece"][run.place.stage]
	var entry = {
		name = "%s %s" % [place, stage],
		depth = "%d %s" % [run.place.depth + 1, stage],
		empty = 0,
		souls = run.souls_gathered,
		level = run.progression.nivel(),
		ticks = run.ticks,
		health = hero.max_health,
		damage = 0,
		falls = 0,
	}
	if area is Arena:
		entry.build = _build_of(run)
	hero.wounded.connect(func(damage): entry.damage += damage)
	hero.motor.fell.connect(func(): entry.falls += 1)
	areas.append(entry)
	area.add_child(EmptyTimer.new(entry))


## In the form of `tests/enemies/bosses/builds.json`.
func _build_of(run):
	var sheet = run.brothers.shared
	var skills = {}
	for id in Array(run.tree.ids()).filter(func(it): return sheet.rank(it) > 0):
		skills[id] = sheet.rank(id)
	var items = []
	for id in sheet.gear():
		while items.count(id) < run.gear.info(id).copies:
			items.append(id)
	return {level = run.progression.nivel(), souls = run.souls, skills = skills, items = items}
