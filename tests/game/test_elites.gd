extends "crypt_case.gd"
## Tests which enemies are elites, what they give, and each of their traits.


func test_the_seed_and_the_runs_stats_decide_who_is_an_elite():
	add_to_stat(run, "extra_elite_share", 0.4)
	add_to_stat(run, "extra_elite_traits", 1)
	var rolls = []
	for _visit in 2:
		await enter()
		rolls.append(
			range(60).map(_add).map(func(it): return it.elite.traits if it.is_elite else [])
		)
	check_eq(rolls[0], rolls[1])
	var elites = rolls[0].filter(func(it): return not it.is_empty())
	check_near(elites.size(), 60 * (0.4 + run.depth().elite_share), 9)
	check(elites.all(func(it): return it.size() == 2 and it[0] != it[1]))
	check(not spawn(of_level(1), 100).is_elite)


func test_an_elite_is_tougher_richer_and_named():
	await enter()
	var plain = pin(spawn(of_level(1), 200))
	var health = spawn(of_level(1), 220).max_health
	var elite = _elite("swift", 100)
	check_eq([elite.health, elite.sheet.has_tag("elite")], [2 * health, true])
	check_eq(
		[elite, plain].map(func(it): return Enemy.name_from(it.name_parts())),
		["Skeleton (Swift)", "Skeleton"]
	)
	var gains = []
	for enemy in [plain, elite]:
		var before = run.souls
		area.reward(enemy, 1.0)
		area.save()
		gains.append(run.souls - before)
	check_eq(gains, [plain.spec.souls, 2 * plain.spec.souls])


func test_the_names_of_elites_that_stand_together_do_not_cover_each_other():
	await enter()
	var elites = [100, 104, 108, 220].map(func(x): return pin(_elite("swift", x)))
	await ticks(10)
	var names = elites.map(func(it): return it.find_children("*", "TraitNames", true, false)[0])
	for pair in [[0, 1], [0, 2], [1, 2]]:
		check(not names[pair[0]].box().intersects(names[pair[1]].box()), str(pair))
	check_eq(names[3].position.y, 0.0, "one that stands alone")


func test_the_eye_of_a_read_takes_the_place_of_an_elites_names():
	await enter()
	var elite = pin(_elite("swift", 100))
	var names = elite.find_children("*", "TraitNames", true, false)[0]
	var read = Read.new(elite)
	elite.add_child(read)
	check(not names.visible)
	read.free()
	check(names.visible)


func test_every_trait_is_tested_and_a_flier_gets_none_that_needs_a_floor():
	await enter()
	var all = Elite.traits_for(spawn(of_level(1), 200))
	var tests = get_method_list().map(func(it): return it.name)
	for id in all:
		check(tests.any(func(it): return it.contains("_%s_elite" % id)), id)
	var of_flier = Elite.traits_for(spawn(load("res://datos/enemies/harrier.tres"), 200))
	check_eq(all.filter(func(id): return id not in of_flier), ["blazing", "elusive"])


func test_a_warded_elite_is_opened_by_a_winning_or_heavy_hit_for_a_while():
	await enter()
	hero.protect(INF)
	var elite = toughen(_elite("warded", 200))
	for opener in [_hit(MAGIC), _hit(SWORD, true)]:
		elite.weapon = SWORD
		check_eq(_wound(elite, _hit(SWORD)), 10)
		elite.take_hit(opener)
		check_eq([elite.state, _wound(elite, _hit(SWORD))], [Fighter.State.HURT, 40])
		await until(func(): return elite.sheet.has_tag("shielded"), 330)


func test_a_swift_elite_runs_faster():
	await enter()
	var elite = _elite("swift", 300)
	await until(func(): return elite.velocity.x != 0.0)
	var from = elite.position.x
	await ticks(30)
	check_near(from - elite.position.x, 1.6 * elite.profile.run_speed / 2.0, 4.0)


func test_a_volatile_elite_explodes_a_second_after_its_death():
	for stays in [true, false]:
		run = new_run()
		await enter()
		hero.position.x = 150.0
		var elite = _elite("volatile", 20)
		elite.take_hit(Hit.raw(hero, elite.health))
		if not stays:
			press(key(KEY_A))
		await ticks(50)
		check_eq(lost(hero), 0)
		await ticks(30)
		check_eq(lost(hero) > 0, stays)


func test_a_blazing_elite_leaves_fire_that_burns():
	await enter()
	var elite = _elite("blazing", 300)
	await until(func(): return field.hazards.size() == 2)
	elite.set_physics_process(false)
	hero.position.x = field.hazards[0].area.get_center().x
	await until(func(): return hero.sheet.has_tag("burn"), 10)


func test_an_elusive_elite_blinks_behind_the_hero_but_not_at_every_hit():
	await enter()
	hero.position.x = 150.0
	var elite = toughen(_elite("elusive", 30))
	await ticks(6)
	elite.take_hit(_hit(SWORD))
	check_eq(elite.position, Vector2(86, elite.position.y))
	elite.take_hit(_hit(SWORD))
	check_eq(elite.position.x, 86.0)


func test_an_elusive_elite_never_blinks_off_its_floor():
	await enter("####....####....")
	hero.position.x = 140.0
	var elite = toughen(_elite("elusive", 30))
	await ticks(6)
	elite.take_hit(_hit(SWORD))
	check_near(elite.position.x, 170.0, 10.0)


func test_a_healer_elite_heals_its_allies_and_itself_when_left_alone():
	await enter()
	hero.protect(INF)
	var patient = dummy(120)
	patient.health = 1
	var elite = _elite("healer", 100)
	elite.take_hit(Hit.raw(hero, 30))
	await ticks(120)
	check_eq([patient.health > 1, lost(elite)], [true, 30])
	await until(func(): return lost(elite) < 30, 90)


func test_a_summoner_elite_calls_two_helpers_that_give_nothing_and_die_with_it():
	await enter()
	hero.protect(INF)
	var elite = _elite("summoner", 100)
	await until(func(): return field.foes.size() == 3, 120)
	await ticks(840)
	var helpers = field.foes.slice(1)
	check_eq(helpers.map(func(it): return it.is_summoned and not it.is_elite), [true, true])
	elite.take_hit(Hit.raw(hero, elite.health))
	check_eq([field.foes.size(), run.kills], [0, 0])


func _add(index):
	return area.add_level_enemy(index, of_level(1), Vector2i(25, 13))


func _elite(id, distance):
	var enemy = spawn(of_level(1), distance)
	enemy.make_elite(Array([id], TYPE_STRING, "", null))
	enemy.is_awake = true
	return enemy


func _hit(weapon, is_heavy = false):
	var hit = Hit.new()
	hit.weapon = weapon
	hit.damage = 40.0
	hit.is_heavy = is_heavy
	hit.passes_guard = true
	hit.source = hero.sheet
	return hit


func _wound(enemy, hit):
	var before = enemy.health
	enemy.take_hit(hit)
	return before - enemy.health
