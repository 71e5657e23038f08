extends "crypt_case.gd"
## Tests the exact rules of abilities, stats and shrines. `test_builds.gd` checks only that each
## helps.


func test_attack_stats_raise_the_damage_of_their_weapon():
	await enter()
	_set_bases({fuerza = 20, destreza = 30, power = 40, ataque = 2})
	for trial in [[SWORD, 8 + 10 + 2], [BOW, 4 + 15 + 2], [MAGIC, 11 + 20]]:
		check_eq(await damage_of(trial[0], dummy(28, trial[0])), trial[1])
		field.remove_foes_left_of(INF)
	_set_bases({critical_chance = 1, critical_multiplier = 3})
	check_eq(await damage_of(SWORD, dummy(28)), 60)


func test_taunt_wakes_an_archer_and_makes_it_charge_with_the_sword():
	await enter()
	var archer = spawn(of_level(2), 160)
	await tap(key(KEY_I), 30)
	check(not archer.is_awake)
	unlock(run, ["provocar"])
	await tap(key(KEY_I))
	await until(func(): return archer.position.x - hero.position.x < 60, 300)
	check_eq(archer.weapon, SWORD)


func test_taunt_lowers_even_a_shield():
	await enter()
	var wall = pin(spawn(run.rules.chapters[0].special_enemy, 28))
	check_eq(await damage_of(SWORD, wall), 0)
	unlock(run, ["provocar"])
	await tap(key(KEY_I))
	check(await damage_of(SWORD, wall) > 0)


func test_each_ability_rests_by_itself_and_another_can_be_chosen():
	await enter()
	unlock(run, ["curar", "nova"])
	var target = dummy(28)
	await tap(button(JOY_BUTTON_LEFT_SHOULDER), 20)
	var once = lost(target)
	check_near(target.time_left(), 2.5, 0.01, "it is frozen")
	await tap(key(KEY_I), 20)
	check_eq(lost(target), once)
	hero.health -= 50
	await tap(key(KEY_O))
	await tap(key(KEY_I))
	check(lost(hero) < 50)
	await tap(key(KEY_O), ceili(60 * hero.sheet.ability_info("nova").cooldown))
	await tap(key(KEY_I))
	check_eq(lost(target), 2 * once)


func test_mend_is_recharged_by_kills_and_not_by_waiting():
	await enter()
	unlock(run, ["curar"])
	await tap(key(KEY_I), 60 * 11)
	for _kill in 10:
		check(not hero.abilities.is_ready("curar"))
		area.reward(dummy(200), 0.0)
	check(hero.abilities.is_ready("curar"))


func test_a_blow_all_around_throws_foes_outward():
	for id in ["torbellino", "nova"]:
		run = new_run()
		unlock(run, [id])
		await enter()
		var foes = [-20, 20].map(func(distance): return pin(spawn(of_level(1), distance)))
		await tap(key(KEY_I))
		check_eq(foes.map(func(it): return signf(it.velocity.x)), [-1.0, 1.0], id)


func test_no_ability_cuts_a_leap_short():
	var landings = []
	for id in [""] + all_skills():
		run = new_run()
		if id:
			unlock(run, [id])
		await enter()
		press(key(KEY_D))
		press(key(KEY_SPACE))
		await ticks(10)
		await tap(key(KEY_I))
		await until(hero.is_on_floor)
		landings.append(hero.position.x)
		check_near(landings[-1], landings[0], 0.01, id)


func test_a_spore_that_is_sent_back_leaves_no_cloud():
	run.gear.equip("mirror")
	await enter()
	var target = dummy(100)
	var spore = field.shoot(&"spore", blow(5), hero.center() + Vector2(32, 0), Vector2(-80, 0))
	spore.landed.connect(SporeCloud.spread.bind(field, blow(5)))
	await tap(key(KEY_J))
	await until(func(): return lost(target) > 0)
	check_eq(field.hazards, [])


func test_unlearning_vigor_neither_kills_nor_cures():
	await enter()
	var plain_health = hero.health
	give_points(run, 5)
	run.tree.invertir_build({vigor = 5})
	hero.take_hit(blow(plain_health + 5))
	var left = hero.health
	run.tree.respec()
	check_eq(hero.health, 1)
	run.tree.invertir_build({vigor = 5})
	check_eq(hero.health, left)


func _set_bases(bases):
	for stat in bases:
		check(hero.sheet.set_base(stat, bases[stat]), stat)
