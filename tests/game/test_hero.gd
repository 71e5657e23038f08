extends "crypt_case.gd"
## Tests how a hero moves, and what wounds and pits do to him.

const LEDGE = "######........"


func test_keys_stick_and_dpad_all_run_at_the_profiles_speed():
	await enter()
	for event in [key(KEY_D), key(KEY_RIGHT), stick(0.6), button(JOY_BUTTON_DPAD_RIGHT)]:
		var before = hero.position.x
		await hold(event, 30)
		await ticks(2)
		check_near(hero.position.x - before, hero.spec.movement.run_speed / 2.0, 2.1, str(event))


func test_a_held_jump_clears_three_tiles_and_a_tap_does_not():
	await enter()
	for event in [key(KEY_SPACE), button(JOY_BUTTON_A)]:
		check(await _jump_height(event, 40) > 3 * Ground.TILE)
		check_near(await _jump_height(event, 2), 1.75 * Ground.TILE, 0.75 * Ground.TILE)


func test_a_jump_is_obeyed_for_a_tenth_of_a_second_past_a_ledge():
	for trial in [[4, true], [8, false]]:
		await enter(LEDGE)
		press(key(KEY_D))
		await until(func(): return not hero.is_on_floor())
		await ticks(trial[0])
		await hold(key(KEY_SPACE), 2)
		check_eq(hero.velocity.y < 0.0, trial[1], "%d ticks late" % trial[0])


func test_a_jump_pressed_a_tenth_of_a_second_early_waits_for_the_ground():
	await enter()
	hero.position.y -= 100.0
	await ticks(1)
	var fall = await until(hero.is_on_floor)
	for trial in [[5, true], [12, false]]:
		hero.motor.put_at(Vector2(hero.position.x, FLOOR_Y - 100.0))
		await ticks(1 + fall - trial[0])
		await hold(key(KEY_SPACE), trial[0] + 4)
		check_eq(hero.velocity.y < 0.0, trial[1], "%d ticks early" % trial[0])
		await ticks(60)


func test_a_head_slips_past_a_corner_that_it_barely_clips():
	await enter("", {10: "#....#"})
	for trial in [[HeroMotor.CORNER_SLIP - 1, true], [HeroMotor.CORNER_SLIP + 2, false]]:
		hero.position.x = 5 * Ground.TILE - hero.body_size.x / 2.0 + trial[0]
		var height = await _jump_height(key(KEY_SPACE), 40)
		check_eq(height > 3 * Ground.TILE, trial[1], "clipped by %d px" % trial[0])


func test_down_and_jump_drop_through_a_platform_but_not_into_a_pit():
	for trial in [["", FLOOR_Y], ["#####^^^^", 11 * Ground.TILE]]:
		await enter(trial[0], {11: "#....===="})
		hero.motor.put_at(Vector2(7, 11) * Ground.TILE)
		await ticks(5)
		press(key(KEY_S))
		await tap(key(KEY_SPACE), 60)
		check_near(hero.position.y, trial[1], 0.5)
		check_eq(lost(hero), 0)


func test_the_camera_never_goes_back_and_its_edge_stops_the_hero():
	await enter()
	await hold(key(KEY_D), 300)
	await ticks(2)
	var edge = field.view.position.x
	check(edge > 400)
	await hold(key(KEY_A), 200)
	check_eq(field.view.position.x, edge)
	check_near(hero.hitbox().position.x, edge, 0.01)


func test_spikes_and_chasms_cost_health_and_return_him_to_safe_ground():
	for floor_row in ["######^^^", LEDGE]:
		run = new_run()
		await enter(floor_row)
		press(key(KEY_D))
		await until(func(): return lost(hero) > 0)
		await ticks(20)
		check_eq(lost(hero), ceili(hero.max_health * 0.06))
		check_near(hero.position, Vector2(88, FLOOR_Y), 0.5, floor_row)


func test_a_held_key_walks_him_into_the_spikes_often_and_they_hurt_once_in_four_seconds():
	await enter("######^^^")
	var falls = record(hero.motor.fell)
	var wounds = record(hero.sheet.damaged)
	press(key(KEY_D))
	await until(func(): return falls.size() == 1)
	await ticks(235)
	check(falls.size() >= 4 and wounds.size() == 1 and "spikes" in wounds[0][2])
	await ticks(70)
	check_eq(wounds.size(), 2)


func test_a_wound_knocks_him_back_and_gives_about_a_second_of_safety():
	await enter()
	hero.position.x = 150.0
	var attacker = dummy(20)
	field.strike(hero.hitbox(), Hit.of(attacker, 10))
	await ticks(20)
	check(hero.position.x < 142.0, "knocked away from the blow")
	field.strike(hero.hitbox(), Hit.of(attacker, 10))
	check_eq(lost(hero), 10)
	check_near((20 + await until(hero.is_exposed)) / 60.0, 1.0, 0.2)
	field.strike(hero.hitbox(), Hit.of(attacker, 10))
	check_eq(lost(hero), 20)


func test_every_kind_of_hit_stops_the_fight_for_50_to_100_ms():
	await enter()
	var target = dummy(28)
	var heavy = Hit.of(hero, 1)
	heavy.is_heavy = true
	for trial in [[target, Hit.of(hero, 1)], [target, heavy], [hero, blow(1)]]:
		var clock = run.ticks
		trial[0].take_hit(trial[1])
		await ticks(20)
		var stopped = 20 - (run.ticks - clock)
		check(stopped >= 3 and stopped <= 6, "%d ticks" % stopped)


func test_a_dodge_avoids_a_blow_and_stops_at_a_ledge():
	await enter("#####....")
	await tap(key(KEY_Q))
	field.strike(hero.hitbox(), Hit.of(dummy(-16), 10))
	await ticks(60)
	check_eq(lost(hero), 0)
	check_near(hero.position, Vector2(76, FLOOR_Y), 4.0)


func test_an_attack_pressed_at_any_moment_of_another_follows_it():
	await enter()
	var target = dummy(28)
	for state in [Fighter.State.WINDUP, Fighter.State.STRIKE]:
		var wounds = record(target.health_changed)
		await tap(key(KEY_L), 0)
		await until(func(): return hero.state == state)
		await tap(key(KEY_J), 90)
		check_eq([wounds.size(), hero.weapon], [2, SWORD], Fighter.State.keys()[state])


func test_biel_jumps_twice_and_is_frailer_with_more_mana_a_lighter_sword_and_a_quicker_draw():
	var arnau = await _measure(0)
	var biel = await _measure(1)
	check(biel.height > arnau.height + Ground.TILE, "%s and %s" % [arnau, biel])
	check(biel.mana > arnau.mana)
	for quality in ["health", "sword", "draw"]:
		check(biel[quality] < arnau[quality], quality)


func _measure(brother):
	run = new_run([brother])
	await enter()
	var found = {health = hero.health, mana = hero.sheet.amount("mana")}
	await hold(key(KEY_SPACE), 18)
	await ticks(1)
	found.height = await _jump_height(key(KEY_SPACE), 40)
	found.sword = await damage_of(SWORD, dummy(24))
	press(key(KEY_K))
	found.draw = await until(hero.attacks.is_fully_charged)
	return found


func _jump_height(event, held_ticks):
	var top = hero.position.y
	press(event)
	for tick in 70:
		if tick == held_ticks:
			release(event)
		await ticks(1)
		top = minf(top, hero.position.y)
	return FLOOR_Y - top
