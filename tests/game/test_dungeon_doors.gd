extends "dungeon_case.gd"
## Tests a dungeon's key, locks, shortcuts and secret walls, with a player's keys.


func test_a_lock_holds_until_it_is_opened_with_the_key():
	await begin_in(_has_plain.bind("locked"), [1])
	var door = door_of("locked")
	await stand_at(door, 0)
	check(not await passes(door, 0))
	check_eq(prompts(), ["Locked. Find the key"])
	await tap(key(KEY_E))
	check(not await passes(door, 0))
	check(not _can_a_bot_pass(door))
	check(not area.hud.get_node("%Key").visible)
	await visit(area.rewards.keys[0].feet)
	check(area.hud.get_node("%Key").visible)
	await stand_at(door, 0)
	check(not await passes(door, 0))
	check_eq(prompts(), ["[E] Unlock"])
	await tap(key(KEY_E))
	check(_can_a_bot_pass(door))
	check(await passes(door, 0))


func test_only_a_step_of_his_own_takes_a_hero_out_of_a_fight():
	await begin_in(_has_plain.bind("open"))
	var door = door_of("open")
	await stand_at(door, 0)
	var room = area.room
	var outward = 1.0 if key_through(door, 0).keycode == KEY_D else -1.0
	var foe = EnemySpawner.spawn(area.field, run.rules.enemies[0], area.spot_in(room))
	foe.set_physics_process(false)
	foe.position.y -= 1000.0
	run.gear.take("gale_bow")
	hero.facing = -outward
	var start = hero.position.x
	for _shot in 6:
		await tap(key(KEY_K), 40)
	check((hero.position.x - start) * outward > Ground.TILE / 2.0, "the bow blows him back")
	check_eq(area.room, room, "a recoil")
	var push = blow(1)
	push.direction = outward
	hero.take_hit(push)
	await ticks(40)
	check_eq(area.room, room, "a blow")
	check(await passes(door, 0))


func test_a_hero_who_is_taken_away_during_a_blow_is_not_pulled_back_into_a_wall():
	await begin_in()
	var foe = EnemySpawner.spawn(area.field, run.rules.enemies[0], area.spot_in(0))
	foe.set_physics_process(false)
	var xs = range(area.plan.rooms.size()).map(
		func(it): return absf(area.spot_in(it).x - foe.position.x)
	)
	var far = xs.find(xs.max())
	hero.enter(Fighter.State.STRIKE, 0.5)
	hero.motor.put_at(area.spot_in(far))
	await ticks(2)
	check_eq(area.room, far)
	check_near(hero.position, area.spot_in(far), 1.0)


func test_continue_keeps_the_key_the_open_doors_and_the_map():
	var is_past_the_start = func(it): return it.doors[door_of("locked", it)].rooms.x > 0
	await begin_in(func(it): return _has_plain(it, "locked") and is_past_the_start.call(it))
	var door = door_of("locked")
	await visit(area.rewards.keys[0].feet)
	await resume()
	check_eq([area.rewards.keys, area.hud.get_node("%Key").visible], [[], true], "saved at once")
	check(area.doors.is_shut(door))
	await stand_at(door, 0)
	await passes(door, 0)
	await tap(key(KEY_E))
	await passes(door, 0)
	var seen = _rooms_on_the_map()
	await quit_and_continue()
	check_eq([_rooms_on_the_map(), seen.size() > 2], [seen, true])
	check_near(hero.position, area.field.ground.feet_in(area.plan.doors[door].spots[1]), 1.0)
	check(await passes(door, 1))


func test_a_shortcut_opens_only_from_its_far_side_and_stays_open():
	await begin_in(_has_plain.bind("shortcut"), [0], 3)
	var door = door_of("shortcut")
	await stand_at(door, 0)
	await passes(door, 0)
	check_eq(prompts(), ["It opens from the other side"])
	await tap(key(KEY_E))
	check(not await passes(door, 0))
	await stand_at(door, 1)
	check(not await passes(door, 1))
	await tap(key(KEY_E))
	check(await passes(door, 1))
	await quit_and_continue()
	check(await passes(door, 0))


func test_a_shut_door_stops_a_shot():
	await begin_in(_has_plain.bind("locked"))
	var door = door_of("locked")
	await stand_at(door, 0)
	await hold(key_through(door, 0), 1)
	await tap(key(KEY_K), 0)
	await until(func(): return not area.field.shots.is_empty())
	var landings = record(area.field.shots[0].landed)
	await ticks(30)
	check_eq(landings.size(), 1)


func test_a_secret_wall_falls_to_a_push_a_sword_or_an_arrow():
	for weapon in [null, KEY_J, KEY_K]:
		await begin_in(_has_plain.bind("secret"), [0], 3)
		var door = door_of("secret")
		await stand_at(door, 0)
		await hold(key_through(door, 0), 3)
		await ticks(10)
		check(area.doors.is_shut(door) and not area.hud.map.is_door_shown(door))
		if weapon:
			await tap(key(weapon), 45)
			check(not area.doors.is_shut(door), OS.get_keycode_string(weapon))
		check(await passes(door, 0))
	await quit_and_continue()
	check(await passes(door_of("secret"), 1), "it stays down")


# The ambush would bar a door of its own room.
func _has_plain(plan, kind):
	var door = door_of(kind, plan)
	var ambush = room_of(Ambush.ROLE, plan)
	return door >= 0 and ambush not in [plan.doors[door].rooms.x, plan.doors[door].rooms.y]


func _can_a_bot_pass(door):
	var geometry = LevelGeometry.from_layout(area.doors.level_now(), Ground.TILE)
	var ends = area.plan.doors[door].spots.map(area.field.ground.feet_in)
	return PlatformerNavigation.create(geometry, hero.profile).can_reach(ends[0], ends[1])


func _rooms_on_the_map():
	return range(area.plan.rooms.size()).filter(area.hud.map.is_room_shown)
