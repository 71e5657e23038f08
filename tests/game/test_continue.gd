extends "game_case.gd"
## Checks that quitting and continuing a run loses nothing and gains nothing.

const Choosing = preload("choosing.gd")


func test_in_a_dungeon_the_slain_and_the_opened_stay_so():
	await begin_at(Place.Stage.DUNGEON)
	await _go_to(area.rewards.chests[1].feet)
	await tap(key(KEY_E), 3)
	await Choosing.take_first(self)
	await _go_to(area.spot_in(1))
	var room = area.room
	var guards = area.field.foes.size()
	slay(area.field.foes[0])
	hero.health -= 40
	await quit_and_continue()
	check_eq([area.room, area.field.foes.size()], [room, guards - 1])
	check_eq(hero.max_health - hero.health, 40)
	check(run.souls > 0, "souls in the air are counted")
	await _go_to(area.rewards.chests[1].feet)
	await tap(key(KEY_E), 3)
	check_eq([run.gear.found_items().size(), run.choices], [1, []])


func test_a_new_run_pays_the_saved_one_once():
	var saves = Saves.new(scratch_path(""))
	var first = saves.new_run(1, [0] as Array[int])
	first.seals = 2
	saves.checkpoint(first)
	for run_seed in [2, 3]:
		saves.new_run(run_seed, [0] as Array[int])
	check_eq(saves.profile.meta.fragmentos, 2 * first.rules.fragments_per_seal)


func test_leaving_a_room_and_coming_back_raises_nobody():
	await begin_at(Place.Stage.DUNGEON)
	await _go_to(area.spot_in(1))
	check(area.field.foes)
	area.field.foes.duplicate().map(slay)
	await _go_to(area.spot_in(0))
	await _go_to(area.spot_in(1))
	check_eq(area.field.foes, [])


func test_before_a_crypts_shrine_it_resumes_at_the_entrance_without_the_slain():
	await begin_at(Place.Stage.CRYPT)
	var entrance = hero.position
	var post = _first_post()
	await _go_to(post)
	check(area.field.foes)
	area.field.foes.duplicate().map(slay)
	await quit_and_continue()
	check_near(hero.position, entrance, 1.0)
	await _go_to(post)
	check_eq(area.field.foes, [])


func test_past_a_crypts_shrine_it_resumes_there_without_the_hearts_taken():
	await begin_at(Place.Stage.CRYPT)
	var hearts = area.hearts.size()
	hero.health -= 100
	await _go_to(area.hearts[0].position + Vector2(0, 8))
	check_eq(area.hearts.size(), hearts - 1)
	await _go_to(area.shrines[1].feet)
	var health = hero.health
	await quit_and_continue()
	check_near(hero.position, area.shrines[1].feet, 1.0)
	check_eq([area.hearts.size(), hero.health], [hearts - 1, health])


func test_a_shrine_saves_by_itself():
	await begin_at(Place.Stage.CRYPT)
	await _go_to(area.shrines[1].feet)
	await resume()
	check_near(hero.position, area.shrines[1].feet, 1.0)


func test_a_crypt_leads_to_its_set_piece_which_starts_again_at_its_entrance():
	await begin_at(Place.Stage.CRYPT)
	await _go_to(area.field.ground.feet_in(area.layout.exit))
	await resume()
	check(area is SetPiece)
	var level = area.layout.to_text()
	await hold(key(KEY_D), 30)
	await quit_and_continue()
	check_eq(area.layout.to_text(), level)
	check_near(hero.position, area.field.ground.feet_in(area.layout.start), 1.0)


func test_the_door_to_a_boss_heals_once():
	await begin_at(Place.Stage.SET_PIECE)
	hero.health = 1
	await _go_to(area.field.ground.feet_in(area.layout.exit))
	await resume()
	check(area is Arena)
	check_eq(hero.health, 1 + roundi(hero.max_health * run.stat("door_healing")))


func test_quitting_a_boss_heals_only_the_boss():
	await begin_at(Place.Stage.ARENA)
	area.boss.take_hit(Hit.raw(hero, area.boss.max_health * 0.4))
	hero.health -= 40
	await quit_and_continue()
	check_eq([area.boss.health, hero.health], [area.boss.max_health, hero.max_health - 40])


func test_a_slain_boss_stays_dead_and_its_seal_can_still_be_broken():
	await begin_at(Place.Stage.ARENA)
	slay(area.boss)
	await quit_and_continue()
	var spec = run.chapter().boss
	check_eq([area.boss, run.souls, run.progression.xp_total], [null, spec.souls, spec.xp])
	check(area.field.foes[0].is_exposed())
	slay(area.field.foes[0])
	await resume()
	check_eq([area.field.foes, area.doors.size(), run.seals], [[], 2, 1], "it was saved at once")
	check_eq(await Choosing.take_first(self), spec.dropped_weapon)


func test_it_restores_neither_mana_nor_an_ability_nor_a_veil_nor_second_wind():
	await begin_at(Place.Stage.CRYPT)
	run.gear.equip("veil")
	unlock(run, ["segundo_aliento", "nova", "curar"])
	await tap(key(KEY_I))
	await tap(key(KEY_L), 30)
	for _blow in 2:
		kill(hero)
	var mana = hero.sheet.amount("mana")
	await quit_and_continue()
	check_near(hero.sheet.amount("mana"), mana, 1.0)
	check_eq([hero.abilities.chosen, hero.abilities.is_ready("curar")], ["curar", false])
	kill(hero)
	check(not hero.is_alive())


func test_the_save_at_a_bosss_death_has_its_xp_for_both_brothers():
	await begin_at(Place.Stage.ARENA, [0, 1])
	var xp = area.boss.spec.xp
	slay(area.boss)
	check_eq(Saves.new(folder).saved_run().brothers.sheets.map(func(it): return it.xp()), [xp, xp])


func test_a_fallen_brother_stays_down_until_he_is_raised():
	await begin_at(Place.Stage.CRYPT, [0, 1])
	kill(hero)
	await quit_and_continue()
	check_eq([hero.is_alive(), hero.health], [false, 0])
	await until(hero.is_alive, 300)
	await quit_and_continue()
	check(hero.is_alive())


func test_a_death_is_settled_before_the_window_can_be_closed():
	await begin_at(Place.Stage.CRYPT)
	run.gain_souls(500)
	var fragments = run.fragments() + FIRST_DEATH
	kill(hero)
	await tap(key(KEY_ESCAPE))
	check(not get_tree().paused)
	_close_the_window()
	await launch()
	check_eq([game.saves.saved_run(), game.saves.profile.meta.fragmentos], [null, fragments])


func test_closing_the_window_keeps_the_wounds():
	await begin_at(Place.Stage.CRYPT)
	hero.health -= 40
	_close_the_window()
	await resume()
	check_eq(hero.max_health - hero.health, 40)


func test_another_generator_version_resumes_at_the_entrance_with_everything_kept():
	for stage in [Place.Stage.DUNGEON, Place.Stage.CRYPT]:
		await begin_at(stage)
		var entrance = hero.position
		run.gear.equip("fang")
		run.gain_xp(300)
		run.gain_souls(70)
		hero.health -= 40
		await _go_to(area.spot_in(1) if area is Dungeon else area.shrines[1].feet)
		var left = await quit()
		check_eq(
			left.place.dungeon.room if stage == Place.Stage.DUNGEON else left.place.checkpoint, 1
		)
		left.place.generators = "0"
		left.place.dungeon.merge({fingerprint = "other"} if left.place.dungeon else {}, true)
		await _resume_from(left)
		check_near(hero.position, entrance, 1.0)
		var resumed = run.to_dict()
		for kept in ["id", "seed", "souls", "variants", "brothers"]:
			check_eq(resumed[kept], left[kept], kept)
		check_eq(run.place.stage, stage)


func test_a_room_or_a_find_that_a_patch_removed_does_not_stop_the_run():
	await begin_at(Place.Stage.DUNGEON)
	var left = await quit()
	left.place.dungeon.merge({room = 99, visited = [0, 99]}, true)
	left.variants = ["gone"]
	for brother in left.brothers:
		brother.state.gear = ["gone", "fang"]
	await _resume_from(left)
	check_eq([area.room, run.gear.artefacts(), run.gear.variants], [0, ["fang"], []])


func _close_the_window():
	game.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	game.free()
	game = null


func _resume_from(saved):
	var file = Guardado.new()
	file.ruta = folder.path_join("run.save")
	file.version = file.inspeccionar()["version"]
	file.guardar(saved)
	await resume()


func _go_to(feet):
	hero.motor.put_at(feet)
	await ticks(3)


func _first_post():
	var cells = area.layout.enemies.map(func(it): return it.cell)
	return area.field.ground.feet_in(cells.min())
