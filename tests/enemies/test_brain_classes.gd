extends TestCase
## Tests the classes for enemy brains, as a script uses them.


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
		for _attack in 10:
			history.record({weapon = habit})
		for brain in brains:
			var read = record(brain.habit_read)
			brain.decide({time = 10.0 * habit})
			check_eq(
				[brain.weapon, brain.explain().habit, read], [answers[habit], habit, [[habit]]]
			)


func test_a_prediction_starts_even_and_clear_restores_it():
	var history = AttackHistory.new()
	var seen = record(history.recorded)
	history.record({"weapon": 1.0, "distance": 3})
	check_eq(seen, [[EnemyBrain.Weapon.BOW]])
	var chances = history.predict({})
	check_eq(chances.find(chances.max()), EnemyBrain.Weapon.BOW)
	check_near(chances[0] + chances[1] + chances[2], 1.0, 1e-9)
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
	check_eq(brain.explain().rejected.close_in, "needs too_far")


func test_a_blow_is_announced_when_its_wind_up_ends_unless_it_is_interrupted():
	var brain = EnemyBrain.create(1, AttackHistory.new(), 1)
	var blows = record(brain.struck)
	brain.decide({distance = 1, time = 10.0})
	check_near(brain.busy_for, 0.6, 1e-9)
	check_eq([brain.decide({distance = 9, time = 10.55}), blows], [EnemyBrain.Action.ATTACK, []])
	check_eq(brain.decide({distance = 9, time = 10.6}), EnemyBrain.Action.WAIT)
	check_eq(blows, [[EnemyBrain.Weapon.SWORD, "strike"]])
	check_eq(brain.decide({distance = 1, time = 20.0}), EnemyBrain.Action.ATTACK)
	brain.interrupt(1.0)
	check_eq([brain.decide({distance = 1, time = 20.9}), blows.size()], [EnemyBrain.Action.WAIT, 1])


func test_a_group_takes_turns_and_brains_outside_one_do_not():
	var history = AttackHistory.new()
	var group = EnemyGroup.new()
	var brains = range(4).map(func(at): return EnemyBrain.create(1, history, at))
	for brain in brains:
		brain.rules = brains[0].rules
	brains[0].group = group
	brains[1].group = group
	var attack = EnemyBrain.Action.ATTACK
	var actions = brains.map(func(brain): return brain.decide({distance = 1, time = 0}))
	check_eq(actions, [attack, EnemyBrain.Action.WAIT, attack, attack])
	check_eq(brains[1].explain().rejected.strike, "another's turn")
	check_eq(brains[1].decide({distance = 1, time = 1}), attack)


func test_a_new_history_is_used_at_once():
	var brain = EnemyBrain.new()
	brain = EnemyBrain.create(3, brain.history, 1)
	var other = AttackHistory.new()
	for _attack in 5:
		other.record({weapon = EnemyBrain.Weapon.SWORD})
	brain.history = other
	brain.decide({distance = 1})
	check_eq([brain.history, brain.weapon], [other, EnemyBrain.Weapon.MAGIC])


func test_a_misspelt_key_is_warned_of_once_and_other_keys_are_ignored():
	var brain = EnemyBrain.create(1, AttackHistory.new(), 1)
	expect_error('the key "distnace" is ignored (did you mean "distance"?)')
	for _call in 3:
		var situation = {"distnace": 1, "blackboard": self, 7: 7, "target_weapon": 0}
		check_eq(brain.decide(situation), EnemyBrain.Action.APPROACH)


func test_brains_on_threads_share_a_history_and_a_book():
	var history = AttackHistory.new()
	var book = RuleBook.new()
	var fight = func(index):
		var brain = EnemyBrain.create(3, history, index)
		brain.rules = book
		for step in 50:
			brain.decide({distance = step % 9, time = step})
			brain.report(step % 3, 1)
			history.record({weapon = index % 3})
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(fight, 4))
	check_eq(history.to_dict().attacks.size(), 200)
	var total = func(of): return of.weights(3).values().reduce(func(sum, it): return sum + it)
	check_near(total.call(book), total.call(RuleBook.new()), 1e-6)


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
	for message in ["level must be from 1 to 100", "history must not be null"]:
		expect_error(message)
	check_eq([EnemyBrain.create(101, history, 1), EnemyBrain.create(1, null, 1)], [null, null])
	for message in ['"weapon" is missing', "weapon must be a Weapon", "distance must be a number"]:
		expect_error(message)
	for attack in [{}, {weapon = 3}, {weapon = 0, distance = "far"}]:
		check(not history.record(attack))
	check_eq(history.to_dict().attacks, [])
	expect_error("health must be from 0 to 1")
	check_eq(brain.decide({distance = 1, health = 50}), EnemyBrain.Action.WAIT)
	expect_error("dealt must be")
	check(not brain.report(NAN, 0))
	expect_error("line_of_sight must be true or false, not int")
	check_eq(brain.decide({line_of_sight = 1}), EnemyBrain.Action.WAIT)
	expect_error("target_health must be from 0 to 1")
	check_eq(history.predict({target_health = 2}), [])
	expect_error("rules must not be null")
	brain.rules = null
	expect_error("max_attackers must be from 1")
	EnemyGroup.new().max_attackers = 0
	check_eq([brain.rules is RuleBook, brain.explain().reason], [true, "it has not decided yet"])
