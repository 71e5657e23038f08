extends "crypt_case.gd"


func test_keys_stick_and_dpad_all_run_at_the_profiles_speed():
	await enter()
	for event in [key(KEY_D), key(KEY_RIGHT), stick(0.6), button(JOY_BUTTON_DPAD_RIGHT)]:
		var before = hero.position.x
		await hold(event, 30)
		await ticks(2)
		check_near(hero.position.x - before, hero.spec.movement.run_speed / 2.0, 2.1, str(event))


func test_the_crypt_is_proven_for_the_profile_that_the_hero_moves_by():
	await enter()
	check(run.rules.crypt.movement == hero.spec.movement)
	check_eq(hero.body_size, hero.spec.movement.body_size)
	check_eq(hero.spec.movement.ticks_per_second, Engine.physics_ticks_per_second)


func test_a_held_jump_clears_three_tiles_and_a_tap_does_not():
	await enter()
	for event in [key(KEY_SPACE), button(JOY_BUTTON_A)]:
		check_near(await _jump_height(event, 40), 59.6, 1.0)
		check_near(await _jump_height(event, 2), 28.0, 6.0)


func test_each_weapon_wounds_from_keys_and_from_a_pad():
	await enter()
	var target = dummy(28)
	var events = [key(KEY_J), key(KEY_K), key(KEY_L)]
	events += [button(JOY_BUTTON_X), button(JOY_BUTTON_Y), button(JOY_BUTTON_B)]
	var wounds = []
	for index in events.size():
		var before = target.health
		await tap(events[index], 50)
		check_eq(hero.weapon, index % 3)
		wounds.append(before - target.health)
	# Against a sword: 13 at par, the bow's 9 at a disadvantage, and magic's 16 at an advantage.
	check_eq(wounds, [13, 5, 24, 13, 5, 24])


func test_magic_stops_when_the_mana_runs_out():
	await enter()
	var target = dummy(60, EnemyBrain.Weapon.MAGIC)
	var complaints = record(hero.arsenal.mana_lacked)
	await hold(key(KEY_L), 150)
	check_eq(target.health, 1000 - 3 * 16)
	check(complaints)


func test_a_guard_stops_the_sword_but_not_magic():
	await enter()
	var target = dummy(28)
	target.enter(Fighter.State.GUARD)
	await tap(key(KEY_J), 40)
	check_eq(target.health, 1000)
	await tap(key(KEY_L), 40)
	check(target.health < 1000)


func test_the_camera_never_goes_back_and_its_edge_stops_the_hero():
	await enter()
	await hold(key(KEY_D), 300)
	await ticks(2)
	var edge = field.view.position.x
	check(edge > 400)
	await hold(key(KEY_A), 200)
	check_eq(field.view.position.x, edge)
	check_near(hero.hitbox().position.x, edge, 0.01)


func test_spikes_cost_health_and_return_the_hero_to_safe_ground():
	await enter("######^^^")
	await _walk_into_the_pit()


func test_a_chasm_does_the_same():
	await enter("######....")
	await _walk_into_the_pit()


func test_a_wound_gives_a_second_of_safety():
	await enter()
	var attacker = dummy(20)
	for _blow in 3:
		field.strike(hero.hitbox(), Hit.of(attacker, 10))
		await ticks(20)
	check_eq(hero.health, 140)
	await ticks(15)
	field.strike(hero.hitbox(), Hit.of(attacker, 10))
	check_eq(hero.health, 130)


func test_a_dodge_avoids_a_blow_and_stops_at_a_ledge():
	await enter("#####....")
	await tap(key(KEY_SHIFT))
	field.strike(hero.hitbox(), Hit.of(dummy(-16), 10))
	await ticks(60)
	check_eq(hero.health, hero.max_health)
	check_near(hero.position, Vector2(76, FLOOR_Y), 4.0)


func _jump_height(event, held_ticks):
	var top = hero.position.y
	press(event)
	for tick in 60:
		if tick == held_ticks:
			release(event)
		await ticks(1)
		top = minf(top, hero.position.y)
	return FLOOR_Y - top


func _walk_into_the_pit():
	press(key(KEY_D))
	await hero.health_changed
	await ticks(40)
	check_eq(hero.health, 132)
	check_near(hero.position, Vector2(88, FLOOR_Y), 0.5)
