extends SceneTree
## Has bots of each skill play each minigame, and prints the table in docs/contributors/balance.md.
## Arguments: the number of seeds, and then the ids of the minigames if not all.

const StageCase = preload("../stage_case.gd")
const SEEDS = 20


func _initialize():
	FastForward.apply()
	_report.call_deferred()


func _report():
	var arguments = OS.get_cmdline_user_args()
	var seeds = arguments[0].to_int() if arguments else SEEDS
	var rules = load(ShowdownRules.PATH)
	var skills = rules.skills.map(func(it): return it.title)
	print("| | %s | At the time limit | Wins by lane |" % " | ".join(skills))
	print("|---".repeat(skills.size() + 3) + "|")
	for spec in rules.minigames:
		if arguments.size() < 2 or spec.id in arguments:
			print(await _row(spec, skills.size(), seeds))
	quit()


func _row(spec, skill_count, seeds):
	var cells = [spec.title]
	var wins = [0, 0, 0, 0]
	var timed_out = 0
	for skill in skill_count:
		var seconds = 0.0
		for session_seed in seeds:
			var result = await _play(spec.id, skill, skill * seeds + session_seed)
			seconds += result.seconds
			timed_out += int(result.seconds >= spec.time_limit)
			wins[result.lane] += 1
		cells.append("%.0f s" % (seconds / seeds))
	cells += ["%d of %d" % [timed_out, seeds * skill_count], "%d, %d, %d, %d" % wins]
	return "| %s |" % " | ".join(cells)


func _play(id, skill, session_seed):
	var showdown = Showdown.new()
	showdown.rules = StageCase.rules_for(id)
	showdown.fixed_seed = session_seed
	root.add_child(showdown)
	showdown.open_session(Link.new())
	showdown.director.session.roster.choose_skill(skill)
	showdown.director.begin()
	while not showdown.screen is Minigame:
		await physics_frame
	var stage = showdown.screen
	var sheet = await stage.manager.scores_shown
	var seconds = stage.manager.end_tick / 60.0
	var result = {seconds = seconds, lane = stage.runners[sheet.finish[0]].lane}
	await physics_frame
	showdown.free()
	return result
