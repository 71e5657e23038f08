extends "hunt_case.gd"
## Tests the minigame Missile Mayhem and its bot.

const FLOOR = 224.0
const CHEST = FLOOR - 14.0


func _init():
	id = "missile_mayhem"
	perch = Vector2(240, 128)


func _missile(at, heading, seat):
	var missile = stage.hazards.spawn(0, at)
	missile.heading = heading
	missile.lock_on(stage.runners[seat])
	missile.set_phase(Missile.Phase.HOMING)
	return missile


func test_each_runner_is_hunted_in_turn_after_a_warning():
	var rules = rules_for(id)
	rules.minigames[0].damage = 0
	rules.minigames[0].must_run = false
	await play(rules, 1, 4)
	var quarries = {}
	while quarries.size() < 8:
		await ticks(1)
		for missile in stage.hazards.all:
			if missile.id not in quarries:
				check_eq([missile.phase, missile.is_harmful], [Missile.Phase.IN_SPAWNER, false])
				quarries[missile.id] = missile.target().seat.index
	for turns in [quarries.values().slice(0, 4), quarries.values().slice(4)]:
		turns.sort()
		check_eq(turns, [0, 1, 2, 3])


func test_every_gargoyle_hits_one_who_stands_in_the_open_once():
	for index in 4:
		await play_without_spawns()
		var spawner = stage.spawners[index]
		place(0, Vector2(290 if spawner.flip_h else 190, FLOOR))
		_missile(spawner.position, PI if spawner.flip_h else 0.0, 0)
		await ticks(260)
		check_eq([stage.runners[0].health, stage.leads[0], stage.hazards.all], [75, 0, []])
		clear_sessions()


func test_a_runner_has_a_quarter_of_a_second_in_which_to_jump_over_his_own():
	var safe_ticks = 0
	for delay in range(0, 48, 3):
		await play_without_spawns()
		place(0, Vector2(330, FLOOR))
		_missile(Vector2(120, CHEST), 0.0, 0)
		players[0].move = -1.0
		await ticks(delay + 1)
		players[0].jump = true
		await ticks(75 - delay)
		safe_ticks += 3 * int(stage.runners[0].health == 100)
		clear_sessions()
	check(safe_ticks >= 15 and safe_ticks < 36, "%d ticks" % safe_ticks)


func test_one_that_is_led_into_a_rival_hurts_him_and_is_credited():
	await play_without_spawns()
	place(0, Vector2(300, FLOOR))
	place(1, Vector2(200, FLOOR))
	var leads = record(stage.led)
	_missile(Vector2(120, CHEST), 0.0, 0)
	await ticks(120)
	check_eq([stage.runners[0].health, stage.runners[1].health], [100, 75])
	check_eq(leads, [[stage.runners[0], stage.runners[1]]])
	check_eq([stage.score(stage.runners[0])[-1], stage.score(stage.runners[1])[-1]], [1, 0])


func test_they_burst_on_masonry_on_each_other_and_when_their_target_is_out():
	await play_without_spawns()
	place(0, Vector2(60, FLOOR))
	place(1, Vector2(420, FLOOR))
	var pair = [_missile(Vector2(270, CHEST), PI, 0), _missile(Vector2(210, CHEST), 0.0, 1)]
	var diver = _missile(Vector2(150, CHEST), PI / 2.0, 1)
	var stray = _missile(Vector2(100, 60), 0.0, 3)
	await ticks(20)
	check((pair + [diver]).all(func(missile): return missile.has_exploded))
	check_eq(stray.phase, Missile.Phase.SPENT)
	await ticks(90)
	check_eq(stage.hazards.all, [])


func test_one_that_hits_a_guest_bursts_there_once_and_he_hears_who_led_it():
	await play_online_without_spawns()
	await place_guest(Vector2(200, FLOOR))
	place(1, Vector2(420, FLOOR))
	var leads = record(guest.led)
	var copy = await copy_of(_missile(Vector2(100, CHEST), 0.0, 1))
	var bursts = []
	copy.exploded.connect(func(): bursts.append(copy.position.x))
	await ticks(180)
	check_eq([bursts.size(), guest.runners[0].health, guest.hazards.all], [1, 75, []])
	check_near(bursts[0], 190.0, 4.0)
	check_eq(leads, [[guest.runners[1], guest.runners[0]]])


func test_a_guest_who_jumped_it_on_his_own_screen_is_unhurt():
	await play_online_without_spawns()
	await place_guest(Vector2(200, FLOOR))
	place(1, Vector2(420, FLOOR))
	var missile = _missile(Vector2(100, CHEST), 0.0, 1)
	await until(func(): return missile.area().intersects(stage.runners[0].hitbox()))
	players[0].jump = true
	await ticks(90)
	check_eq(stage.runners[0].health, 100)


func test_a_guest_sees_a_burst_though_every_word_of_it_is_lost():
	await play_online_without_spawns()
	var missile = _missile(Vector2(100, 60), 0.0, 1)
	var bursts = record((await copy_of(missile)).exploded)
	missile.set_phase(Missile.Phase.GONE)
	await lose_messages(45)
	await ticks(40)
	check_eq([bursts.size(), guest.hazards.all], [1, []])


func test_a_guest_cannot_outrun_one_by_being_late():
	await play_online_without_spawns()
	await place_guest(Vector2(60, FLOOR))
	players[0].move = 1.0
	await ticks(30)
	var aim = stage.aim_at(stage.runners[0])
	await ticks(9 + int(SnapshotBuffer.DELAY_TICKS))
	check_near(guest.runners[0].position.x, aim.x, 10.0)


func test_the_same_seed_gives_the_same_round():
	check_eq(await outcome_of_bots(3), await outcome_of_bots(3))


func test_a_bot_takes_over_from_a_guest():
	await check_that_a_bot_takes_over()
