extends SceneTree
## `cargo xtask levels verdicts`: on random scenes, a real body follows every "yes", and a search in
## the real engine tries to win every "no".

const Characters = preload("../verdicts/characters.gd")
const Trials = preload("../verdicts/trials.gd")
const FIRST_SEED = 30_000
const SCENES = 500
const SEARCH_TICKS = 6000


func _initialize():
	await process_frame
	var results = await Trials.judge(root, range(FIRST_SEED, FIRST_SEED + SCENES), SEARCH_TICKS)
	for it in results:
		if it.verdict == "yes" and it.outcome != "arrived":
			push_error("%s, seed %d: yes, but %s" % [it.character, it.seed, it.outcome])
		if (it.verdict == "no" and it.is_won) or it.verdict_of_nearest == "no":
			push_error(
				"%s, seed %d: no, but a body got to %s" % [it.character, it.seed, it.nearest]
			)
	print("%-16s  yes walked  won    no  won  unknown  won" % "")
	for title in Characters.names():
		_print_row(title, results.filter(func(it): return it.character == title))
	_print_row("all", results)
	quit()


func _print_row(title, results):
	var row = [title]
	for verdict in ["yes", "no", "unknown"]:
		var some = results.filter(func(it): return it.verdict == verdict)
		row.append(some.size())
		if verdict == "yes":
			row.append(some.filter(func(it): return it.outcome == "arrived").size())
		row.append(some.filter(func(it): return it.is_won).size())
	print("%-16s %4d %6d %4d %5d %4d %8d %4d" % row)
