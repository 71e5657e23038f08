extends "agent_case.gd"
## The moves of an EnemyAgent, one at a time, and the questions that they ask of the navigation.

const ROOM = """
	########################
	#......................#
	#......................#
	#..S...................#
	#######................#
	#........===...........#
	#..............##......#
	#E.....===.....##......#
	############^^##########
"""
const FLOOR = """
	##########################
	#........................#
	#........................#
	#........................#
	#E..........S............#
	##########################
"""
const ISLAND = """
	######################
	#....................#
	#....................#
	#.S.................E#
	####^^^^^^^^^^^^^#####
"""


func after_each():
	check_eq(accidents, [])


func test_it_closes_in_over_spikes_and_up_platforms():
	build(ROOM)
	var agent = spawn(Vector2i(21, 7))
	check_eq(await finish(agent, Move.CLOSE_IN), Status.SUCCEEDED)
	check(absf(offset(agent).x) <= agent.reach and absf(offset(agent).y) < 0.1, str(offset(agent)))
	check(agent.sense().reachable and agent.is_awake)


func test_it_fails_at_the_nearest_place_if_there_is_no_way():
	build(ISLAND)
	var agent = spawn(Vector2i(20, 3))
	check_eq(await finish(agent, Move.CLOSE_IN), Status.FAILED)
	check_near(at(agent).x, 17.5 * TILE, 0.5 * TILE)
	check_eq([agent.sense().reachable, agent.sense().can_advance], [false, false])


func test_it_keeps_its_range_from_too_near_and_from_too_far():
	for column in [13, 24]:
		build(FLOOR)
		var agent = spawn(Vector2i(column, 4))
		check_eq(await finish(agent, Move.KEEP_RANGE), Status.SUCCEEDED)
		check(offset(agent).x >= 4.0 and offset(agent).x <= 7.0, str(offset(agent)))


func test_it_flees_without_running_past_the_target():
	build(FLOOR)
	var agent = spawn(Vector2i(10, 4))
	agent.flee_distance = 9.0
	check_eq(await finish(agent, Move.FLEE), Status.SUCCEEDED)
	check(offset(agent).x <= -9.0)
	agent.flee_distance = 12.0
	check_eq(await finish(agent, Move.FLEE), Status.FAILED, "only the other side has that room")
	check(offset(agent).x < -10.5)


func test_it_takes_cover_and_then_finds_a_line_of_sight():
	build(ROOM)
	target.position = feet(Vector2i(9, 4))
	var agent = spawn(Vector2i(15, 5))
	await ticks(3)
	check(sees(agent))
	check_eq(await finish(agent, Move.TAKE_COVER), Status.SUCCEEDED)
	check(not sees(agent))
	check_eq(await finish(agent, Move.FIND_SIGHT), Status.SUCCEEDED)
	check(sees(agent) and absf(offset(agent).x) <= agent.preferred_range.y)


func test_there_is_no_cover_on_a_bare_floor():
	build(FLOOR)
	check_eq(await finish(spawn(Vector2i(20, 4)), Move.TAKE_COVER), Status.FAILED)


func test_it_flanks_to_the_side_that_its_ally_has_left_free():
	build(FLOOR)
	var agents = [spawn(Vector2i(16, 4)), spawn(Vector2i(20, 4))]
	await finish(agents[0], Move.CLOSE_IN)
	check_eq(await finish(agents[1], Move.FLANK), Status.SUCCEEDED)
	check_eq(agents.map(func(it): return signf(offset(it).x)), [1.0, -1.0])


func test_it_backs_away_as_far_as_its_ledge_goes_and_hops_on_the_spot():
	build(ISLAND)
	target.position = feet(Vector2i(20, 3))
	var agent = spawn(Vector2i(19, 3))
	check_eq(await finish(agent, Move.BACK_AWAY), Status.SUCCEEDED)
	check(offset(agent).x < -2.0)
	check_eq(await finish(agent, Move.BACK_AWAY), Status.FAILED)
	var jumps = record(agent.get_parent().jumped)
	var before = at(agent)
	check_eq(await finish(agent, Move.HOP), Status.SUCCEEDED)
	check_eq(jumps.size(), 1)
	check_near(at(agent), before, 6.0)


func test_it_does_not_hop_into_spikes():
	build("#^^^^#\n#....#\n#S..E#\n######")
	check_eq(await finish(spawn(Vector2i(3, 2)), Move.HOP), Status.FAILED)


func test_it_stays_in_its_bounds():
	build(ROOM)
	var agent = spawn(Vector2i(21, 7))
	agent.bounds = Rect2(8 * TILE, 0, 16 * TILE, 9 * TILE)
	var least = INF
	while agent.perform(Move.CLOSE_IN) == Status.RUNNING:
		await ticks(1)
		least = minf(least, at(agent).x)
	check(least >= 8 * TILE - 3.0 and least < 12 * TILE, str(least))
	check(not agent.sense().reachable)


func test_a_target_is_not_reachable_for_an_enemy_that_cannot_get_into_its_bounds():
	build(ISLAND)
	var agent = spawn(Vector2i(20, 3))
	agent.bounds = Rect2(0, 0, 5 * TILE, 5 * TILE)
	check_eq([await finish(agent, Move.CLOSE_IN), agent.sense().reachable], [Status.FAILED, false])


func test_no_order_or_interruption_makes_it_fall():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for acceleration in [0, 500]:
		var movement = MovementProfile.new()
		movement.acceleration = acceleration
		build(ROOM, movement)
		var agents = range(6).map(func(index): return spawn(Vector2i(17 + index, 7)))
		var landings = agents.map(func(it): return record(it.get_parent().landed))
		for tick in 1500:
			if tick % 150 == 0:
				target.teleport(
					feet([Vector2i(3, 3), Vector2i(20, 7), Vector2i(4, 7)][tick / 150 % 3])
				)
			for agent in agents:
				var roll = random.randf()
				if roll < 0.01:
					agent.interrupt()
				elif roll < 0.04:
					agent.perform(Move.CLOSE_IN if roll < 0.025 else random.randi() % Move.size())
			await ticks(1)
		var counts = landings.map(len)
		check(counts.min() > 1 and counts.reduce(func(sum, it): return sum + it) >= 40, str(counts))


func test_a_move_fails_without_a_target_or_a_navigation():
	build(FLOOR)
	var agent = spawn(Vector2i(24, 4))
	agent.perform(Move.CLOSE_IN)
	await ticks(20)
	target.free()
	check_eq(await finish(agent, Move.CLOSE_IN), Status.FAILED)
	agent.navigation = null
	check_eq(await finish(agent, Move.HOP), Status.FAILED)
	expect_error("99 is not an EnemyAgent.Move")
	check_eq(agent.perform(99), Status.FAILED)


func test_walls_hide_and_platforms_do_not():
	build(ROOM)
	var lines = [[3, 3, 3, 7], [10, 3, 10, 6], [14, 7, 17, 7], [17, 7, 22, 7]]
	var answers = lines.map(
		func(it):
			var ends = [Vector2i(it[0], it[1]), Vector2i(it[2], it[3])].map(feet)
			return navigation.has_line_of_sight(ends[0], ends[1])
	)
	check_eq(answers, [false, true, false, true])


func test_a_throw_clears_a_wall_and_lands_on_its_target():
	build(ROOM)
	var from = feet(Vector2i(20, 7)) - Vector2(0, 20)
	var to = feet(Vector2i(11, 7)) - Vector2(0, 20)
	check_eq(navigation.find_throw(from, to, TILE, 500.0), Vector2.INF)
	var velocity = navigation.find_throw(from, to, 4 * TILE, 500.0)
	var seconds = (to.x - from.x) / velocity.x
	var point = func(time): return from + velocity * time + Vector2(0, 250.0 * time * time)
	check_near(point.call(seconds), to, 0.01)
	for step in 40:
		var ends = [step, step + 1].map(func(it): return point.call(seconds * it / 40.0))
		check(navigation.has_line_of_sight(ends[0], ends[1]))


func test_no_throw_grazes_a_ceiling():
	var shaft = "#.......#\n".repeat(16) + "#...#...#\n".repeat(65)
	build("#########\n" + shaft + "#S..#..E#\n#########")
	var from = feet(Vector2i(1, 82))
	var to = feet(Vector2i(7, 70))
	var tops = []
	for top in range(20, 60):
		var velocity = navigation.find_throw(from, to, to.y - top, 500.0)
		tops.append(from.y - velocity.y ** 2 / 1000.0 if velocity.is_finite() else INF)
	check(tops.min() > TILE and tops.min() < 2 * TILE, str(tops.min()))


func test_a_real_body_can_fly_the_way_that_is_found():
	build(ROOM)
	await ticks(2)
	target.set_physics_process(false)
	var goal = feet(Vector2i(3, 6))
	var way = navigation.find_flight(target.position, goal)
	check(way.size() > 1 and way[-1] == goal)
	for point in way:
		check_eq(target.move_and_collide(point - target.position), null)
	check_eq(navigation.find_flight(goal, feet(Vector2i(15, 7))), [], "that is in a wall")
	var left_of_the_gap = Rect2(0, 0, 6 * TILE, 9 * TILE)
	check_eq(navigation.find_flight(goal, feet(Vector2i(3, 2)), left_of_the_gap), [])


func test_wrong_wishes_are_refused_by_name():
	build(FLOOR)
	var wrong = [{"neer": 1}, {"near": -1}, {"near": 5, "far": 2}, {"sight": 1}, {"allies": [1]}]
	var causes = ['"near"', "near must", "far must", "sight must", "allies must"]
	for index in wrong.size():
		expect_error(causes[index])
		check_eq(navigation.find_place(target.position, target.position, wrong[index]), {})
