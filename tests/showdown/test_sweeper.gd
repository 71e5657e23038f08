extends "stage_case.gd"
## Tests the minigame Sweeper and its bot.

const DELAY = 9


## Nobody is knocked out, so a round lasts as long as a test needs.
func _harmless_rules():
	var rules = rules_for("sweeper")
	rules.minigames[0].damage = 1
	return rules


func _steady_rules(speed):
	var rules = _harmless_rules()
	var arm = ShowdownArm.new()
	arm.first_speed = speed
	arm.last_speed = speed
	arm.steady_seconds = 600.0
	rules.minigames[0].arm = arm
	return rules


## Steps the host until `seconds`, with Jump as `presses` says.
func _drive(seconds, presses):
	while stage.time < seconds and stage.manager.phase == RoundManager.Phase.PLAY:
		players[0].jump = presses.call()
		stage.manager.step()


## A whole jump, begun when the arm is `lead` seconds away.
func _timing(game, lead):
	var runner = game.runners[0]
	var is_rising = runner.pose == RunnerFigure.Pose.JUMP
	return is_rising or game.can_jump(runner) and game.arm.arrival_at(runner, lead) <= lead


func _blows(game, seat = 0):
	return game.session.rules.max_health - game.runners[seat].health


func test_three_blows_knock_out_one_who_never_jumps():
	await play(rules_for("sweeper"), 1, 1)
	var healths = record(stage.runners[0].health_changed)
	_drive(20.0, func(): return false)
	check_eq(healths, [[66], [32], [0]])
	check_eq(stage.runners[0].exit, Runner.Exit.WOUNDS)
	check_eq((await finish_of_round())[3], 0)


func test_the_jump_is_the_games_own_and_higher_if_held():
	var tops = []
	for held_ticks in [1, 30]:
		var jump = SweeperJump.new(load("res://datos/hero_movement.tres"), 0.15)
		tops.append(0.0)
		for tick in 60:
			jump.step(tick < held_ticks)
			tops[-1] = maxf(tops[-1], jump.height)
		check_eq([jump.height, jump.count], [0.0, 1])
	check_near(tops[0], 25.5, 1.0)
	check_near(tops[1], 59.5, 1.0)


func test_jumping_at_the_glow_clears_it_at_once_or_a_third_of_a_second_late():
	for lateness in [0.0, 0.33]:
		await play(_steady_rules(3.5), 2, 1)
		_drive(12.0, func(): return _timing(stage, stage.tuning.glow_seconds - lateness))
		check_eq(_blows(stage), 0, "late by %s" % lateness)
		clear_sessions()


func test_mashing_and_holding_do_worse_than_timing():
	var styles = {
		"timing": func(): return _timing(stage, 0.3),
		"holding": func(): return true,
		"mashing": func(): return stage.clock.tick % 8 < 4,
		"leaping": func(): return stage.clock.tick % 26 < 22,
	}
	var blows = {}
	for style in styles:
		for session_seed in [1, 2, 3]:
			await play(_harmless_rules(), session_seed, 1)
			_drive(15.0, styles[style])
			blows[style] = blows.get(style, 0) + _blows(stage)
			clear_sessions()
	check(blows["timing"] <= 1, str(blows))
	for style in ["holding", "mashing", "leaping"]:
		check(blows[style] >= 8, str(blows))


func test_the_fastest_arm_strikes_every_lane_at_every_turn():
	var rules = _steady_rules(40.0)
	rules.grace = 0.05
	rules.knockback = Vector2.ZERO
	await play(rules, 1, 4)
	var refusals = record(stage.hit_manager.referee.hit_refused)
	_drive(5.0, func(): return false)
	for runner in stage.runners:
		var turns = floori((stage.arm.angle - stage.angle_of(runner) + stage.tuning.reach) / TAU)
		check_eq(_blows(stage, runner.seat.index), turns + 1)
	check_eq(refusals, [])


func test_every_reversal_is_announced_a_second_before():
	await play(_harmless_rules(), 3)
	var warned_at = -INF
	var reversals = 0
	while stage.time < 30.0:
		var before = [stage.arm.speed, stage.arm.change]
		stage.manager.step()
		if stage.arm.change == SweeperArm.Change.REVERSE and before[1] != stage.arm.change:
			warned_at = stage.time
		if before[0] * stage.arm.speed < 0.0:
			reversals += 1
			check_near(stage.time - warned_at, 1.5, 0.4)
	check(reversals > 0)


func test_the_arm_is_drawn_before_a_runner_only_when_it_is_nearer():
	for case in [[0.6, 0.4, true], [0.2, 0.4, false], [2.5, 2.7, true], [-0.2, -0.4, true]]:
		check_eq(SweeperRing.is_arm_in_front(case[0], case[1]), case[2], str(case))
	check(not SweeperRing.is_arm_in_front(-0.1, 0.1))


func test_a_delayed_guests_blows_are_all_confirmed():
	await play_online(_steady_rules(11.0), DELAY)
	var refusals = record(stage.hit_manager.referee.hit_refused)
	await until(func(): return _blows(machines[1].screen) >= 4)
	check_eq(refusals, [])


func test_a_delayed_guest_who_jumps_is_unhurt_and_seen_to_clear_it():
	await play_online(_harmless_rules(), DELAY, 3)
	var guest = machines[1].screen
	var passes = 0
	while stage.time < 12.0:
		players[0].jump = _timing(guest, 0.3)
		await ticks(1)
		check_near(guest.arm.angle, stage.tuning.arm.angle(stage.round_seed, guest.time), 1e-6)
		for pair in [[stage, 0], [guest, 1], [guest, 2]]:
			var shown = pair[0].runners[pair[1]]
			check_near(shown.position.x, SweeperRing.floor_at(pair[0].angle_of(shown)).x, 0.01)
			check(not pair[0].arm.touches(shown), "through seat %d at %s" % [pair[1], stage.time])
		passes += int(stage.arm.is_at(stage.runners[0]))
	check(passes > 0)
	check_eq(_blows(stage), 0)


func test_a_bot_takes_over_on_the_ring():
	await play_online(_steady_rules(3.5), DELAY)
	machines[0].director.session.link.drop(machines[1].director.session.link)
	var runner = stage.runners[0]
	await until(func(): return runner.is_local() and stage.height_of(runner) > 40.0, 600)
	check_near(runner.position.x, SweeperRing.floor_at(stage.angle_of(runner)).x, 0.01)


func test_bots_end_it_the_same_way_from_a_seed_and_experts_last_longer():
	await check_bots_by_seed_and_skill("sweeper")
