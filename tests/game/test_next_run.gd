extends "../menus/menu_case.gd"
## Tests what one run changes for the next: the opening, the lessons, the ladder, the daily run, the
## new upgrades and the memory of bosses.

const ALONE: Array[int] = [0]


func test_two_presses_lead_from_a_death_to_a_run_with_the_same_brother_and_no_opening():
	await begin_at(Place.Stage.CRYPT, [1])
	run.kills = 1
	await _die()
	for _press in 2:
		await send("accept")
	await until(func(): return area is Dungeon)
	check_eq([run.party, run.has_lessons], [[1], false])


func test_the_lessons_come_again_until_they_are_finished_and_those_of_reads_once():
	var saves = Saves.new(folder)
	var seen = []
	for is_finished in [false, true, true]:
		var played = saves.new_run(1, ALONE.duplicate())
		seen.append([played.has_lessons, played.taught_reads.duplicate()])
		played.has_lessons = not is_finished
		played.taught_reads.assign(["dodge"])
		saves.end_run(played)
	check_eq(seen, [[true, []], [true, ["dodge"]], [false, ["dodge"]]])


func test_the_results_name_the_killer_the_place_the_route_and_the_build():
	await begin_at(Place.Stage.CRYPT)
	run.place.route.assign([0, 3])
	run.gear.all_artefacts().slice(0, 3).map(run.gear.take)
	var foe = EnemySpawner.spawn(area.field, run.rules.enemies[2], hero.position)
	foe.make_elite(["swift"] as Array[String])
	await ticks(1)
	var shot = Hit.of(foe, 99_999)
	area.field.remove_foes_left_of(INF)
	await ticks(2)
	hero.take_hit(shot.scaled(1.0))
	await until(func(): return game.screen is ResultsScreen)
	check_eq(named("Cause").text, "What killed you in the crypt: Knight (Swift)")
	check_eq(named("Route").text, "The Ossuary → The Belfry")
	check_eq(named("Finds").get_child_count(), 3)
	await begin_at(Place.Stage.DUNGEON)
	hero.take_damage(99_999, ["pit", "spikes"])
	await until(func(): return game.screen is ResultsScreen)
	check_eq(named("Cause").text, "What killed you in the dungeon: Sharp spikes")
	await begin_at(Place.Stage.SET_PIECE)
	hero.take_damage(99_999)
	check_eq(run.last_wounded_by, run.chapter().set_piece.title)


func test_a_win_opens_only_the_next_rung_and_every_device_can_choose_it():
	var saves = Saves.new(folder)
	var opened = [[0, false], [0, true], [0, true], [1, true]].map(
		func(it): return Profile.NEW_RUNG in _end(saves, it[0], it[1])
	)
	check_eq([opened, saves.profile.open_rung()], [[false, true, false, true], 2])
	for each in ["keys", "pad", "mouse"]:
		device = each
		await launch()
		await choose(named("NewRun"))
		check_eq(named("Rung").titles.size(), 3)
		await reach(named("Rung"))
		for _step in 2:
			if each == "mouse":
				await click(named("Rung"), Vector2(0.9, 0.5))
			else:
				await send("right")
		check_contains(named("Description").text, Ladder.rules_of(2)[1].description)
		await choose(named("First"))
		await until(func(): return area is Dungeon)
		check_eq(run.rung, 2)


func test_a_pad_types_a_seed():
	device = "pad"
	await launch()
	for input in ["accept", "down", "accept", "accept", "right", "right", "accept"]:
		await send(input)
	await choose(named("Digits").get_child(-1))
	await send("accept")
	await send("pause")
	check_eq(run.run_seed, 13)


func test_the_daily_seed_changes_at_midnight_utc():
	var midnight = Time.get_unix_time_from_datetime_string("2027-03-01T00:00:00")
	check_eq([Daily.seed_at(midnight - 1), Daily.seed_at(midnight)], [20270228, 20270301])


func test_a_daily_run_offers_the_same_to_a_new_profile_and_a_full_one_also_after_continue():
	var offers = []
	for is_full in [false, true]:
		var saves = Saves.new(folder.path_join(str(is_full)))
		for id in saves.profile.meta.ids() if is_full else []:
			saves.profile.meta.mejoras[id] = saves.profile.meta.mejora(id).rangos
		for feat in Feats.all() if is_full else []:
			saves.profile.journal.note(Journal.FEAT % feat.id)
		saves.new_run(20270301, ALONE.duplicate(), _daily())
		var loaded = saves.saved_run()
		var cards = range(20).map(func(it): return Loot.new(loaded, str(it)).choice("artefacts"))
		offers.append([loaded.is_daily, loaded.choices, loaded.gear.artefacts(), cards])
	check_eq(offers[0], offers[1])


func test_the_best_of_the_day_is_kept_and_shown():
	var saves = Saves.new(folder)
	var bests = []
	for seals in [1, 2, 1]:
		var played = saves.new_run(Daily.seed_at(), ALONE.duplicate(), _daily())
		played.seals = seals
		bests.append(Profile.BEST_TODAY in saves.end_run(played))
	check_eq(bests, [true, true, false])
	await launch()
	await send("accept")
	await choose(named("Daily"))
	check_contains(named("Description").text, "seals 2")
	await choose(named("First"))
	await until(func(): return area is Dungeon)
	check_eq([run.is_daily, run.run_seed], [true, Daily.seed_at()])


func test_the_new_upgrades_change_a_run():
	var saves = Saves.new(folder)
	var last = saves.new_run(1, ALONE.duplicate())
	last.kills = 1
	last.gear.take("fang")
	saves.end_run(last)
	saves.profile.meta.mejoras.merge(
		{armeria = 1, favor = 2, ayuno = 2, suerte = 1, recuerdo = 1, baraja = 1}
	)
	var next = saves.new_run(2, ALONE.duplicate())
	check_eq(next.choices[0].map(next.gear.kind_of), ["weapon", "weapon", "weapon", "weapon"])
	check_eq([next.choices[1], next.stat("free_rerolls"), next.stat("luck")], [["fang"], 2.0, 0.2])
	var sheet = next.sheet_of(0)
	sheet.set_amount("health", 1.0)
	next.choose("")
	check_eq(sheet.amount("health"), 1.0 + roundf(0.3 * sheet.maximum("health")))


func test_a_boss_remembers_who_won_and_the_weapon_that_hurt_it_most():
	var lines = BossMemory.FILE.data.lines.warden
	await begin_at(Place.Stage.ARENA)
	check_eq(area.boss.greeting(), area.boss.spec.greeting)
	area.boss.introduction.end()
	_hit(SWORD, 10)
	_hit(BOW, 100)
	await _die()
	await begin_at(Place.Stage.ARENA)
	check_eq(Array(area.boss.greeting()), [lines.after_killing, area.boss.spec.greeting[1]])
	area.boss.introduction.end()
	check_contains(text_of(area.hud), "It remembers your bow. Dodge, or change weapon")
	_hit(BOW, 100)
	check_eq(lost(area.boss), 0)
	_hit(MAGIC, 99_999)
	check(run.journal.has("revenges"))
	await _die()
	await begin_at(Place.Stage.ARENA)
	check_eq(area.boss.greeting()[0], lines.after_defeat % "your magic")
	check(area.boss.memory.shell_delay(MAGIC) < area.boss.memory.shell_delay(BOW))
	run.is_daily = true
	check_eq(BossMemory.in_run(area.boss.spec, run).line(), "")


func test_every_boss_has_both_lines():
	for chapter in load(Run.RULES).chapters:
		var lines = BossMemory.FILE.data.lines[chapter.boss.rule_file]
		check(lines.after_killing and "%s" in lines.after_defeat)


func _daily():
	var setup = RunSetup.new()
	setup.is_daily = true
	return setup


func _end(saves, rung, is_won):
	var setup = RunSetup.new()
	setup.rung = rung
	var played = saves.new_run(1, ALONE.duplicate(), setup)
	played.is_won = is_won
	return saves.end_run(played)


func _hit(weapon, damage):
	var hit = Hit.raw(hero, damage)
	hit.weapon = weapon
	area.boss.take_hit(hit)


func _die():
	kill(hero)
	await until(func(): return game.screen is ResultsScreen and focused() != null)
