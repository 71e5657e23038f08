extends TestCase
## Tests that bots can play the real scenes, from the title to the results.

const ShortRules = preload("short_rules.gd")


class IdleHands:
	extends InputSource

	func poll():
		return Controls.new()

	func reset():
		pass


func test_the_expert_wins_a_shortened_campaign_without_cheating():
	# With its usual dodging, it may get through so short a run without a wound.
	var skill = load("res://datos/bots/expert.tres").duplicate()
	skill.dodge_rate = 0.2
	var autoplay = Autoplay.new(skill, 2, ErrorCounter.new())
	autoplay.game.rules = ShortRules.make()
	var results = record(autoplay.finished)
	var screens = []
	autoplay.game.screen_shown.connect(func(screen): screens.append(_describe(screen)))
	add_child(autoplay)
	var longest_step = 0.0
	var was_wounded = false
	while results.is_empty():
		var area = autoplay.game.screen
		if area is not Area:
			await ticks(1)
			continue
		var hero = area.heroes[0]
		var before = hero.position
		var portal = area.portals.portal if area is Dungeon else null
		var may_be_moved = (
			(portal and portal.is_in_reach(hero))
			or (area is SetPiece and area.danger.is_close_to(hero))
		)
		await ticks(1)
		was_wounded = was_wounded or autoplay.run.sheet_of(0).evaluate("fraction(health)") < 1.0
		# A pit staggers the hero and puts him back, as it does to a person.
		if is_instance_valid(hero) and hero.state != Fighter.State.HURT and not may_be_moved:
			longest_step = maxf(longest_step, hero.position.distance_to(before))
	check_eq([results[0][0].outcome, results[0][0].seals], ["victory", 5])
	var expected = ["opening"]
	for index in autoplay.run.place.route:
		var chapter = autoplay.game.rules.chapters[index]
		expected += (
			(["dungeon", "crypt", "set_piece"] if chapter.crypt else []) + [chapter.boss.title]
		)
	check_eq(screens.filter(func(it): return it != ""), expected + ["ending"])
	check(autoplay.run.tree.puntos_gastados() > 5, "it used the skill screen")
	check(longest_step < 12.0, "moved %s px in one tick" % longest_step)
	check(was_wounded)


func test_two_bots_break_a_seal_together():
	var autoplay = _new_autoplay("expert", 1)
	autoplay.game.rules = ShortRules.make()
	autoplay.party.assign([0, 1])
	var results = record(autoplay.finished)
	add_child(autoplay)
	var attackers = {}
	while results.is_empty() and (autoplay.run == null or autoplay.run.seals == 0):
		await ticks(1)
		for hero in autoplay.game.screen.heroes if autoplay.game.screen is Area else []:
			if hero.state == Fighter.State.STRIKE:
				attackers[hero.spec.title] = true
	check_eq([results, autoplay.run.party, attackers.size()], [[], [0, 1], 2])


func test_a_bot_that_gets_nowhere_is_stuck():
	var autoplay = _new_autoplay("expert", 1)
	autoplay.game.input_sources[0] = IdleHands.new()
	autoplay.add_child(autoplay.game.input_sources[0])
	add_child(autoplay)
	check_eq((await autoplay.finished).outcome, "stuck")


func test_a_slow_fight_is_progress_until_the_enemy_has_lost_its_full_health_once():
	var autoplay = _new_autoplay("expert", 1)
	autoplay.game.input_sources[0] = IdleHands.new()
	autoplay.add_child(autoplay.game.input_sources[0])
	var results = record(autoplay.finished)
	add_child(autoplay)
	await until(func(): return autoplay.game.screen is Area)
	var hero = autoplay.game.screen.heroes[0]
	hero.protect(INF)
	var enemy = EnemySpawner.spawn(hero.field, autoplay.run.rules.enemies[0], hero.position)
	enemy.set_physics_process(false)
	var blows = 0
	while results.is_empty() and blows < 6:
		enemy.health = enemy.max_health
		enemy.take_hit(Hit.raw(hero, enemy.max_health * 0.4))
		blows += 1
		await ticks(Autoplay.STUCK_TICKS * 2 / 3)
	check_eq([blows, results.map(func(it): return it[0].outcome)], [3, ["stuck"]])


func test_a_logged_error_is_the_outcome():
	var errors = ErrorCounter.new()
	OS.add_logger(errors)
	var autoplay = _new_autoplay("expert", 1, errors)
	add_child(autoplay)
	await ticks(60)
	expect_error("something broke")
	push_error("something broke")
	check_eq((await autoplay.finished).outcome, "error")
	OS.remove_logger(errors)


func test_the_release_templates_false_error_is_not_counted_and_a_true_one_is():
	var errors = ErrorCounter.new()
	var logged = (
		"Attempt to disconnect a nonexistent connection from 'Quit:<Button#81>'. "
		+ "Signal: 'visibility_changed', callable: ''."
	)
	errors._log_error("_disconnect", "object.cpp", 1, "", logged, false, 0, [])
	check_eq(errors.count, 0)
	OS.add_logger(errors)
	expect_error("nonexistent connection")
	renamed.disconnect(queue_free)
	OS.remove_logger(errors)
	check_eq(errors.count, 1)


func test_the_flag_prints_one_result_for_a_seed_and_leaves_saves_alone():
	var first = _run_game(["--autoplay=novice", "--seed=1"])
	check_eq([first.code, first.result.keys()], [0, AutoplayResult.blank("").keys()])
	check(first.result.outcome in ["death", "victory"] and first.result.ticks > 0)
	check_eq(_run_game(["--autoplay=novice", "--seed=1"]).result, first.result)
	check(not FileAccess.file_exists("user://profile.save"))


func test_a_wrong_flag_is_named_and_exits_with_1():
	var game = _run_game(["--autoplay=wizard"])
	check_eq([game.code, game.result.outcome], [1, "error"])
	check_contains(game.output, 'expert|average|novice, not "wizard"')
	for flag in ["--seed=x", "--seed=", "--seed=-1", "--seed=99999999999999999999", "--sede=1"]:
		check_contains(LaunchFlags.parse([flag]).problem, flag.get_slice("=", 0), flag)
	check_contains(LaunchFlags.parse(["--autoplay"]).problem, "expert")


func test_a_query_gives_flags_and_what_hosts_add_is_left_out():
	var cases = {
		[]: [],
		[["autoplay", "novice"], ["fast", "1"]]: ["--autoplay=novice", "--fast"],
		[["v", "123"], ["fbclid", "a=b"], ["", ""], ["seed", "7"]]: ["--seed=7"],
		[["showdown", ""], ["bots", "4"], ["fast", "0"]]: ["--showdown", "--bots=4"],
		[["showdown", "true"], ["name", "Núria & a=b"]]: ["--showdown", "--name=Núria & a=b"],
		[["seed", "x"], ["fast", "soon"], ["host", ""]]: ["--seed=x", "--fast=soon", "--host"],
	}
	for query in cases:
		check_eq(LaunchFlags.arguments_in_query(query), cases[query], str(query))


func test_fast_is_only_for_bots_on_one_machine():
	check(LaunchFlags.parse(["--autoplay=novice", "--fast"]).is_fast)
	check_eq(LaunchFlags.parse(["--showdown", "--bots=4", "--fast"]).problem, "")
	check_eq(LaunchFlags.parse(["--fast"]).problem, "--fast needs --autoplay or --bots.")
	var online = LaunchFlags.parse(["--showdown", "--bots=1", "--host", "--fast"])
	check_eq(online.problem, "--fast cannot be used with --host.")


func test_a_browser_refuses_the_online_flags():
	var was_browser = Platform.is_browser
	Platform.is_browser = true
	for flag in ["--host", "--join=pc", "--server=4000"]:
		var problem = LaunchFlags.parse(["--showdown", flag]).problem
		check_contains(problem, flag.get_slice("=", 0) + " needs the desktop game")
	check_eq(LaunchFlags.parse(["--showdown", "--name=Ada"]).problem, "")
	Platform.is_browser = was_browser


func _new_autoplay(bot, run_seed, errors = ErrorCounter.new()):
	return Autoplay.new(load("res://datos/bots/%s.tres" % bot), run_seed, errors)


func _describe(screen):
	if screen is StoryScreen:
		return screen.part
	if screen is Arena:
		return screen.boss.spec.title
	if screen is SetPiece:
		return "set_piece"
	return "dungeon" if screen is Dungeon else "crypt" if screen is Crypt else ""


func _run_game(flags):
	var output = []
	var engine = ["--headless", "--path", ProjectSettings.globalize_path("res://"), "--"]
	var code = OS.execute(OS.get_executable_path(), engine + flags, output, true)
	var last_line = output[0].strip_edges().split("\n")[-1]
	return {code = code, output = output[0], result = JSON.parse_string(last_line)}
