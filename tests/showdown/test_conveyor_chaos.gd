extends "stage_case.gd"
## Tests the minigame Conveyor Chaos and its bot.

var runner:
	get:
		return stage.runners[0]


func test_being_carried_does_not_save_the_bomb():
	await play(_steady(15.0), 1, 4)
	var from = runner.position.x
	await until(func(): return not runner.is_in_round())
	check_eq([runner.exit, runner.exit_tick], [Runner.Exit.FUSE, 179])
	check(absf(runner.position.x - from) > 35.0)


func test_running_on_the_spot_against_a_belt_does():
	await play(_steady(120.0), 1, 4)
	await _run_against_the_belts(40)
	var from = runner.position.x
	await _run_against_the_belts(130)
	check(absf(runner.position.x - from) < 1.0)
	check_eq(runner.fuse_fraction, 1.0)


func test_a_belt_drags_whoever_stands_on_it_into_the_melt():
	await play(_steady(110.0), 1, 4)
	await until(func(): return not runner.is_in_round())
	check_eq(runner.exit, Runner.Exit.FALL)


func test_hopping_gains_nothing_on_running():
	var places = []
	for hops in [false, true]:
		await play(_steady(130.0), 1, 4)
		# Clear of the upper belt.
		runner.position.x = stage.belts[0].position.x - 14.0
		await _run_against_the_belts(40)
		for hop in 3:
			players[0].jump = hops
			await _run_against_the_belts(8)
			players[0].jump = false
			await _run_against_the_belts(22)
		places.append(runner.position.x)
		clear_sessions()
	check(absf(places[0] - places[1]) < 1.0, str(places))


func test_every_change_is_shown_for_the_whole_warning():
	await play(rules_for("conveyor_chaos"), 3)
	var leads = []
	for belt in stage.belts:
		var warned_at = [-INF]
		belt.warned.connect(func(): warned_at[0] = stage.time)
		belt.changed.connect(func(_is_reversal): leads.append(stage.time - warned_at[0]))
	await until(func(): return leads.size() >= 6)
	for lead in leads:
		check(absf(lead - stage.tuning.warning) < 0.02, str(lead))


func test_the_middle_of_a_belt_at_running_speed_forgives_a_turn_a_quarter_second_late():
	for session_seed in 4:
		var rules = _steady(120.0)
		rules.minigames[0].belts.reversal_chance = 1.0
		rules.minigames[0].has_barging = false
		await play(rules, session_seed + 1, 4)
		for each in stage.runners:
			each.position.x = stage.belts[each.lane >> 1].position.x
		var seen = [[], [], [], []]
		while stage.time < 12.0 and stage.remaining_runners().size() == 4:
			for seat in 4:
				seen[seat].append(stage.belts[stage.runners[seat].lane >> 1].speed)
				players[seat].move = -signf(seen[seat][maxi(seen[seat].size() - 16, 0)])
			await ticks(1)
		check_eq(stage.remaining_runners().size(), 4)
		clear_sessions()


func test_a_barge_throws_a_rival_off_the_end():
	await play(_steady(0.0), 1, 4)
	var end = stage.belts[0].position.x - stage.belts[0].length / 2.0
	stage.runners[1].position.x = end + 36.0
	runner.position.x = end + 62.0
	players[0].move = -1.0
	players[0].dodge = true
	await ticks(8)
	players[0].move = 0.0
	await ticks(70)
	check_eq([runner.exit, stage.runners[1].exit], [Runner.Exit.NONE, Runner.Exit.FALL])


func test_a_winner_who_was_falling_too_is_fished_out():
	await play(_steady(0.0), 1, 4)
	for seat in 4:
		stage.runners[seat].teleport(Vector2(30.0, 150.0 if seat == 0 else 230.0))
	check_eq((await finish_of_round())[0], 0)
	check_near(runner.position.y, stage.belts[-1].position.y, 1.0)


func test_two_barges_that_meet_both_land():
	await play(_steady(0.0), 1, 4)
	for seat in 4:
		stage.runners[seat].position.x = [120.0, 160.0, 320.0, 360.0][seat]
	for seat in 2:
		players[seat].move = [1.0, -1.0][seat]
		players[seat].dodge = true
	await ticks(10)
	check(runner.health < 100)
	check_eq(stage.runners[1].health, runner.health)


func test_an_ingot_is_announced_and_then_burns():
	var rules = _steady(0.0)
	rules.minigames[0].first_ingot = 1.2
	await play(rules, 1, 4)
	await until(func(): return stage.chutes.any(func(it): return it.heat > 0.0))
	var chute = stage.chutes.filter(func(it): return it.heat > 0.0)[0]
	var warned_at = stage.time
	runner.teleport(Vector2(chute.position.x, chute.belt.position.y))
	await until(func(): return runner.health < 100)
	check(stage.time - warned_at > stage.tuning.ingot_warning)
	check_eq(runner.health, 100 - stage.tuning.ingot_damage)


func test_a_guest_sees_the_same_belts_and_ingots_and_his_hits_are_confirmed():
	await play_online(rules_for("conveyor_chaos"), 9, 4, true)
	var seen = [{}, {}]
	var verdicts = record(stage.hit_manager.referee.hit_refused)
	var hits = record(stage.hit_manager.referee.hit_confirmed)
	while stage.manager.phase == RoundManager.Phase.PLAY:
		for at in 2:
			var screen = machines[at].screen
			var speeds = screen.belts.map(func(it): return it.speed)
			seen[at][screen.clock.tick] = (
				speeds + screen.hazards.all.map(func(it): return it.area())
			)
		await ticks(1)
	var shared = seen[0].keys().filter(func(tick): return tick in seen[1])
	check(shared.size() > 600)
	check(shared.all(func(tick): return seen[0][tick] == seen[1][tick]))
	check(hits.any(func(hit): return hit[0] == 0))
	check_eq(verdicts.filter(func(it): return it[1] < Hazards.FIRST_BARGE_ID), [])
	for message in machines[0].director.session.link.sent:
		check(message.get("hazards", []).is_empty())


func test_a_bot_takes_over_a_guest_who_drops():
	await play_online(rules_for("conveyor_chaos"), 9, 2)
	await ticks(40)
	machines[0].director.session.link.drop(machines[1].director.session.link)
	await ticks(300)
	check(runner.input is ConveyorBot and runner.is_in_round())


# Belts that keep one speed, and no ingots.
func _steady(speed):
	var rules = rules_for("conveyor_chaos")
	var spec = rules.minigames[0]
	spec.first_ingot = 100.0
	spec.belts = spec.belts.duplicate()
	spec.belts.first_speed = speed
	spec.belts.last_speed = speed
	spec.belts.speed_spread = 0.0
	spec.belts.reversal_chance = 0.0
	return rules


func _run_against_the_belts(count):
	for _tick in count:
		for seat in players.size():
			players[seat].move = -signf(stage.momentum[seat])
		await ticks(1)
