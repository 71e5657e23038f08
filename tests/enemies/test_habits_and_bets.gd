extends TestCase
## Tests habits, bets and a rule file's own actions, as a script uses them.

const RULES = "res://tests/enemies/fixtures/rules_1_bets.json"
const SAVED = "res://tests/enemies/fixtures/dictionaries_2.json"
const RIGHT = EnemyBrain.BetResult.RIGHT
const WRONG = EnemyBrain.BetResult.WRONG
const UNANSWERED = EnemyBrain.BetResult.UNANSWERED

var history = AttackHistory.new()


func test_a_declared_habit_is_observed_predicted_and_summed_up():
	var heard = record(history.observed)
	check(history.declare("dodge", PackedStringArray(["toward", "away"])))
	check_eq([history.predict_habit("dodge"), history.habits()], [{toward = 0.5, away = 0.5}, {}])
	check(history.observe("dodge", "toward"))
	for time in 7:
		check(history.observe(&"dodge", &"away", {time = time, target_weapon = 2}))
	check_eq(heard.slice(0, 2), [["dodge", "toward"], ["dodge", "away"]])
	check(history.predict_habit("dodge", {time = 7}).away > 0.8)
	check_eq(history.habits(), {dodge = {choice = "away", share = 0.875, count = 7, total = 8}})
	history.clear()
	check_eq([history.habits(), history.observe("dodge", "away")], [{}, true])


func test_a_weapon_has_its_id_once_a_brains_rules_have_named_it():
	check(history.observe("weapon", EnemyBrain.Weapon.BOW))
	check_eq(
		[history.habits().weapon.choice, history.predict_habit("weapon").keys()], [1, [0, 1, 2]]
	)
	expect_error("no brain's rules have named the weapons yet")
	check(not history.observe("weapon", "bow"))
	_brain(3)
	check(history.observe("weapon", "bow"))
	check_eq(history.habits().weapon, {choice = "bow", share = 1.0, count = 2, total = 2})
	check_eq(history.predict_habit("weapon").bow, history.predict({})[1])


func test_a_wrong_argument_is_named_and_changes_nothing():
	_brain(3)
	var before = history.to_dict()
	var cases = {
		"choices must be an array, not String": history.declare.bind("a", "b"),
		"a choice must be a String, not int": history.declare.bind("combo", [1, 2]),
		'unknown habit "doge" (did you mean "dodge"?)': history.observe.bind("doge", "away"),
		'unknown choice "up"': history.observe.bind("dodge", "up"),
		"distance must be": history.observe.bind("dodge", "away", {distance = -1}),
		'unknown habit "jump"': history.predict_habit.bind("jump"),
	}
	for message in cases:
		expect_error(message)
		check(not cases[message].call(), message)
	check_eq(history.to_dict(), before)


func test_a_history_gets_the_habits_of_the_rules_in_any_order_of_set_up():
	var book = RuleBook.new()
	book.load(RULES)
	var brain = EnemyBrain.create(3, AttackHistory.new(), 1)
	brain.rules = book
	check(brain.history.observe("dodge", "away"))
	brain.history = history
	check(history.observe("dodge", "away"))


func test_a_bet_is_announced_shown_and_settled():
	for case in [[0, RIGHT], ["sword", RIGHT], ["bow", WRONG]]:
		var brain = _betting_brain()
		var heard = [record(brain.bet_placed), record(brain.bet_settled)]
		check_eq([brain.bet, brain.answer_bet("sword")], [{}, false])
		check_eq([brain.decide({time = 0}), brain.action_name], [EnemyBrain.Action.GUARD, "parry"])
		check_eq([brain.bet.is_open, brain.bet.opens_in, brain.bet.closes_in], [false, 0.5, 1.5])
		check(brain.bet.confidence > 0.7 and not brain.answer_bet(case[0]))
		brain.decide({time = 0.5})
		check_eq([brain.bet.habit, brain.bet.choice, brain.bet.is_open], ["weapon", "sword", true])
		check_eq(brain.explain().bet, brain.bet)
		check_eq([brain.answer_bet(case[0]), brain.bet], [true, {}])
		check_eq(heard, [[["weapon", "sword"]], [["weapon", "sword", case[1]]]])


func test_every_other_end_of_a_bet_is_announced_once():
	var endings = [
		func(brain): brain.interrupt(1.0),
		func(brain): brain.end_fight(false),
		func(brain): brain.decide({time = 1.5}),
		func(brain): brain.decide({time = -5}),
		func(brain): brain.rules = RuleBook.new(),
		func(brain): brain.history = AttackHistory.new(),
	]
	for end in endings:
		var brain = _betting_brain()
		var heard = record(brain.bet_settled)
		brain.decide({time = 0})
		end.call(brain)
		brain.decide({time = 1.0 if brain.bet else 2.0})
		check_eq(heard, [["weapon", "sword", UNANSWERED]])


func test_a_handler_may_drop_the_brain_that_bets():
	var held = [_betting_brain()]
	held[0].bet_placed.connect(func(_habit, _choice): held.clear())
	var id = held[0].get_instance_id()
	instance_from_id(id).decide({time = 0})
	check(not is_instance_id_valid(id))
	var next = _brain(3)
	var heard = record(next.bet_placed)
	for tick in 100:
		next.decide({time = tick / 10.0, distance = 50})
	check_eq(heard.size(), 1)


func test_brains_that_decide_together_place_one_bet():
	var brains = [_betting_brain(), _brain(3), _brain(4)]
	var heard = brains.map(func(it): return record(it.bet_placed))
	var settled = record(brains[0].bet_settled)
	for tick in 40:
		EnemyBrain.decide_all(brains, {time = tick / 10.0})
	check_eq([heard.map(len), settled.size()], [[1, 0, 0], 1])


func test_struck_sees_its_own_rules_action_and_data_although_the_next_has_begun():
	var brain = _brain(4)
	var seen = []
	brain.struck.connect(func(_weapon, rule): seen.append([rule, brain.action_name, brain.data]))
	check_eq([brain.action_name, brain.data, brain.max_health], ["wait", {}, 400.0])
	check_eq(brain.decide({health = 0.2, time = 0}), EnemyBrain.Action.ATTACK)
	brain.data.clear()
	brain.decided.connect(func(_action, _weapon): seen.append([brain.action_name, brain.data]))
	brain.decide({time = 0.5})
	var data = {kind = "bat", count = 3, speed = 2.0, at = [[-1, 0], null]}
	check_eq(seen, [["summon", "summon", data], ["attack", {}]])
	brain.struck.disconnect(brain.struck.get_connections()[0].callable)
	brain.decided.disconnect(brain.decided.get_connections()[0].callable)


func test_a_level_that_the_rules_lack_is_named():
	var brain = EnemyBrain.create(4, history, 1)
	expect_error("the brain is of level 4, but the last level of its rules is 3")
	check_eq([brain.decide({distance = 1}), brain.rules.level_count], [EnemyBrain.Action.WAIT, 3])
	brain.rules.load(RULES)
	check_eq([brain.decide({distance = 1}), brain.rules.level_count], [EnemyBrain.Action.ATTACK, 4])


func test_files_are_included_from_beside_the_including_file():
	var main = scratch_path("main.json")
	var folder = main.get_base_dir()
	DirAccess.make_dir_recursive_absolute(folder + "/shared")
	FileAccess.open(main, FileAccess.WRITE).store_string('{\n"include": ["shared/a.json"]}')
	var book = RuleBook.new()
	var missing = "%s:2: include: %s/shared/a.json: the file does not exist" % [main, folder]
	check_eq(book.load(main), [missing])
	var text = JSON.stringify({include = [RULES]})
	FileAccess.open(folder + "/shared/a.json", FileAccess.WRITE).store_string(text)
	check_eq([book.load(main), book.weights(4).has("summon")], [[], true])
	check_eq(RuleBook.included_by(main), [folder + "/shared/a.json", RULES])
	check_eq(book.load_text(JSON.stringify({include = [RULES.trim_prefix("res://")]})), [])


func test_what_format_2_saved_opens_whole():
	var saved = JSON.parse_string(FileAccess.get_file_as_string(SAVED))
	var brain = _brain(4)
	check_eq([history.from_dict(saved.history), brain.rules.from_dict(saved.book)], [[], []])
	check_eq(JSON.parse_string(JSON.stringify(history.to_dict())), saved.history)
	check_eq([history.habits().dodge.choice, brain.rules.weights(4).hit], ["away", 1.5])


func _brain(level):
	var brain = EnemyBrain.create(level, history, 1)
	check_eq(brain.rules.load(RULES), [])
	return brain


func _betting_brain():
	history.clear()
	for _attack in 6:
		history.record({weapon = EnemyBrain.Weapon.SWORD})
	return _brain(3)
