extends "crypt_case.gd"
## Tests the downward strike and the dodge in the air, with real keys.


func test_a_downward_strike_wounds_a_foe_and_bounces_higher_than_a_jump():
	await enter()
	var target = dummy(14)
	var wounds = record(target.sheet.damaged)
	var bounces = record(hero.plunge.bounced)
	await hold(key(KEY_SPACE), 20)
	await _strike_down()
	await until(func(): return bounces.size() == 1)
	var from = hero.position.y
	await until(func(): return hero.velocity.y > 0.0)
	check_near(from - hero.position.y, 62.0, 8.0)
	check_eq(wounds.size(), 1)
	check("plunge" in wounds[0][2] and "sword" in wounds[0][2])


func test_down_and_sword_on_the_floor_is_a_plain_blow_and_a_miss_does_not_change_a_jump():
	await enter()
	var wounds = record(dummy(28).sheet.damaged)
	await _strike_down()
	await ticks(40)
	check("plunge" not in wounds[0][2])
	field.remove_foes_left_of(INF)
	var lengths = []
	for strikes in [false, true]:
		var from = run.ticks
		press(key(KEY_SPACE))
		await ticks(8)
		if strikes:
			await _strike_down()
		await until(hero.is_on_floor)
		lengths.append(run.ticks - from)
		let_go()
		await ticks(20)
	check_eq(lengths[0], lengths[1])


func test_he_crosses_a_bed_of_spikes_unhurt_by_bouncing():
	await enter("####" + "^".repeat(18))
	press(key(KEY_D))
	await hold(key(KEY_SPACE), 20)
	press(key(KEY_S))
	press(key(KEY_J))
	await until(hero.is_on_floor, 400)
	check(hero.position.x > 22 * Ground.TILE)
	check_eq(lost(hero), 0)


func test_he_cannot_stay_above_a_foe_for_ever():
	await enter()
	var target = dummy(0)
	var bounces = record(hero.plunge.bounced)
	await hold(key(KEY_SPACE), 20)
	press(key(KEY_S))
	press(key(KEY_J))
	await until(hero.is_on_floor, 400)
	check_eq(bounces.size(), hero.spec.most_foe_bounces)
	check(lost(target) > 0)


func test_a_bounce_never_takes_him_above_the_view():
	await enter()
	var lantern = Bouncer.new(field, Vector2(hero.position.x, 60))
	area.add_child(lantern)
	var strikes = record(lantern.struck)
	hero.motor.put_at(lantern.position - Vector2(0, 22))
	await ticks(1)
	press(key(KEY_S))
	press(key(KEY_J))
	var highest = INF
	for _tick in 200:
		await ticks(1)
		highest = minf(highest, hero.center().y)
	check(strikes.size() > 3 and highest > 0.0)


func test_a_bounce_never_takes_him_out_through_the_top_of_a_room():
	await enter()
	field.room = Rect2(0, 130, 480, 270)
	dummy(0)
	var bounces = record(hero.plunge.bounced)
	await hold(key(KEY_SPACE), 8)
	press(key(KEY_S))
	press(key(KEY_J))
	var highest = INF
	for _tick in 90:
		await ticks(1)
		highest = minf(highest, hero.center().y)
	check(bounces and highest > field.room.position.y)


func test_a_dodge_in_the_air_is_level_and_safe_and_comes_once_until_a_bounce():
	await enter()
	hero.sheet.set_base("roll_cooldown", 0)
	hero.sheet.apply("burn", dummy(300).sheet)
	var dodges = record(hero.dodged)
	await hold(key(KEY_SPACE), 20)
	await tap(key(KEY_Q), 1)
	var from = hero.position
	check(hero.motor.is_air_dodging() and not hero.is_exposed())
	check(not hero.sheet.has_tag("burn"), "it fires the triggers of a dodge")
	await until(hero.has_control)
	check_near(hero.position.y, from.y, 1.0)
	check_near(hero.position.x - from.x, hero.spec.dodge_length(), 8.0)
	await tap(key(KEY_Q), 8)
	check_eq(dodges.size(), 1)
	area.add_child(Bouncer.new(field, hero.position + Vector2(0, 20)))
	await _strike_down()
	await tap(key(KEY_Q), 4)
	check_eq(dodges.size(), 2)


func test_no_move_passes_a_shut_gate():
	run.gear.take("grave_pike")
	await enter()
	field.add_child(Gate.new(&"gate_ambush", Rect2i(5, 0, 1, 14)))
	press(key(KEY_D))
	await hold(key(KEY_SPACE), 12)
	await tap(key(KEY_Q), 50)
	await hold(key(KEY_J), 40)
	await ticks(30)
	check_near(hero.position.x, 5 * Ground.TILE - hero.body_size.x / 2.0, 1.0)


func _strike_down():
	press(key(KEY_S))
	await tap(key(KEY_J), 1)
	release(_held[-1])
