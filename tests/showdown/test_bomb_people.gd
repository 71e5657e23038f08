extends "hunt_case.gd"
## Tests the minigame Bomb People and its bot.

const FLOOR = 240.0


func _init():
	id = "bomb_people"
	perch = Vector2(456, 144)


func _walker(at, type = BombPeople.Type.KEG):
	var walker = stage.hazards.spawn(type, at)
	walker.set_phase(WalkingBomb.Phase.WALKING)
	return walker


func test_a_walker_is_harmless_in_its_tomb_which_shows_it():
	await play_without_spawns()
	var tomb = stage.spawners[4]
	place(0, tomb.position)
	var walker = stage.hazards.spawn(0, tomb.position)
	await ticks(55)
	check(tomb.is_in_use(stage.hazards))
	check_eq([walker.position, stage.runners[0].health], [tomb.position, 100])


func test_it_drops_down_the_tiers_to_one_who_stands_and_blows_up_beside_him():
	await play_without_spawns()
	place(0, Vector2(330, FLOOR))
	var walker = _walker(Vector2(240, 96))
	await until(walker.is_lit)
	check_eq([walker.position.y, stage.runners[0].health], [FLOOR, 100])
	await until(func(): return walker.has_exploded)
	await ticks(90)
	check_eq([stage.runners[0].health, stage.hazards.all], [75, []])


func test_it_prefers_a_lingering_runner_to_a_nearer_runner():
	await play_without_spawns()
	place(0, Vector2(60, FLOOR))
	place(1, Vector2(200, FLOOR))
	players[1].move = 1.0
	await ticks(100)
	check_eq(stage.choose_target(Vector2(260, FLOOR)), stage.runners[0])
	players[0].move = 1.0
	players[1].move = -1.0
	await ticks(40)
	check_eq(stage.choose_target(Vector2(260, FLOOR)), stage.runners[1])


func test_a_runner_has_a_third_of_a_second_in_which_to_hop_one():
	var safe_ticks = 0
	for delay in range(0, 60, 4):
		await play_without_spawns()
		place(0, Vector2(100, FLOOR))
		_walker(Vector2(270, FLOOR))
		players[0].move = 1.0
		await ticks(delay + 1)
		players[0].jump = true
		await ticks(9)
		players[0].jump = false
		await ticks(140 - delay)
		safe_ticks += 4 * int(stage.runners[0].health == 100)
		clear_sessions()
	check(safe_ticks >= 20 and safe_ticks < 44, "%d ticks" % safe_ticks)


func test_one_who_reacts_to_the_fuse_in_half_a_second_gets_clear_of_a_tun():
	await play_without_spawns()
	place(0, Vector2(200, FLOOR))
	var walker = _walker(Vector2(140, FLOOR), BombPeople.Type.TUN)
	await until(walker.is_lit)
	await ticks(30)
	players[0].move = 1.0
	await until(func(): return walker.has_exploded)
	await ticks(20)
	check_eq(stage.runners[0].health, 100)


func test_a_blast_is_round_and_lights_the_walkers_in_it():
	await play_without_spawns()
	place(0, Vector2(240 - 40, 192))
	place(1, Vector2(240 + 42, FLOOR))
	var near = _walker(Vector2(215, FLOOR))
	var far = _walker(Vector2(120, FLOOR))
	_walker(Vector2(240, FLOOR)).set_phase(WalkingBomb.Phase.GONE)
	check_eq([near.is_lit(), near.has_exploded, far.is_lit()], [true, false, false])
	await ticks(20)
	check_eq([stage.runners[0].health, stage.runners[1].health], [100, 75])


func test_a_barge_bowls_a_walker_into_a_rival():
	await play_without_spawns()
	place(0, Vector2(100, FLOOR))
	place(1, Vector2(260, FLOOR))
	_walker(Vector2(140, FLOOR))
	players[0].move = 1.0
	players[0].dodge = true
	await ticks(20)
	players[0].move = 0.0
	await ticks(90)
	check_eq([stage.runners[0].health, stage.runners[1].health], [100, 75])


func test_a_guest_is_hurt_once_by_a_blast_though_two_messages_are_lost():
	await play_online_without_spawns()
	await place_guest(Vector2(240, FLOOR))
	var walker = _walker(Vector2(270, FLOOR))
	walker.light(0.6)
	var blasts = record((await copy_of(walker)).exploded)
	await until(func(): return walker.has_exploded)
	await lose_messages(6)
	await ticks(120)
	check_eq([blasts.size(), guest.runners[0].health, guest.hazards.all], [1, 75, []])


func test_a_guest_who_left_the_ring_on_his_own_screen_is_unhurt():
	await play_online_without_spawns()
	await place_guest(Vector2(240, FLOOR))
	var walker = _walker(Vector2(270, FLOOR))
	walker.light(0.6)
	await until(func(): return walker.has_exploded)
	check(walker.gap_to(guest.runners[0].hitbox()) < walker.radius)
	players[0].move = -1.0
	await ticks(90)
	check_eq(stage.runners[0].health, 100)


func test_the_same_seed_gives_the_same_round():
	check_eq(await outcome_of_bots(3), await outcome_of_bots(3))


func test_a_bot_takes_over_from_a_guest():
	await check_that_a_bot_takes_over()
