extends "crypt_case.gd"
## Tests co-op, in which two brothers share one screen.


## Takes the first brother to a goal as a bot would, and does nothing else.
class Guide:
	extends InputSource

	var goal

	var _navigator

	func _init(hero, to):
		goal = to
		_navigator = BotNavigator.new(
			hero, hero.profile, hero.field.ground.layout, false, 0, RandomNumberGenerator.new()
		)

	func poll():
		var controls = Controls.new()
		if goal != null:
			_navigator.press(controls, goal)
		return controls

	func reset():
		pass


var _second:
	get:
		return field.heroes[1]


func before_each():
	run = new_run([0, 1])


func test_each_device_moves_only_its_own_brother():
	await enter()
	for trial in [
		[key(KEY_D), 0], [key(KEY_RIGHT), 1], [button(JOY_BUTTON_DPAD_RIGHT, 1), 1], [stick(1.0), 1]
	]:
		var before = field.heroes.map(func(it): return it.position.x)
		await hold(trial[0], 10)
		await ticks(2)
		for player in 2:
			var has_moved = field.heroes[player].position.x > before[player]
			check_eq(has_moved, player == trial[1], str(trial[0]))


func test_one_letting_go_does_not_stop_the_other_and_each_has_his_own_weapons():
	await enter()
	press(key(KEY_D))
	await hold(key(KEY_RIGHT), 5)
	await ticks(5)
	check(hero.velocity.x > 0.0 and _second.velocity.x == 0.0)
	await tap(key(KEY_L))
	await tap(key(KEY_KP_2))
	check_eq([hero.weapon, _second.weapon], [MAGIC, BOW])


func test_a_stream_of_blows_freezes_the_fight_for_under_a_quarter_of_the_time():
	await enter()
	var foe = dummy(60)
	var before = run.ticks
	for tick in 120:
		if not field.is_frozen():
			foe.take_hit(Hit.of(field.heroes[tick % 2], 1.0))
		await ticks(1)
	check(run.ticks - before > 90 and run.ticks - before < 110, str(run.ticks - before))


func test_a_crypts_camera_leaves_nobody_behind_standing_or_fallen():
	for is_down in [false, true]:
		run = new_run([0, 1])
		await enter()
		if is_down:
			_second.take_hit(blow(9999))
			hero.position.x += 60.0
		press(key(KEY_D))
		var strays = 0
		for _tick in 500:
			await ticks(1)
			strays += (
				field.heroes.filter(func(it): return not field.view.has_point(it.center())).size()
			)
		check_eq(strays, 0)
		check(field.view.position.x > AreaCamera.SIZE.x, "nor does he hold the other back")


func test_a_creeping_edge_pushes_nobody_into_a_wall():
	await enter("", {12: "#.....#", 13: "#.S...#"})
	var wall = 6 * Ground.TILE
	_second.motor.put_at(Vector2(wall - 8.0, FLOOR_Y))
	hero.motor.put_at(Vector2(440, FLOOR_Y))
	for _tick in 80:
		hero.position.x += 1.0
		await ticks(1)
		check(not field.ground.is_solid(_second.center()))


func test_a_fall_from_far_past_the_last_safe_ground_brings_the_camera_back():
	await enter("######" + ".".repeat(60))
	hero.position = Vector2(700, 100)
	await until(func(): return lost(hero) > 0)
	await ticks(120)
	for brother in field.heroes:
		check(brother.is_on_floor() and field.view.has_point(brother.center()))


func test_either_brother_takes_the_other_into_a_room():
	await open(Place.Stage.DUNGEON)
	for player in 2:
		field.heroes[player].motor.put_at(area.spot_in(1 - player))
		await ticks(5)
		check_eq(area.room, 1 - player)
		check(field.heroes.all(func(it): return field.view.has_point(it.center())))


func test_one_who_stands_idle_does_not_stop_the_other_going_up_or_down():
	make_heroes_hardy()
	var climbs = 0
	for chapter in 3:
		run.place.chapter = chapter
		run.place.dungeon = {}
		await open(Place.Stage.DUNGEON)
		for door in area.plan.doors.filter(_is_a_stair).slice(0, 2):
			await _check_passage(door.rooms.x, door.rooms.y)
			await _check_passage(door.rooms.y, door.rooms.x)
			climbs += 1
	check(climbs > 0)


func test_standing_over_a_fallen_brother_raises_him():
	await enter()
	hero.position.x += 100.0
	_second.take_hit(blow(9999))
	var wait = ceili(60 * _second.spec.revival_time)
	await tap(key(KEY_KP_3), wait + 30)
	check(not _second.is_alive() and not area.is_over)
	press(key(KEY_A))
	await until(func(): return hero.position.x < _second.position.x + 24.0)
	let_go()
	check_near(await until(_second.is_alive), wait, 5)
	check_eq(_second.health, roundi(_second.max_health * 0.34))
	await ticks(2)
	check_eq(_second.state, Fighter.State.FREE, "what he pressed while down is forgotten")


func test_a_helper_who_has_to_step_away_does_not_start_again():
	await enter()
	_second.take_hit(blow(9999))
	var wait = ceili(60 * _second.spec.revival_time)
	await ticks(wait - 30)
	hero.position.x += 100.0
	await ticks(120)
	check(not _second.is_alive())
	hero.position.x -= 100.0
	check_near(await until(_second.is_alive), 30, 8)


func test_the_brothers_share_xp_skills_and_items_but_not_health_mana_or_cooldowns():
	await enter()
	var sheets = [hero.sheet, _second.sheet]
	run.gain_xp(5000)
	check_eq(
		run.tree.invertir_build({vigor = 3, saber = 1, cosecha = 1, ventaja = 1, nova = 1}), []
	)
	check(run.brothers.shared.refund("vigor"))
	run.gear.equip("fang")
	run.gear.take("cleaver")
	var growth = func(it):
		return [it.xp(), it.points(), it.tree.rangos(), it.gear(), it.abilities()]
	check_eq(growth.call(sheets[1]), growth.call(sheets[0]))
	check_eq([sheets[1].rank("vigor"), sheets[1].gear()], [2, ["fang", "cleaver"]])
	await tap(key(KEY_I))
	await tap(key(KEY_L), 12)
	hero.take_hit(blow(10))
	check_eq([lost(hero), lost(_second)], [10, 0])
	check_eq([hero.abilities.is_ready("nova"), _second.abilities.is_ready("nova")], [false, true])
	check_eq(sheets.map(func(it): return it.amount("mana") < it.maximum("mana")), [true, false])
	run.tree.respec()
	run.gear.swap(SWORD)
	check_eq(growth.call(sheets[1]), growth.call(sheets[0]))
	check_eq([sheets[1].tree.rangos(), _second.abilities.chosen], [{}, ""])


func test_one_brothers_status_reacts_with_the_others():
	await enter()
	var foe = dummy(100)
	foe.sheet.apply("poison", hero.sheet, 4)
	foe.sheet.apply("burn", _second.sheet)
	foe.sheet.advance(0.5)
	check_contains(words(), "Ignite!")
	check_eq([foe.sheet.stacks("poison"), lost(hero), lost(_second)], [0, 0, 0])


func test_a_fallen_brothers_poison_still_kills_and_pays():
	await enter()
	var foe = area.add_level_enemy(0, of_level(1), field.ground.cell_at(Vector2(300, FLOOR_Y - 1)))
	foe.health = 1
	foe.sheet.apply("poison", _second.sheet, 9)
	_second.take_hit(blow(9999))
	foe.sheet.advance(1.0)
	check_eq([_second.is_alive(), foe.is_alive(), run.kills], [false, false, 1])


func test_each_brother_has_his_own_dodge_in_the_air():
	await enter()
	press(key(KEY_SPACE))
	await hold(key(KEY_UP), 10)
	await tap(key(KEY_Q))
	check_eq([hero.motor.is_air_dodging(), _second.motor.is_air_dodging()], [true, false])
	await tap(key(KEY_KP_0))
	check(_second.motor.is_air_dodging())


func test_second_wind_saves_one_brother_in_a_run():
	unlock(run, ["segundo_aliento"])
	await enter()
	_second.take_hit(blow(9999))
	check_eq([_second.health, _second.state], [41, Fighter.State.FREE])
	hero.take_hit(blow(9999))
	check(not hero.is_alive())


func test_mend_heals_both_brothers_and_either_ones_kill_recharges_it():
	unlock(run, ["curar"])
	await enter()
	for brother in [hero, _second]:
		brother.health = 50
	await tap(key(KEY_I))
	check_eq([hero.health, _second.health], [68, 64])
	var foe = area.add_level_enemy(0, of_level(1), Vector2i(30, 13))
	foe.take_hit(Hit.raw(_second, foe.health))
	check_eq(hero.abilities.wait_left(), 9.0)


func test_the_run_ends_only_when_both_are_down():
	await enter()
	var ends = record(area.run_ended)
	hero.take_hit(blow(9999))
	await ticks(10)
	check_eq(ends.size(), 0)
	_second.take_hit(blow(9999))
	check_eq(ends.size(), 1)


func test_a_fallen_brother_rises_at_the_way_out():
	await enter()
	_second.take_hit(blow(9999))
	hero.motor.put_at(field.ground.feet_in(area.layout.exit))
	await until(func(): return area.is_over)
	await open(Place.Stage.ARENA)
	check(_second.is_alive())


func _is_a_stair(door):
	var rects = [door.rooms.x, door.rooms.y].map(func(it): return area.plan.rooms[it].rect)
	return door.kind == "open" and rects[0].intersects(rects[1].grow_individual(0, 1, 0, 1))


func _check_passage(from, to):
	var guide = Guide.new(hero, area.spot_in(to))
	hero.motor.put_at(area.spot_in(from))
	await ticks(5)
	add_child(guide)
	hero.input_source = guide
	var has_arrived = func():
		field.remove_foes_left_of(INF)
		return hero.is_on_floor() and hero.position.distance_to(area.spot_in(to)) < 16.0
	await until(has_arrived, 2400, "from room %d to %d" % [from, to])
	check_eq(area.room_at(_second.center()), to)
	guide.goal = null
