extends "agent_case.gd"
## An EnemyAgent with a brain: waking, hunting by the built-in rules, and rules that ask for moves.

const STOREYS = """
	####################
	#..................#
	#..................#
	#..................#
	#..S...............#
	##########.........#
	#..........===.....#
	#..................#
	#E............==...#
	########^^##########
"""
const HALL = """
	##############################
	#.....................#......#
	#.....................#......#
	#.....................#......#
	#E......S.............#......#
	##############################
"""
const RULES = """{
	"facts": {"reachable": true},
	"actions": {"take_cover": "wait", "keep_range": "wait"},
	"rules": [
		{"id": "hit", "when": ["in_range"], "action": "attack"},
		{"id": "hide", "when": ["not reachable"], "action": "take_cover"},
		{"id": "lurk", "when": ["reachable"], "action": "keep_range", "data": {"range": %s}}
	]
}"""


func after_each():
	check_eq(accidents, [])


func test_every_built_in_level_attacks_a_target_right_above_or_below():
	for level in [1, 2, 3]:
		for cells in [[Vector2i(3, 4), Vector2i(3, 8)], [Vector2i(3, 8), Vector2i(3, 4)]]:
			build(STOREYS)
			target.position = feet(cells[0])
			var agent = spawn(cells[1], level)
			var blows = record(agent.brain.struck)
			await until(func(): return not blows.is_empty(), 900, "%d from %s" % [level, cells[1]])
			check(sees(agent) and (level > 1 or offset(agent).length() <= 2.0))


func test_it_attacks_only_from_the_ground_and_stands_still_meanwhile():
	build(STOREYS)
	var agents = [1, 2, 3].map(func(level): return spawn(Vector2i(15 + level, 8), level))
	var windups = 0
	for tick in 1800:
		if tick % 200 == 0:
			target.teleport(feet([Vector2i(8, 4), Vector2i(5, 8), Vector2i(12, 5)][tick / 200 % 3]))
		await ticks(1)
		for agent in agents.filter(func(it): return it.action == EnemyBrain.Action.ATTACK):
			windups += 1
			check(agent.get_parent().is_on_floor() and agent.direction == 0.0 and not agent.jump)
	check(windups > 300, str(windups))


func test_a_stun_in_the_air_ends_the_jump_and_then_holds_it():
	build(STOREYS)
	target.position = feet(Vector2i(2, 8))
	var agent = spawn(Vector2i(12, 8), 1)
	var body = agent.get_parent()
	await body.jumped
	await ticks(5)
	check(agent.is_committed())
	agent.hurt(5.0, 3.0)
	await until(func(): return not agent.is_committed())
	await ticks(2)
	var landing = at(agent)
	await ticks(60)
	check(landing.x < 8 * TILE and at(agent) == landing)
	await until(func(): return at(agent) != landing)


func test_a_pack_surrounds_its_target_and_does_not_pile_up():
	build(HALL)
	var group = EnemyGroup.new()
	var agents = range(3).map(func(index): return spawn(Vector2i(18 + index, 4), 1))
	var blows = agents.map(func(it): return record(it.brain.struck))
	for agent in agents:
		agent.brain.group = group
	await ticks(240)
	var tally = {piled = 0, surrounded = 0}
	for _tick in 600:
		await ticks(1)
		var places = agents.map(func(it): return offset(it).x)
		places.sort()
		tally.piled += int(minf(places[1] - places[0], places[2] - places[1]) < 0.25)
		tally.surrounded += int(places[0] < 0.0 and places[2] > 0.0)
	check(tally.piled < 90 and tally.surrounded > 500, str(tally))
	check(blows.all(func(it): return it.size() >= 2), str(blows.map(len)))


func test_it_wakes_on_sight_or_a_wound_and_alerts_its_own_team_nearby():
	build(HALL)
	var agents = [20, 24, 28, 21].map(func(column): return spawn(Vector2i(column, 4), 1))
	var awake = func(): return agents.map(func(it): return it.is_awake)
	var wakings = record(agents[1].woke)
	for agent in agents:
		agent.is_awake = false
		agent.alert_distance = 5.0
	agents[1].target = null
	agents[3].team = &"others"
	agents[3].sight_distance = 0.0
	await ticks(30)
	check_eq(awake.call(), [false, false, false, false])
	target.teleport(feet(Vector2i(12, 4)))
	await ticks(6)
	check_eq([awake.call(), agents[1].target], [[true, true, false, false], target])
	target.teleport(feet(Vector2i(21, 4)))
	await ticks(30)
	check(not agents[2].is_awake, "a wall hides the target")
	agents[2].hurt(1.0)
	await ticks(2)
	check_eq([awake.call(), wakings.size()], [[true, true, true, false], 1])


func test_rules_ask_for_moves_and_test_whether_the_target_is_reachable():
	build(HALL)
	var agent = spawn(Vector2i(12, 4), 1, RULES % "[8, 9]")
	await ticks(150)
	check_eq(
		[agent.brain.rule, agent.move, agent.status], ["lurk", Move.KEEP_RANGE, Status.SUCCEEDED]
	)
	check_near(offset(agent).x, 8.5, 0.5)
	target.teleport(feet(Vector2i(26, 4)))
	await ticks(90)
	check_eq([agent.brain.rule, agent.move], ["hide", Move.TAKE_COVER])


func test_a_wrong_range_is_reported_once_and_the_usual_one_is_used():
	build(HALL)
	expect_error('the "range" of the rule "lurk"')
	var agent = spawn(Vector2i(20, 4), 1, RULES % '"far"')
	await ticks(150)
	check_near(offset(agent).x, 7.0, 0.3)


func test_its_owner_can_tick_it_and_add_facts():
	build(HALL)
	var agent = spawn(Vector2i(9, 4), 1)
	agent.ticks_itself = false
	agent.situation = func(): return agent.sense().merged({"line_of_sight": target.visible}, true)
	var blows = record(agent.brain.struck)
	target.hide()
	for tick in 120:
		agent.tick(tick / 60.0)
		await ticks(1)
	target.show()
	var tick = 120
	while agent.action != EnemyBrain.Action.ATTACK and tick < 300:
		tick += 1
		agent.tick(tick / 60.0)
		await ticks(1)
	await ticks(120)
	check_eq(blows.size(), 0, "its clock stood still")
	for more in 45:
		agent.tick((tick + more) / 60.0)
	check_eq(blows.size(), 1)


func test_an_order_comes_before_the_brain_until_it_is_done():
	build(HALL)
	var agent = spawn(Vector2i(9, 4), 1)
	var blows = record(agent.brain.struck)
	await until(func(): return agent.action == EnemyBrain.Action.ATTACK)
	check_eq([await finish(agent, Move.FLEE), blows.size()], [Status.SUCCEEDED, 0])
	await until(func(): return not blows.is_empty())


func test_a_handler_may_interrupt_it_or_free_it():
	build(HALL)
	var agents = [spawn(Vector2i(9, 4), 1), spawn(Vector2i(7, 4), 1)]
	var blows = record(agents[0].brain.struck)
	agents[0].brain.decided.connect(func(_action, _weapon): agents[0].interrupt(0.1))
	agents[1].brain.struck.connect(agents[1].get_parent().queue_free.unbind(2))
	await ticks(180)
	check_eq([blows.size(), is_instance_valid(agents[1])], [0, false])
