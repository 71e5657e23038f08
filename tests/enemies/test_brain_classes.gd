extends TestCase


func test_the_enums_have_the_contracts_order():
	check_eq([EnemyBrain.Weapon.SWORD, EnemyBrain.Weapon.BOW, EnemyBrain.Weapon.MAGIC], range(3))
	var actions = [
		EnemyBrain.Action.WAIT,
		EnemyBrain.Action.APPROACH,
		EnemyBrain.Action.RETREAT,
		EnemyBrain.Action.ATTACK
	]
	check_eq(
		actions + [EnemyBrain.Action.GUARD, EnemyBrain.Action.DODGE, EnemyBrain.Action.JUMP],
		range(7)
	)


func test_brains_that_share_a_history_counter_the_most_used_weapon():
	var history = AttackHistory.new()
	var brains = [EnemyBrain.create(3, history, 1), EnemyBrain.create(3, history, 2)]
	var answers = {
		EnemyBrain.Weapon.SWORD: EnemyBrain.Weapon.MAGIC,
		EnemyBrain.Weapon.BOW: EnemyBrain.Weapon.SWORD,
		EnemyBrain.Weapon.MAGIC: EnemyBrain.Weapon.BOW
	}
	for habit in answers:
		for _attack in 12:
			history.record({weapon = habit})
		for brain in brains:
			brain.decide({time = 10.0 * habit})
			check_eq([brain.weapon, brain.explain().habit], [answers[habit], habit])


func test_a_prediction_starts_even_and_clear_restores_it():
	var history = AttackHistory.new()
	var seen = record(history.recorded)
	history.record({"weapon": 1.0, "distance": 3})
	check_eq(seen, [[EnemyBrain.Weapon.BOW]])
	check_eq(history.predict({}), [0.2, 0.6, 0.2])
	history.clear()
	check_eq(history.predict({}), [1 / 3.0, 1 / 3.0, 1 / 3.0])


func test_a_history_survives_godots_json():
	var history = AttackHistory.new()
	history.record(
		{weapon = EnemyBrain.Weapon.MAGIC, target_weapon = EnemyBrain.Weapon.BOW, time = 2.5}
	)
	history.record({weapon = EnemyBrain.Weapon.SWORD})
	var loaded = AttackHistory.new()
	check_eq(loaded.from_dict(JSON.parse_string(JSON.stringify(history.to_dict()))), [])
	check_eq(loaded.to_dict(), history.to_dict())
	check_contains(loaded.from_dict({attacks = [{weapon = 7}]}), "weapon")
	check_eq(loaded.to_dict(), history.to_dict())


func test_only_a_new_decision_is_announced():
	var brain = EnemyBrain.create(1, AttackHistory.new(), 1)
	var decisions = record(brain.decided)
	var rules = record(brain.strategy_changed)
	check_eq(brain.decide({distance = 9, time = 0.0}), EnemyBrain.Action.APPROACH)
	check_eq(brain.decide({distance = 1, time = 0.1}), EnemyBrain.Action.APPROACH)
	check_eq(brain.decide({distance = 1, time = 0.6}), EnemyBrain.Action.ATTACK)
	check_eq(
		decisions,
		[
			[EnemyBrain.Action.APPROACH, EnemyBrain.Weapon.SWORD],
			[EnemyBrain.Action.ATTACK, EnemyBrain.Weapon.SWORD]
		]
	)
	check_eq(rules, [["close_in"], ["strike"]])
	check_eq(brain.explain().considered, {"strike": 8.0})


func test_a_handler_may_call_the_brain_and_then_drop_it():
	var holder = [EnemyBrain.create(2, AttackHistory.new(), 1)]
	var watcher = weakref(holder[0])
	holder[0].decided.connect(func(_action, _weapon): holder.pop_back().report(1, 0))
	holder[0].decide({})
	check_eq(holder, [])
	check_eq(watcher.get_ref(), null)


func test_wrong_arguments_are_named_and_change_nothing():
	var history = AttackHistory.new()
	var brain = EnemyBrain.create(1, history, 1)
	for message in ["level must be from 1 to 3", "history must not be null"]:
		expect_error(message)
	check_eq([EnemyBrain.create(4, history, 1), EnemyBrain.create(1, null, 1)], [null, null])
	for message in ['"weapon" is missing', "weapon must be a Weapon", "distance must be a number"]:
		expect_error(message)
	for attack in [{}, {weapon = 3}, {weapon = 0, distance = "far"}]:
		check(not history.record(attack))
	check_eq(history.to_dict().attacks, [])
	expect_error("health must be from 0 to 1")
	check_eq(brain.decide({distance = 1, health = 50}), EnemyBrain.Action.WAIT)
	expect_error("dealt must be")
	check(not brain.report(NAN, 0))
