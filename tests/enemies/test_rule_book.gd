extends TestCase
## Tests how a RuleBook loads rules and shares what brains have learned.

const FIXTURES = "res://tests/enemies/fixtures/"


func test_the_built_in_rules_and_the_games_load():
	check_eq(RuleBook.new().load_text(RuleBook.built_in_text()), [])
	var files = Array(DirAccess.get_files_at("res://datos/rules"))
	files = files.map(func(file): return "res://datos/rules/" + file)
	for file in files:
		# A file that others include is loaded with them, and need not work by itself.
		if not files.any(func(other): return file in RuleBook.included_by(other)):
			check_eq(RuleBook.new().load(file), [])


func test_a_bad_file_is_named_with_its_line_and_changes_nothing():
	var book = RuleBook.new()
	check_eq(book.load("res://none.json"), ["res://none.json: the file does not exist"])
	var problems = book.load_text('{"rules": [\n{"id": "a", "action": "attack", "weight": "x"}]}')
	check_eq(problems, ['<text>:2: rule "a": weight: must be a number, not "x"'])
	check_eq(book.weights(1), RuleBook.new().weights(1))


func test_brains_share_what_is_learned_only_if_they_share_a_book():
	var brains = range(3).map(func(at): return EnemyBrain.create(1, AttackHistory.new(), at))
	brains[1].rules = brains[0].rules
	brains[0].decide({distance = 1})
	brains[0].report(10, 0)
	check(brains[1].rules.weights(1).strike > 8.0)
	check_eq([brains[2].rules.weights(1).strike, brains[1].rules.weights(2).strike], [8.0, 8.0])
	var loaded = RuleBook.new()
	check_eq(loaded.from_dict(JSON.parse_string(JSON.stringify(brains[0].rules.to_dict()))), [])
	check_near(loaded.weights(1).strike, brains[0].rules.weights(1).strike, 1e-9)
	loaded.forget()
	check_eq(loaded.to_dict(), RuleBook.new().to_dict())


func test_a_target_win_rate_is_off_until_it_is_set():
	var brain = EnemyBrain.new()
	brain.end_fight(true)
	check_eq([brain.rules.target_win_rate, brain.rules.restraint(1)], [0.0, 0.0])
	expect_error("target_win_rate must be from 0 to 1, not 50")
	brain.rules.target_win_rate = 50
	brain.rules.target_win_rate = 0.5
	brain.end_fight(true)
	check(brain.rules.restraint(1) > 0.0 and brain.rules.restraint(2) == 0.0)


func test_another_game_brings_its_weapons_and_facts():
	var brain = EnemyBrain.create(3, AttackHistory.new(), 1)
	check_eq(brain.rules.load(FIXTURES + "rules_1.json"), [])
	check_eq(brain.rules.weapons(), ["fire", "air", "wood", "water"])
	check_eq([brain.rules.edge(3, 0), brain.rules.edge(0, 3), brain.rules.edge(2, 3)], [1, -1, 0])
	check_eq(brain.history.weapon_count, 4)
	for _attack in 6:
		brain.history.record({weapon = 3})
	check_eq([brain.decide({distance = 9}), brain.weapon], [EnemyBrain.Action.APPROACH, 1])
	check_eq(
		[brain.decide({allies = 0, burning = true}), brain.rule],
		[EnemyBrain.Action.RETREAT, "flee"]
	)
	expect_error("burning must be true or false, not String")
	brain.decide({burning = "yes"})
	check_eq(brain.max_health, 200.0)


func test_a_file_loaded_under_a_brain_in_mid_attack_takes_over():
	var brain = EnemyBrain.create(3, AttackHistory.new(), 1)
	brain.decide({distance = 6, time = 0})
	var spear = '{"weapons": [{"id": "spear", "range": [0, 9]}], "rules": [%s]}'
	check_eq(brain.rules.load_text(spear % '{"id": "jab", "action": "attack"}'), [])
	check_eq([brain.weapon, brain.rule, brain.report(1, 0)], [0, "hold", true])
	check_eq([brain.decide({time = 0.1}), brain.rule], [EnemyBrain.Action.ATTACK, "jab"])


func test_what_version_1_saved_opens_whole():
	var saved = JSON.parse_string(FileAccess.get_file_as_string(FIXTURES + "dictionaries_1.json"))
	var book = RuleBook.new()
	book.load(FIXTURES + "rules_1.json")
	book.target_win_rate = 0.5
	check_eq(book.from_dict(saved.book), [])
	check_eq([book.weights(1), book.restraint(1)], [{"hit": 3.0, "chase": 1.0, "flee": 2.0}, 0.5])
	var history = AttackHistory.new()
	check_eq(history.from_dict(saved.history), [])
	check_eq(JSON.parse_string(JSON.stringify(history.to_dict())), saved.history)
