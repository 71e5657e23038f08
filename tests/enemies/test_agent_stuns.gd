extends "agent_case.gd"
## A stun lasts for its seconds from the hit, whatever the EnemyAgent was doing, and holds an order.

const FLOOR = """
	........................................
	........................................
	.S.....................................E
	########################################
"""
const PIT = """
	....................
	....................
	....................
	.S.................E
	########^^^#########
"""


func before_each():
	build(FLOOR)


func test_a_stun_after_an_order_lasts():
	var agent = spawn(Vector2i(3, 2), 1)
	await ticks(9)
	agent.flee_distance = 30.0
	for _tick in 120:
		agent.perform(Move.FLEE)
		await ticks(1)
	agent.hurt(1.0, 1.0)
	await ticks(6)
	check_near(agent.brain.busy_for, 0.9, 0.06)
	check_near(await _ticks_until_it_moves(agent), 54, 7)


func test_a_stun_lasts_if_it_has_fallen_asleep_or_had_no_target():
	for property in ["is_awake", "target"]:
		var agent = spawn(Vector2i(30, 2), 1)
		await ticks(9)
		var old = agent.get(property)
		agent.set(property, null if property == "target" else false)
		await ticks(90)
		agent.hurt(1.0, 1.0)
		agent.set(property, old)
		check_near(await _ticks_until_it_moves(agent), 60, 7, property)


func test_a_stun_runs_out_while_it_sleeps():
	var agent = spawn(Vector2i(30, 2), 1)
	agent.is_awake = false
	agent.interrupt(2.0)
	await ticks(90)
	agent.wake()
	check_near(await _ticks_until_it_moves(agent), 30, 7)


func test_a_stun_lasts_if_it_is_given_another_brain():
	var agent = spawn(Vector2i(30, 2), 1)
	await ticks(30)
	agent.hurt(1.0, 1.0)
	await ticks(30)
	agent.brain = EnemyBrain.create(1, history, 2)
	check_near(await _ticks_until_it_moves(agent), 30, 7)


func test_an_order_waits_for_a_stun_with_or_without_a_brain():
	for level in [0, 1]:
		for move in [Move.FLEE, Move.HOP, Move.STAND]:
			build(FLOOR)
			var agent = spawn(Vector2i(3, 2), level)
			await ticks(9)
			agent.hurt(1.0, 0.5)
			agent.hurt(1.0, 0.1)
			var place = at(agent)
			for _tick in 28:
				check_eq([agent.perform(move), at(agent)], [Status.RUNNING, place])
				await ticks(1)
			check_eq(await finish(agent, move), Status.SUCCEEDED)
			check(not agent.is_stunned())


func test_a_stunned_order_finishes_its_jump_first():
	build(PIT)
	var agent = spawn(Vector2i(14, 3))
	agent.perform(Move.CLOSE_IN)
	await agent.get_parent().jumped
	await ticks(5)
	agent.hurt(1.0, 2.0)
	agent.perform(Move.CLOSE_IN)
	await until(func(): return not agent.is_committed())
	await ticks(2)
	var landing = at(agent)
	await until(func(): return not agent.is_stunned())
	check(landing.x < 8.5 * TILE and at(agent) == landing)
	check_eq([await finish(agent, Move.CLOSE_IN), accidents], [Status.SUCCEEDED, []])


func test_a_wrong_stun_is_refused_and_changes_nothing():
	var agent = spawn(Vector2i(30, 2))
	for seconds in [-1.0, INF, NAN]:
		expect_error("EnemyAgent.hurt: a stun must")
		agent.hurt(1.0, seconds)
		expect_error("EnemyAgent.interrupt: a stun must")
		agent.interrupt(seconds)
	check_eq([agent.is_awake, agent.is_stunned()], [false, false])


func _ticks_until_it_moves(agent):
	await ticks(1)
	var place = at(agent)
	return 1 + await until(func(): return at(agent).distance_to(place) > 1.0)
