extends "game_case.gd"
## Tests what each save file keeps after a death, a crash, file damage or a change of version.

const FILES = ["profile.save", "run.save"]


## Copies both files as a crash just after the payment would leave them.
class CrashingProfile:
	extends Profile

	var folder
	var left_on_disk = {}

	func settle(run):
		var broken = super(run)
		for file in FILES:
			left_on_disk[file] = FileAccess.get_file_as_bytes(folder.path_join(file))
		return broken


func test_death_erases_the_run_and_keeps_fragments_and_records():
	await begin_at(Place.Stage.CRYPT)
	run.gain_souls(250)
	run.progression.ganar_xp(run.progression.curva.total_hasta(5))
	var fragments = 120 / 8 + 130 / 25 + FIRST_DEATH
	kill(hero)
	check_eq(Array(DirAccess.get_files_at(folder)), ["profile.save"], "settled before the results")
	await until(func(): return game.screen is ResultsScreen)
	await ticks(60)
	for code in [KEY_ENTER, KEY_ENTER]:
		await tap(key(code))
	check_eq([run.souls, run.progression.xp_total], [0, 0])
	var meta = Profile.new(folder).meta
	check_eq([meta.fragmentos, meta.records], [fragments, {almas = 250, nivel = 5}])


func test_a_crash_between_paying_and_erasing_neither_loses_nor_doubles_fragments():
	await begin_at(Place.Stage.CRYPT)
	run.gain_souls(500)
	var fragments = run.fragments() + FIRST_DEATH
	area.save()
	var profile = CrashingProfile.new(folder)
	profile.folder = folder
	game.saves.profile = profile
	kill(hero)
	for file in FILES:
		check(profile.left_on_disk[file], file + " is there until the run has been paid")
		FileAccess.open(folder.path_join(file), FileAccess.WRITE).store_buffer(
			profile.left_on_disk[file]
		)
	await launch()
	check(not game.screen.get_node("%Continue").visible)
	check_eq(game.saves.profile.meta.fragmentos, fragments)
	for code in [KEY_ENTER, KEY_ENTER]:
		await tap(key(code))
	kill(hero)
	var saves = Saves.new(folder)
	check_eq([saves.saved_run(), saves.profile.meta.fragmentos], [null, fragments])


func test_an_upgrade_is_bought_saved_and_felt_in_the_next_run():
	await launch()
	var meta = game.saves.profile.meta
	meta.fragmentos = meta.coste("vida") + 1
	var buy_twice = [KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_ENTER, KEY_ENTER, KEY_ESCAPE]
	for code in buy_twice + [KEY_UP, KEY_UP, KEY_ENTER, KEY_ENTER, KEY_ESCAPE]:
		await tap(key(code))
	check(hero.max_health > hero.spec.new_sheet().maximum("health"))
	meta = Profile.new(folder).meta
	check_eq([meta.fragmentos, meta.mejoras], [1, {vida = 1}])


func test_a_damaged_profile_is_reported_on_the_title():
	FileAccess.open(folder.path_join("profile.save"), FileAccess.WRITE).store_string("CRIP")
	await launch()
	check_contains(game.screen.get_node("%Notice").text, "damaged")


func test_files_from_a_newer_game_are_left_alone():
	var newer = Guardado.new()
	newer.version = 99
	for file in FILES:
		newer.ruta = folder.path_join(file)
		newer.guardar({future = true})
	await launch()
	for code in [KEY_ENTER, KEY_ENTER, KEY_ESCAPE]:
		await tap(key(code))
	kill(hero)
	check_contains(game.saves.notice(), "not saved")
	for file in FILES:
		newer.ruta = folder.path_join(file)
		check_eq(newer.cargar(), {future = true})


func test_saves_of_version_1_open_whole():
	_copy_fixture(1)
	await resume()
	var meta = game.saves.profile.meta
	check_eq([meta.fragmentos, meta.mejoras], [35, {vida = 1}])
	check_eq(meta.records, {almas = 250, nivel = 1, tiempo = 150.0})
	check_eq([run.run_seed, run.kills, run.souls, run.souls_gathered], [9, 4, 55, 55])
	check_near(run.ticks, 600, 1)
	check_eq([area is Arena, run.place.chapter, run.party], [true, 0, [0]])
	check_eq([lost(hero), hero.sheet.amount("spare_lives")], [40, 0.0])
	check_eq([run.progression.xp_total, run.tree.rangos()], [100, {vigor = 2, filo = 1}])
	check_eq(run.progression.puntos_disponibles, 2)
	check_eq(run.memory.history.to_dict().attacks.map(func(attack): return attack.weapon), [BOW])


func test_a_run_of_version_2_opens_whole():
	_copy_fixture(2)
	var opened = Saves.new(folder).saved_run()
	check_eq([opened.run_seed, opened.party], [123456789012345678, [0, 1]])
	check_eq([opened.ticks, opened.kills, opened.seals], [36000, 41, 2])
	check_eq([opened.souls, opened.souls_gathered], [120, 900])
	var sheets = opened.brothers.sheets
	check_eq(
		sheets.map(func(it): return it.maximum("health")), [177.0, 141.0], "with a glass heart"
	)
	check_eq(sheets.map(func(it): return it.amount("health")), [137.0, 0.0])
	check_eq(sheets.map(func(it): return it.amount("mana")), [47.5, 90.0])
	check_eq(sheets.map(func(it): return it.cooldown_left("nova")), [3.5, 0.0])
	check_eq(opened.chosen_abilities, ["nova", "nova"])
	var place = opened.place
	check_eq([place.chapter, place.stage], [2, Place.Stage.DUNGEON])
	check(
		place.is_spent("enemy", 4) and place.is_spent("chest", 0) and not place.is_spent("enemy", 3)
	)
	check_eq([place.checkpoint, place.dungeon], [0, {}], "its dungeon no longer exists")
	var gear = opened.gear
	check_eq([gear.artefacts(), gear.variants], [["fang", "glass_heart"], ["cleaver", "tide_bow"]])
	check_eq(range(3).map(gear.wielded), ["cleaver", "", ""])
	for sheet in sheets:
		check_eq(
			range(3).map(func(it): return sheet.item_info(Gear.temper_item(it)).copies), [2, 0, 1]
		)
		check_eq(
			[sheet.xp(), sheet.points(), sheet.tree.rangos()], [1500, 5, {vigor = 2, filo = 1}]
		)
		check_eq([sheet.has_unlock("nova"), sheet.amount("spare_lives")], [true, 0.0])
		check_eq(sheet.gear(), sheets[0].gear())
	check_eq(opened.memory.history.to_dict().attacks.map(func(attack): return attack.weapon), [BOW])
	check_eq(opened.memory.books_to_dict().keys(), ["crypt"])
	await resume()
	check_eq(area.heroes.map(func(it): return it.is_alive()), [true, false])


func test_a_run_of_version_2_keeps_biels_wounds_even_beyond_his_health_and_a_torn_veil():
	_copy_fixture(2)
	var file = Guardado.new()
	file.ruta = folder.path_join("run.save")
	file.version = 2
	var old = file.cargar()
	old.merge({party = [1], fallen = -1, wounds = [146, 0], cooldowns = [{veil = 9.0}, {}]}, true)
	old.gear.artefacts.append_array(["veil", "gone"])
	file.guardar(old)
	var opened = Saves.new(folder).saved_run()
	var biel = opened.sheet_of(0)
	check_eq(
		[biel.amount("health"), biel.amount("mana"), biel.cooldown_left("veil")], [1.0, 77.5, 9.0]
	)
	check(opened.tree.invertir("vigor"))
	check_eq(biel.maximum("health") - biel.amount("health"), 146.0)


func test_a_run_of_version_3_and_a_profile_of_version_2_open_whole():
	_copy_fixture(3)
	var saves = Saves.new(folder)
	var meta = saves.profile.meta
	check_eq([meta.fragmentos, meta.mejoras, meta.records.sellos], [30, {vida = 1}, 2])
	var opened = saves.saved_run()
	check_eq(meta.fragmentos, 50, "the run's file held an earlier run that was not yet paid")
	check_eq([opened.run_seed, opened.party, opened.ticks], [3, [1], 1200])
	check_eq([opened.sheet_of(0).amount("health"), opened.gear.artefacts()], [102.0, ["fang"]])
	check_eq(opened.place.damage_to("enemy", 2), 15)
	check_eq(opened.sheet_of(0).upgrades().vida, 1)


func _copy_fixture(version):
	var source = "res://tests/game/fixtures/%d" % version
	for file in DirAccess.get_files_at(source):
		copy_fixture(source.path_join(file), file)
