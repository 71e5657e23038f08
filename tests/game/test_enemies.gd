extends "crypt_case.gd"
## Tests how ordinary enemies behave in a real area.


func test_a_corpse_lasts_as_many_ticks_however_many_a_frame_holds():
	await enter()
	var lives = []
	for speed in [1, 8]:
		Engine.time_scale = speed
		Engine.physics_ticks_per_second = 60 * speed
		await get_tree().process_frame
		for delay in 3:
			await ticks(delay + 1)
			var foe = dummy(200)
			foe.take_hit(Hit.raw(hero, DUMMY_HEALTH))
			lives.append(0)
			while is_instance_valid(foe):
				await ticks(1)
				lives[-1] += 1
	Engine.physics_ticks_per_second = 60
	check_eq(lives, lives.map(func(_it): return lives[0]))


func test_an_enemy_of_each_level_telegraphs_and_then_wounds():
	await enter()
	for level in [1, 2, 3]:
		var enemy = spawn(of_level(level), 100)
		var health = hero.health
		var longest_windup = 0.0
		while hero.health == health:
			await ticks(1)
			if enemy.state == Fighter.State.WINDUP:
				longest_windup = maxf(longest_windup, enemy.state_age)
		var factor = [1.0, 0.6, 1.5][enemy.weapon]
		check_eq([enemy.brain.level, health - hero.health], [level, roundi(enemy.damage * factor)])
		check(longest_windup >= 0.4, "level %d showed it for %s s" % [level, longest_windup])
		field.remove_foes_left_of(INF)
		await ticks(90)


func test_a_knight_draws_the_counter_to_what_the_hero_used_on_another():
	await enter()
	dummy(28)
	for _shot in 6:
		await tap(key(KEY_K), 35)
	field.remove_foes_left_of(INF)
	make_heroes_hardy()
	var knight = spawn(of_level(3), 100)
	await ticks(5)
	check_eq(knight.weapon, SWORD)
	dummy(28)
	await hold(key(KEY_J), 400)
	await ticks(60)
	check_eq(knight.weapon, MAGIC)


func test_with_learning_off_nothing_is_learned():
	await enter()
	run.memory.is_learning = false
	var knight = spawn(of_level(3), 28)
	var untaught = run.memory.books_to_dict()
	await hold(key(KEY_J), 120)
	check(knight.health < knight.max_health)
	check_eq([run.memory.history.to_dict().attacks, run.memory.books_to_dict()], [[], untaught])


func test_what_one_enemy_learned_is_there_for_the_next_after_a_save():
	await enter()
	spawn(of_level(2), 28)
	await hold(key(KEY_J), 300)
	var learned = run.memory.book("crypt").weights(2)
	check(learned != EnemyMemory.new().book("crypt").weights(2))
	var resumed = Run.new(MetaProgresion.new(), 0)
	resumed.from_dict(run.to_dict())
	check_eq(resumed.memory.new_brain(run.rules.enemies[1], 1).rules.weights(2), learned)
	check_eq(resumed.memory.history.predict({}), run.memory.history.predict({}))


func test_a_pack_winds_up_one_at_a_time():
	await enter()
	make_heroes_hardy()
	var pack = [
		spawn(of_level(1), 24),
		spawn(of_level(1), 26),
		spawn(of_level(2), 90),
		spawn(of_level(3), 100)
	]
	var attackers = {}
	for _tick in 900:
		await ticks(1)
		var winding = pack.filter(func(enemy): return enemy.state == Fighter.State.WINDUP)
		check(winding.size() <= 1)
		for enemy in winding:
			attackers[enemy] = true
	check_eq(attackers.size(), pack.size())


func test_the_overlay_explains_the_nearest_enemy_until_it_is_turned_off():
	await enter()
	spawn(of_level(3), 100)
	var overlay = area.hud.get_node("%BrainOverlay")
	check(not overlay.visible)
	await tap(key(KEY_F3), 5)
	check(overlay.visible)
	check_contains(overlay.get_node("Text").text, "Knight, level 3, expects sword 33%")
	check_contains(overlay.get_node("Text").text, "strike 8.0")
	await tap(key(KEY_F3))
	check(not overlay.visible)


func test_a_slain_enemy_gives_its_souls_and_xp_once():
	await enter()
	var spec = of_level(1)
	var reward_factor = run.depth().reward_factor
	area.add_level_enemy(0, spec, Vector2i(4, 13))
	await hold(key(KEY_J), 500)
	check_eq(
		[run.kills, run.souls, run.progression.xp_total],
		[1, roundi(spec.souls * reward_factor), roundi(spec.xp * reward_factor)]
	)
	check_eq(field.foes, [])


func test_no_blow_or_dodge_takes_an_enemy_off_a_ledge_that_it_cannot_jump_from():
	await enter("#####........###^^^^^^^^")
	make_heroes_hardy()
	var enemies = run.rules.enemies.map(spawn.bind(192)).map(toughen)
	for swing in 30:
		for enemy in enemies:
			var hit = hero.attacks.new_hit(Hit.counter_to(enemy.weapon))
			hit.is_heavy = true
			hit.direction = 1.0 if swing % 10 < 5 else -1.0
			enemy.take_hit(hit)
		await tap(key(KEY_J), 30)
	for enemy in enemies:
		check_near(enemy.position.y, FLOOR_Y, 0.1)
		check(enemy.position.x > 208 and enemy.position.x < 256, str(enemy.position))
