extends "../enemies/agent_case.gd"
## Runs the script that the manual's Beehave and LimboAI tasks share, from the page's own text.
##
## The page marks its blocks `gd`, so that test_examples.gd skips them: the tasks need those addons.

const Manual = preload("manual.gd")
const PAGE = "docs/addon/behaviour-trees.md"
const LEVEL = """
	..............................
	..............................
	.S...........................E
	##############################
"""
const BETTOR = """{
	"habits": {"dodge": ["toward", "away"]},
	"rules": [
		{"id": "catch", "bet": "dodge == toward", "action": "guard", "duration": 1},
		{"id": "hit", "when": ["distance < 1"], "action": "attack"}
	]
}"""

var _tasks = GDScript.new()


func before_each():
	_tasks.source_code = Manual.blocks(PAGE, "gd")[0]
	check_eq(_tasks.reload(), OK)
	build(LEVEL)


func test_fight_wakes_a_distant_enemy_which_attacks():
	var agent = spawn(Vector2i(14, 2), 1)
	agent.is_awake = false
	var hits = record(agent.brain.struck)
	await until(func(): return _tasks.fight(agent) and hits)
	check(offset(agent).x < 2)


func test_fight_fails_without_a_brain_or_a_target():
	check(not _tasks.fight(spawn(Vector2i(5, 2))))
	var agent = spawn(Vector2i(7, 2), 1)
	target.free()
	check(not _tasks.fight(agent))


func test_a_move_succeeds_or_fails():
	var agent = spawn(Vector2i(5, 2))
	check_eq(await _finish(agent, Move.FLEE), Status.SUCCEEDED)
	check(offset(agent).x > 11)
	check_eq(await _finish(agent, Move.TAKE_COVER), Status.FAILED)


func test_cancel_stops_its_own_move_and_no_other():
	var agent = spawn(Vector2i(5, 2))
	_tasks.move(agent, Move.CLOSE_IN)
	_tasks.move(agent, Move.FLEE)
	_tasks.cancel(agent, Move.CLOSE_IN)
	await until(func(): return offset(agent).x > 6)
	_tasks.cancel(agent, Move.FLEE)
	await ticks(60)
	check(offset(agent).x < 8)


func test_a_move_waits_for_an_attack():
	var agent = spawn(Vector2i(2, 2), 1)
	var hits = record(agent.brain.struck)
	await until(func(): return agent.action == EnemyBrain.Action.ATTACK)
	check_eq(await _finish(agent, Move.FLEE), Status.SUCCEEDED)
	check_eq(hits.size(), 1)


func test_a_move_waits_for_a_bet():
	var agent = spawn(Vector2i(4, 2), 3, BETTOR)
	for _dodge in 5:
		history.observe("dodge", "toward")
	await until(func(): return agent.brain.bet)
	var results = record(agent.brain.bet_settled)
	for _tick in 40:
		_tasks.move(agent, Move.FLEE)
		await ticks(1)
	agent.brain.answer_bet("away")
	check_eq(results, [["dodge", "toward", EnemyBrain.BetResult.WRONG]])
	check_eq(await _finish(agent, Move.FLEE), Status.SUCCEEDED)


func test_a_move_does_not_wait_for_a_brain_that_sleeps():
	var agent = spawn(Vector2i(14, 2), 1)
	await ticks(6)
	agent.is_awake = false
	agent.interrupt(0.2)
	check_eq(await _finish(agent, Move.CLOSE_IN), Status.SUCCEEDED)


## Ticks a move as a tree does, and returns its result.
func _finish(agent, move):
	for _tick in 600:
		var status = _tasks.move(agent, move)
		if status != Status.RUNNING:
			return status
		await ticks(1)
	return Status.RUNNING
