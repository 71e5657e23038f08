extends "floor_case.gd"
## Tests the runner's fuse, hits and scores, on one machine.

var runner:
	get:
		return stage.runners[0]


func test_whoever_stands_still_explodes_after_three_seconds_and_comes_last():
	await play(floor_rules(), 1, 1)
	await _burn()
	check_eq([runner.exit, runner.exit_tick], [Runner.Exit.FUSE, 179])
	check_contains(stage.get_node("Hud/%NewsText").text, runner.seat.display_name())
	check_eq((await finish_of_round())[3], 0)


func test_two_who_go_out_together_are_both_in_the_news():
	await play(floor_rules(), 1, 2)
	await _burn()
	var both = [0, 1].map(
		func(seat): return stage.runners[seat].seat.display_name() + " stopped running"
	)
	check_eq(stage.get_node("Hud/%NewsText").text, "  ·  ".join(both))


func test_the_fuse_burns_under_a_light_stick_the_brake_or_a_belt():
	for held in [{move = 0.4}, {move = 1.0, down = true}, {belt = 30.0}]:
		await play(floor_rules(), 1, 1)
		for key in held:
			(stage if key == "belt" else players[0]).set(key, held[key])
		await _burn()
		check_eq([runner.exit, runner.exit_tick], [Runner.Exit.FUSE, 179], str(held))
		clear_sessions()


func test_running_into_a_wall_or_wiggling_is_not_running():
	await play(floor_rules(), 1, 2)
	players[0].move = 1.0
	for tick in 500:
		players[1].move = 1.0 if tick % 8 < 4 else -1.0
		await ticks(1)
	check_eq([runner.exit, stage.runners[1].exit], [Runner.Exit.FUSE, Runner.Exit.FUSE])
	check(stage.runners[1].exit_tick < 200)


func test_being_knocked_into_a_wall_is_not_running_away_from_it():
	await play(floor_rules(), 1, 1)
	runner.position.x = Ground.TILE + runner.profile.body_size.x / 2.0 + 0.1
	await ticks(90)
	runner.stagger(-1.0)
	players[0].move = 1.0
	await ticks(14)
	check(runner.fuse_fraction < 0.5)


func test_neither_barging_nor_hopping_puts_the_fuse_out_under_the_brake():
	for button in ["dodge", "jump"]:
		var rules = floor_rules()
		rules.minigames[0].has_barging = button == "dodge"
		await play(rules, 1, 1)
		players[0].down = true
		players[0].move = runner.facing
		for tick in 200:
			players[0].set(button, tick % 20 < 10)
			await ticks(1)
		check_eq([runner.exit, runner.exit_tick], [Runner.Exit.FUSE, 179], button)
		clear_sessions()


func test_running_resets_the_fuse_even_against_a_belt_as_fast():
	await play(floor_rules(), 1, 1)
	await ticks(150)
	check(runner.fuse_fraction < 0.2)
	check(stage.get_node("Hud").cards[0].get_node("%Fuse").visible)
	var x = runner.position.x
	stage.belt = -runner.profile.run_speed
	players[0].move = 1.0
	await ticks(200)
	check_near(runner.position.x, x, 0.1)
	check_eq([runner.exit, runner.fuse_fraction], [Runner.Exit.NONE, 1.0])


func test_hits_cost_health_a_grace_apart_until_none_is_left():
	var rules = floor_rules()
	rules.minigames[0].must_run = false
	await play(rules, 1, 4)
	var changes = []
	runner.health_changed.connect(func(health): changes.append([health, stage.clock.tick]))
	add_hazard(1, runner.position)
	await _burn()
	check_eq(changes.map(func(it): return it[0]), [75, 50, 25, 0])
	check_eq(changes[3][1] - changes[0][1], 180)
	check_eq([runner.exit, runner.exit_tick], [Runner.Exit.WOUNDS, changes[3][1]])


func test_a_barge_hurts_a_little_and_can_push_a_rival_into_a_hazard():
	var rules = floor_rules()
	rules.minigames[0].has_barging = true
	await play(rules, 1, 4)
	var rival = stage.runners[1]
	runner.position.x = 30.0
	runner.facing = 1.0
	rival.position.x = 50.0
	add_hazard(1, rival.position + Vector2(36, 0))
	stage.hazards.all[0].size.y = 40.0
	stage.runners[2].position.x = 400.0
	stage.runners[3].position.x = 400.0
	var healths = record(rival.health_changed)
	players[0].dodge = true
	await ticks(40)
	check_eq(healths, [[95], [70]])


func test_nobody_moves_before_the_countdown_ends():
	var machine = open_machine(floor_rules(), Link.new(), 1)
	machine.director.session.roster.take_seat(0, _new_player(), "")
	players[0].move = 1.0
	machine.director.begin()
	await until(func(): return stage is Minigame)
	var phases = record(stage.manager.phase_changed)
	var x = runner.position.x
	check(stage.get_node("Hud").introduction.visible)
	await until(func(): return stage.clock.tick == -1)
	check_eq([runner.position.x, stage.get_node("Hud").introduction.visible], [x, false])
	await ticks(2)
	check(runner.position.x > x)
	check_eq(phases, [[RoundManager.Phase.COUNTDOWN], [RoundManager.Phase.PLAY]])


func test_heats_are_summed_and_the_sum_gives_the_points():
	await play(floor_rules(3), 1, 1)
	var sheets = []
	stage.manager.scores_shown.connect(sheets.append)
	machines[0].screen_shown.connect(
		func(it): return it is Minigame and it.manager.scores_shown.connect(sheets.append)
	)
	await until(func(): return stage is Podium)
	check_eq(sheets.map(func(it): return it.heat), [0, 1, 2, ScoreSheet.WHOLE_GAME])
	check_eq(sheets.map(func(it): return it.totals[0]), [1, 2, 3, 1])
	for seat in 4:
		var gained = sheets.slice(0, 3).map(func(it): return it.gained[seat])
		check_eq(gained[0] + gained[1] + gained[2], sheets[2].totals[seat])
	check_eq(Array(sheets[3].finish).map(func(seat): return stage.points[seat]), [10, 6, 3, 1])


func test_a_player_who_is_out_can_hurry_the_bots():
	await play(floor_rules(), 1, 1)
	await _burn()
	await ticks(2)
	check(stage.get_node("Hud/%Hurry").visible)
	players[0].jump = true
	var before = stage.clock.tick
	await ticks(21)
	check_eq(stage.clock.tick - before, 1 + 20 * RoundManager.HURRIED_STEPS)


func _burn():
	await until(func(): return not runner.is_in_round())
