extends "stage_case.gd"
## Tests the minigame Dirt Race and its bot.

var runner:
	get:
		return stage.runners[0]


func test_a_seed_gives_one_course_whose_footholds_lead_to_the_finish():
	var rules = rules_for("dirt_race")
	var texts = {}
	for round_seed in 12:
		var course = RaceCourse.new(rules.minigames[0], rules.movement, round_seed)
		var again = RaceCourse.new(rules.minigames[0], rules.movement, round_seed)
		check_eq([again.layout.to_text(), again.puddles], [course.layout.to_text(), course.puddles])
		texts[course.layout.to_text()] = true
		check(course.puddles.size() >= 3 and course.boosts.size() >= 1)
		for index in range(0, course.respawn_points.size(), 15):
			check(
				(
					(
						course
						. layout
						. route_from(course.respawn_points[index], rules.movement, false)
						. size()
					)
					> 0
				)
			)
	check_eq(texts.size(), 12)


func test_a_generator_that_makes_nothing_is_reported_and_the_race_is_still_run():
	var rules = rules_for("dirt_race")
	rules.minigames[0].generator = rules.minigames[0].generator.duplicate()
	rules.minigames[0].generator.height = 3
	expect_error("has no level")
	await play(rules)
	await finish_of_round()
	check_eq(stage.finishers.size(), 4)


func test_every_lane_is_level_with_the_others_after_the_launch():
	await play(rules_for("dirt_race"), 1, 4)
	for player in players:
		player.move = 1.0
	await ticks(45)
	for other in stage.runners:
		check(absf(other.position.x - runner.position.x) < 0.01)


func test_mud_costs_ground_unless_it_is_hopped():
	var places = []
	for hops in [false, true]:
		await _line_up_at(func(course): return _open_puddle(course) - Vector2(40, 0))
		players[0].move = 1.0
		players[0].jump = hops
		await ticks(45)
		places.append(runner.position.x)
		clear_sessions()
	check(places[1] - places[0] > 25.0, str(places))


func test_a_boost_is_there_for_everyone_once():
	await _line_up_at(func(course): return course.boosts[0] + Vector2(0, 12))
	check(stage.runners.all(func(it): return it.extra_bits & RaceMover.BOOSTED))
	runner.teleport(stage.course.start)
	stage.tuning.max_distance_behind = INF
	players[0].move = 1.0
	await ticks(30)
	check(absf(runner.position.x - stage.course.start.x - 90.0) < 4.0)
	await until(func(): return runner.extra_bits & RaceMover.BOOSTED == 0)
	players[0].move = 0.0
	runner.teleport(stage.course.boosts[0] + Vector2(0, 12))
	await ticks(2)
	check_eq(runner.extra_bits & RaceMover.BOOSTED, 0)


func test_a_pit_costs_health_and_leaves_room_for_a_run_up():
	await _line_up_at(func(course): return course.respawn_point_before(2000.0))
	var stood_at = runner.position
	runner.teleport(Vector2(stood_at.x + 60.0, 300.0))
	await ticks(2)
	check_eq(runner.health, 100 - stage.spec.penalty_damage)
	check(runner.position.distance_to(stood_at) < 1.0)
	check(stage.field.ground.can_walk(runner.position, stage.tuning.run_up))


func test_laggards_are_hauled_forward_at_a_price_and_keep_their_order():
	await _line_up_at(func(course): return course.finish - Vector2(10, 0))
	var gaps = [400.0, 360.0, 100.0, 0.0]
	for seat in 4:
		stage.runners[seat].teleport(
			stage.course.respawn_point_before(stage.course.finish.x - gaps[seat])
		)
	await ticks(4)
	var places = stage.runners.map(func(it): return it.position.x)
	check(places[0] < places[1] and places[1] < places[2], str(places))
	check(places[0] > stage.catch_up.spores_x())
	var paid = 100 - stage.spec.penalty_damage
	check_eq(stage.runners.map(func(it): return it.health), [paid, paid, 100, 100])


func test_a_player_who_never_jumps_is_always_in_view():
	await play(rules_for("dirt_race"), 2, 1)
	players[0].move = 1.0
	while runner.is_in_round() and stage.manager.phase == RoundManager.Phase.PLAY:
		for other in stage.remaining_runners():
			var x = other.position.x - stage.camera.position.x
			if not check(x > 0.0 and x < AreaCamera.SIZE.x, "%s at %s" % [x, stage.time]):
				return
		await ticks(1)
	check_eq((await finish_of_round())[3], 0)


func test_finishers_rank_above_runners_and_runners_above_the_fallen():
	var rules = rules_for("dirt_race")
	rules.minigames[0].finish_wait = 0.5
	await _line_up_at(func(course): return course.finish - Vector2(60, 0), rules)
	stage.runners[0].position.x += 50.0
	await ticks(1)
	stage.report_exit(stage.runners[0], Runner.Exit.FUSE)
	stage.runners[2].position.x += 10.0
	players[3].move = 1.0
	check_eq(Array(await finish_of_round()), [3, 2, 1, 0])
	check_eq(stage.manager.end_tick, stage.runners[3].exit_tick + 30)


func test_bots_of_each_skill_get_home():
	for skill in 3:
		await play(rules_for("dirt_race"), 5 + skill, 0, skill)
		await finish_of_round()
		check(stage.finishers.size() >= 3)
		check(stage.runners.all(func(it): return it.exit != Runner.Exit.FUSE))
		clear_sessions()


func test_a_guest_has_the_same_course_and_his_finish_counts_at_his_own_time():
	await play_online(rules_for("dirt_race"), 9, 3, true)
	var guest = machines[1].screen
	check_eq(guest.layout.to_text(), stage.layout.to_text())
	check_eq(guest.course.puddles, stage.course.puddles)
	await until(func(): return not guest.runners[0].is_in_round())
	var crossed_at = guest.runners[0].exit_tick
	await until(func(): return not runner.is_in_round())
	check_eq([runner.exit, runner.exit_tick], [Runner.Exit.FINISH, crossed_at])


func test_a_finish_from_far_away_is_not_believed():
	await play_online(rules_for("dirt_race"), 9)
	var guest = machines[1].screen
	guest.report_exit(guest.runners[0], Runner.Exit.FINISH)
	await ticks(30)
	check_eq([runner.exit, guest.runners[0].exit], [Runner.Exit.FALL, Runner.Exit.FALL])
	check(guest.finishers.is_empty())


func test_a_guest_is_hauled_no_sooner_for_his_delay_and_a_bot_can_finish_for_him():
	await play_online(rules_for("dirt_race"), 9, 3)
	var own = machines[1].screen.runners[0]
	var was_at = own.position.x
	while own.position.x - was_at < RaceCatchUp.MIN_CATCH_UP_DISTANCE and own.is_in_round():
		was_at = own.position.x
		players[0].move = 1.0 if stage.clock.tick % 40 < 20 else -1.0
		await ticks(1)
	check(was_at < stage.catch_up.spores_x())
	await ticks(20)
	check_eq(runner.health, 100 - stage.spec.penalty_damage)
	machines[0].director.session.link.drop(machines[1].director.session.link)
	await finish_of_round()
	check_eq(runner.exit, Runner.Exit.FINISH)


# Four players, all at the place that `where` picks from the course, once the launch is over.
func _line_up_at(where, rules = rules_for("dirt_race")):
	await play(rules, 1, 4)
	await ticks(40)
	for each in stage.runners:
		each.teleport(where.call(stage.course))
		each.fuse.reset()
	await ticks(2)


func _open_puddle(course):
	for puddle in course.puddles:
		if stage.field.ground.is_clear(puddle - Vector2(0, 4), puddle - Vector2(0, 80)):
			return puddle
