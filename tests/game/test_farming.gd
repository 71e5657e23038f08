extends "game_case.gd"
## Checks that a player cannot gain anything without limit from enemies, a skill reset or Continue.

const WOUNDS = 100


func test_leech_fang_gives_no_more_for_entering_a_room_again():
	await _begin_wounded(Place.Stage.DUNGEON)
	var gains = []
	for visit in 6:
		await _go_to(area.spot_in(0))
		await _go_to(area.spot_in(1))
		area.field.foes[0].health = area.field.foes[0].max_health
		gains.append(_leech(area.field.foes[0]))
	check_eq(gains, [2, 2, 0, 0, 0, 0])


func test_an_enemy_keeps_its_wounds_while_the_heroes_are_out_of_its_room():
	await _begin_wounded(Place.Stage.DUNGEON)
	await _go_to(area.spot_in(1))
	area.field.foes[0].take_hit(Hit.raw(hero, 7))
	for visit in 2:
		await _go_to(area.spot_in(0))
		await _go_to(area.spot_in(1))
		check_eq(area.field.foes[0].max_health - area.field.foes[0].health, 7)


func test_leech_fang_gives_no_more_after_continue():
	for stage in [Place.Stage.DUNGEON, Place.Stage.CRYPT, Place.Stage.ARENA]:
		await _begin_wounded(stage)
		var gains = []
		for visit in 3:
			if area is Dungeon:
				await _go_to(area.spot_in(1))
			elif area is Crypt:
				var cells = area.layout.enemies.map(func(it): return it.cell)
				await _go_to(area.field.ground.feet_in(cells.min()))
			gains.append(_leech(area.field.foes.filter(func(it): return it is Enemy)[0]))
			await quit_and_continue()
		check_eq(gains, [2, 2, 0], Place.Stage.keys()[stage])


func test_leech_fang_gives_no_more_from_a_foe_that_a_sporecaller_heals():
	await _begin_wounded(Place.Stage.CRYPT)
	var patient = EnemySpawner.spawn(area.field, run.rules.enemies[0], hero.position)
	var healer = EnemySpawner.spawn(area.field, run.rules.chapters[4].special_enemy, hero.position)
	var gains = []
	for turn in 4:
		gains.append(_leech(patient))
		for cure in 3:
			healer._attack("heal")
		check_eq(patient.health, patient.max_health)
	check_eq(gains, [2, 2, 0, 0])


func test_the_next_areas_enemies_can_be_leeched_afresh():
	await _begin_wounded(Place.Stage.DUNGEON)
	await _go_to(area.spot_in(1))
	var foe = area.field.foes[0]
	_leech(foe)
	check(run.place.to_dict().damage)
	area.leave(0.0)
	foe.take_hit(Hit.raw(hero, 1))
	check_eq(run.place.to_dict().damage, {}, "not even from an arrow that lands late")


func test_the_blooms_brood_gives_nothing():
	await _begin_wounded(Place.Stage.ARENA)
	run.place.chapter = 4
	await quit()
	await resume()
	area.boss.perform(area.boss.spec.moves.data.moves.brood.parts)
	var brood = area.field.foes.filter(func(it): return it is Enemy and it != area.boss)
	check_eq(brood.size(), 2)
	_check_nothing_comes_of(brood[0])
	slay(area.boss)
	check_eq(lost(hero), WOUNDS - 4, "Bloodthirst counts the Bloom, and not what dies with her")


func test_an_effigy_gives_nothing():
	await _begin_wounded(Place.Stage.DUNGEON)
	hero.protect(INF)
	for code in [KEY_D, KEY_SPACE, KEY_Q]:
		await tap(key(code), 50)
	await ticks(30)
	await hold(key(KEY_SPACE), 8)
	await tap(key(KEY_Q), 90)
	area.field.remove_foes_left_of(INF)
	await ticks(5)
	check(area.field.foes[0] is Effigy)
	_check_nothing_comes_of(area.field.foes[0])


func test_a_kill_counts_once_however_often_the_corpse_is_hit():
	await _begin_wounded(Place.Stage.CRYPT)
	_learn_to_feed()
	var foe = EnemySpawner.spawn(area.field, run.rules.enemies[0], hero.position)
	for _blow in 3:
		foe.take_hit(Hit.raw(hero, foe.max_health))
	check_eq(lost(hero), WOUNDS - 4)


func test_healing_between_a_respec_and_rebuying_health_is_worth_only_itself():
	await begin_at(Place.Stage.CRYPT)
	give_points(run, 5)
	run.tree.invertir_build({vigor = 5})
	hero.health = 10
	for turn in 3:
		run.tree.respec()
		hero.heal(2)
		await quit_and_continue()
		check_eq(hero.health, 3)
		run.tree.invertir_build({vigor = 5})
	check_eq(hero.health, 16)


func test_rebuying_health_does_not_add_to_a_raised_brother():
	await begin_at(Place.Stage.CRYPT, [0, 1])
	give_points(run, 5)
	run.tree.invertir_build({vigor = 5})
	kill(hero)
	run.tree.respec()
	await quit_and_continue()
	await until(hero.is_alive, 300)
	var health = hero.health
	run.tree.invertir_build({vigor = 5})
	check_eq(hero.health, health)


func test_buying_mana_and_continuing_does_not_fill_it():
	await begin_at(Place.Stage.CRYPT)
	hero.sheet.set_amount("mana", 0)
	give_points(run, 5)
	check_eq(run.tree.invertir_build({saber = 1, pozo = 1}), [])
	area.save()
	await resume()
	check_near(hero.sheet.amount("mana"), 0.0, 1.0)


func test_upgrades_that_are_bought_while_a_run_is_saved_wait_for_the_next():
	_buy(["vida"])
	await begin_at(Place.Stage.CRYPT)
	hero.health -= WOUNDS
	var before = _strength()
	await quit()
	_buy(Profile.new(folder).meta.ids())
	await resume()
	check_eq(_strength(), before)
	await quit_and_continue()
	check_eq(_strength(), before)
	await begin_at(Place.Stage.CRYPT)
	check_eq(hero.sheet.value("vida_bonus"), 30.0)


func test_an_older_run_takes_the_profiles_upgrades_and_then_keeps_them():
	for file in ["profile.save", "run.save"]:
		copy_fixture("res://tests/game/fixtures/1".path_join(file), file)
	await resume()
	check_eq(hero.sheet.upgrades().vida, 1)
	var before = _strength()
	await quit()
	_buy(["vida"])
	await resume()
	check_eq(_strength(), before)


func _begin_wounded(stage):
	await begin_at(stage)
	run.gear.equip("fang")
	hero.health -= WOUNDS


func _learn_to_feed():
	add_to_stat(run, "health_for_a_kill", 4)
	run.gear.equip("lantern")


## Returns the health gained from a combo's third hit that takes `share` of the foe's health.
func _leech(foe, share = 0.6):
	var before = hero.health
	if foe is Boss:
		foe.introduction.end()
	var hit = Hit.raw(hero, foe.max_health * share)
	hit.weapon = SWORD
	hit.is_heavy = true
	hit.damage /= [0.6, 1.0, 1.5][hit.advantage_over(foe.weapon) + 1]
	foe.take_hit(hit)
	return hero.health - before


func _check_nothing_comes_of(foe):
	_learn_to_feed()
	hero.sheet.set_amount("mana", 0)
	hero.sheet.set_cooldown("curar", 10.0)
	_leech(foe, 2.0)
	check(not foe.is_alive())
	check_eq(
		[lost(hero), hero.sheet.amount("mana"), hero.sheet.cooldown_left("curar")],
		[WOUNDS, 0.0, 10.0]
	)
	area.save()
	check_eq([run.kills, run.souls, run.progression.xp_total], [0, 0, 0])


func _buy(upgrades):
	var profile = Profile.new(folder)
	profile.meta.ganar_fragmentos(10_000)
	for id in upgrades:
		check(profile.buy(id), id)


func _strength():
	var values = hero.sheet.stat_names().map(hero.sheet.value)
	return [hero.health, hero.max_health, run.souls, run.gear.artefacts(), values]


func _go_to(feet):
	hero.protect(INF)
	hero.motor.put_at(feet)
	# Longer than a hit-stop.
	await ticks(10)
