extends "crypt_case.gd"
## The loop of screens, and what each file keeps.

var _folder
var _game


func before_each():
	_folder = scratch_path("")


func test_death_erases_the_run_and_keeps_fragments_and_records():
	await _launch()
	await tap(button(JOY_BUTTON_A))
	run = _game.screen.run
	check(FileAccess.file_exists(_folder.path_join("run.save")))
	run.gain_souls(250)
	run.progression.ganar_xp(100)
	_kill_hero()
	check_eq(Array(DirAccess.get_files_at(_folder)), ["profile.save"], "settled before the results")
	await ticks(200)
	check(_game.screen is ResultsScreen)
	await tap(key(KEY_ENTER))
	var next = _game.screen.run
	check_eq([next.souls, next.progression.xp_total], [0, 0])
	var meta = Profile.new(_folder).meta
	check_eq([meta.fragmentos, meta.records], [25, {almas = 250, nivel = 5}])


func test_continue_resumes_at_the_wardens_gate_with_the_build():
	var saves = Saves.new(_folder)
	run = saves.new_run(9)
	run.progression.ganar_xp(100)
	run.tree.invertir_build({vigor = 2, filo = 1})
	run.memory.book("warden")
	run.memory.history.record({weapon = EnemyBrain.Weapon.BOW})
	run.wounds = 40
	run.has_reached_arena = true
	saves.checkpoint(run)
	await _launch()
	await tap(key(KEY_ENTER), 5)
	var resumed = _game.screen
	check(resumed.warden)
	check_eq(resumed.field.hero.health, run.stats.vida_maxima() - 40)
	run.ticks = resumed.run.ticks
	check_eq(resumed.run.to_dict(), run.to_dict())


func test_a_run_that_was_paid_cannot_be_continued():
	var saves = Saves.new(_folder)
	run = saves.new_run(9)
	check(saves.saved_run())
	saves.profile.settle(run)
	check_eq(Saves.new(_folder).saved_run(), null)


func test_an_upgrade_is_bought_saved_and_felt_in_the_next_run():
	await _launch()
	_game.saves.profile.meta.fragmentos = 12
	for code in [KEY_DOWN, KEY_ENTER, KEY_ENTER, KEY_ENTER, KEY_ESCAPE, KEY_ENTER]:
		await tap(key(code))
	check_eq(_game.screen.field.hero.max_health, 160)
	var meta = Profile.new(_folder).meta
	check_eq([meta.fragmentos, meta.mejoras], [2, {vida = 1}])


func test_a_damaged_profile_is_reported_on_the_title():
	FileAccess.open(_folder.path_join("profile.save"), FileAccess.WRITE).store_string("CRIP")
	await _launch()
	check_contains(_game.screen.get_node("%Notice").text, "damaged")


func test_files_from_a_newer_game_are_left_alone():
	var newer = Guardado.new()
	newer.version = 99
	for file in ["profile.save", "run.save"]:
		newer.ruta = _folder.path_join(file)
		newer.guardar({future = true})
	await _launch()
	await tap(key(KEY_ENTER))
	_kill_hero()
	check_contains(_game.saves.notice(), "not saved")
	for file in ["profile.save", "run.save"]:
		newer.ruta = _folder.path_join(file)
		check_eq(newer.cargar(), {future = true})


func test_saves_of_version_1_open_whole():
	for file in ["profile.save", "run.save"]:
		DirAccess.copy_absolute("res://tests/game/fixtures/1/" + file, _folder.path_join(file))
	var saves = Saves.new(_folder)
	var meta = saves.profile.meta
	check_eq([meta.fragmentos, meta.mejoras], [35, {vida = 1}])
	check_eq(meta.records, {almas = 250, nivel = 1, tiempo = 150.0})
	run = saves.saved_run()
	check_eq([run.crypt_seed, run.ticks, run.kills, run.souls, run.wounds], [9, 600, 4, 55, 40])
	check_eq([run.has_reached_arena, run.has_used_second_wind], [true, true])
	check_eq([run.progression.xp_total, run.tree.rangos()], [100, {vigor = 2, filo = 1}])
	check_eq(run.progression.puntos_disponibles, 2)
	check_eq(run.memory.history.to_dict().attacks.map(func(attack): return attack.weapon), [1])


func _launch():
	_game = load("res://game/game.tscn").instantiate()
	_game.save_folder = _folder
	add_child(_game)
	await ticks(2)


func _kill_hero():
	var blow = Hit.new()
	blow.damage = 99_999
	_game.screen.field.hero.take_hit(blow)
