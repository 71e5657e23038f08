extends SceneTree
## Plays its share of the balance runs that have no result yet. `cargo xtask balance` starts one
## worker for each core.

const Sweep = preload("sweep.gd")

var _errors = ErrorCounter.new()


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
	var skill = load("res://datos/bots/%s.tres" % Sweep.PLAYERS[player][0])
	var autoplay = Autoplay.new(skill, run_seed, _errors)
	if Sweep.PLAYERS[player][2]:
		autoplay.party.assign([0, 1])
	var areas = []
	autoplay.game.screen_shown.connect(_note_area.bind(areas))
	root.add_child(autoplay)
	var meta = autoplay.game.saves.profile.meta
	for id in meta.ids() if Sweep.PLAYERS[player][1] else []:
		meta.mejoras[id] = meta.mejora(id).rangos
	var result = await autoplay.finished
	var run = autoplay.run
	var brothers = run.party.map(func(at): return run.rules.brothers[at].title)
	result.merge({areas = areas, end = areas[-1].name, fragments = run.fragments()})
	result.merge({brother = "+".join(brothers), branch = autoplay.branch})
	if result.outcome == "stuck":
		print("  at ", autoplay.game.screen.heroes[0].position)
	autoplay.queue_free()
	await autoplay.tree_exited
	return result


func _note_area(area, areas):
	if area is not Area:
		return
	var run = area.run
	var hero = area.heroes[0]
	var place = run.chapter().title.trim_prefix("The ")
	var entry = {
		name = "%s %s" % [place, ["dungeon", "crypt", "boss"][run.place.stage]],
		level = run.progression.nivel(),
		ticks = run.ticks,
		health = hero.max_health,
		damage = 0,
		falls = 0,
	}
	hero.wounded.connect(func(damage): entry.damage += damage)
	hero.motor.fell.connect(func(): entry.falls += 1)
	areas.append(entry)
