extends TestCase
## Bots play the real scenes, from the title to the results.


class IdleHands:
	extends InputSource

	func poll():
		return Controls.new()

	func reset():
		pass


func test_the_expert_breaks_the_seal_without_cheating():
	var autoplay = _start("expert", 1)
	var results = record(autoplay.finished)
	var crypt = await autoplay.game.screen_shown
	var hero = crypt.field.hero
	var longest_step = 0.0
	var lowest_health = 1.0
	while not crypt.is_decided:
		var before = hero.position
		var wounds = crypt.run.wounds
		await ticks(1)
		# A pit wounds the hero and puts them back, as it does to a person.
		if crypt.run.wounds <= wounds:
			longest_step = maxf(longest_step, hero.position.distance_to(before))
		lowest_health = minf(lowest_health, float(hero.health) / hero.max_health)
	check(crypt.run.tree.puntos_gastados() > 5, "it used the skill screen")
	await autoplay.finished
	check_eq([results[0][0].outcome, results[0][0].seals], ["victory", 1])
	check(longest_step < 7.5, "moved %s px in one tick" % longest_step)
	check(lowest_health < 0.9, "it was wounded")


func test_a_bot_that_gets_nowhere_is_stuck():
	var autoplay = Autoplay.new(load("res://datos/bots/expert.tres"), 1, ErrorCounter.new())
	autoplay.game.input_source = IdleHands.new()
	autoplay.add_child(autoplay.game.input_source)
	add_child(autoplay)
	check_eq((await autoplay.finished).outcome, "stuck")


func test_a_logged_error_is_the_outcome():
	var errors = ErrorCounter.new()
	OS.add_logger(errors)
	var autoplay = _start("expert", 1, errors)
	await ticks(60)
	expect_error("something broke")
	push_error("something broke")
	check_eq((await autoplay.finished).outcome, "error")
	OS.remove_logger(errors)


func test_the_flag_prints_one_result_for_a_seed_and_leaves_saves_alone():
	var first = _run_game(["--autoplay=novice", "--seed=2"])
	check_eq([first.code, first.result.keys()], [0, ["outcome", "seals", "level", "ticks"]])
	check_eq([first.result.outcome, first.result.seals], ["death", 0.0])
	check_eq(_run_game(["--autoplay=novice", "--seed=2"]).result, first.result)
	check(not FileAccess.file_exists("user://profile.save"))


func test_a_wrong_flag_is_named_and_exits_with_1():
	var game = _run_game(["--autoplay=wizard"])
	check_eq([game.code, game.result.outcome], [1, "error"])
	check_contains(game.output, 'expert|average|novice, not "wizard"')
	for flag in ["--seed=x", "--seed=", "--seed=-1", "--seed=99999999999999999999", "--sede=1"]:
		check_contains(LaunchFlags.parse([flag]).problem, flag.get_slice("=", 0), flag)
	check_contains(LaunchFlags.parse(["--autoplay"]).problem, "expert")


func _start(bot, run_seed, errors = ErrorCounter.new()):
	var autoplay = Autoplay.new(load("res://datos/bots/%s.tres" % bot), run_seed, errors)
	add_child(autoplay)
	return autoplay


func _run_game(flags):
	var output = []
	var engine = ["--headless", "--path", ProjectSettings.globalize_path("res://"), "--"]
	var code = OS.execute(OS.get_executable_path(), engine + flags, output, true)
	var last_line = output[0].strip_edges().split("\n")[-1]
	return {code = code, output = output[0], result = JSON.parse_string(last_line)}
