extends TestCase
## The debugger's tab, fed with what a BrainProbe reports.

const PROJECT_ONLY = true

var brain = EnemyBrain.create(3, AttackHistory.new(), 1)
var probe
var tab


func before_each():
	probe = BrainProbe.new()
	probe.brain = brain
	tab = load("res://addons/cripta/editor/brain/brain_tab.tscn").instantiate()
	add_child(probe)
	add_child(tab)
	tab.start()


func test_without_a_debugger_a_probe_does_nothing():
	check_eq(BrainProbe.attach(self, brain), null)
	check_eq(get_child_count(true), 2)
	check(not probe.is_processing() and not probe.is_physics_processing())
	expect_error("the brain is null")
	BrainProbe.attach(self, null)


func test_it_shows_the_prediction_and_how_the_weights_moved():
	for second in 30:
		brain.history.record({"weapon": EnemyBrain.Weapon.BOW})
		var action = brain.decide({"time": second, "distance": 1.5, "player_attacking": true})
		brain.report(10.0 if action == EnemyBrain.Action.ATTACK else 0.0, 2.0)
		tab.show_state({7: ["[b]Orc %s", 3, brain.rule]}, 7, probe.snapshot())
	await ticks(2)
	check_contains(tab.get_node("%List").get_item_text(0), "[b]Orc %s (level 3)")
	check_contains(tab.get_node("%Habit").text, "bow")
	check(tab.get_node("%Bars").get_child(3).value > 80)
	var rows = tab.get_node("%Rules").get_root().get_children()
	check_near(rows[0].get_text(1).to_float(), brain.rules.weights(3).strike, 0.01)
	check_contains(rows[0].get_text(2), "×%.2f ▲" % (brain.rules.weights(3).strike / 8.0))
	check_eq(rows[1].get_text(4), "out: needs too_far")


func test_it_shows_habits_bets_and_a_rule_files_own_actions():
	brain.rules.load("res://tests/enemies/fixtures/rules_1_bets.json")
	for _time in 6:
		brain.history.record({"weapon": EnemyBrain.Weapon.SWORD})
		brain.history.observe("dodge", "away")
	var shown = [0.0, 0.5, 1.5].map(
		func(time):
			brain.decide({"time": time})
			tab.show_state({7: ["Orc", 3, brain.rule]}, 7, probe.snapshot())
			return tab.get_node("%Habits").text + tab.get_node("%Rule").text
	)
	for text in ["dodge: away (", "opens in 0.5 s", "Guards (parry)", "bets on weapon == sword"]:
		check_contains(shown[0], text)
	check_contains(shown[1], "open for 1.0 s")
	check_contains(shown[2], "Next bet in about")


func test_it_asks_only_while_it_is_in_view_and_the_game_runs():
	var questions = record(tab.state_requested)
	tab.hide()
	await ticks(30)
	check_eq(questions, [])
	tab.show()
	await ticks(30)
	check_eq(questions, [[0], [0]])
	tab.stop()
	await ticks(30)
	check_eq(questions.size(), 2)


func test_a_child_of_the_enemy_may_attach_a_probe_as_it_gets_ready():
	var enemy = Node.new()
	var probe = BrainProbe.new()
	enemy.add_child(Node.new())
	enemy.get_child(0).ready.connect(probe._add_under.bind(enemy))
	add_child(enemy)
	check_eq(probe.get_parent(), enemy)
