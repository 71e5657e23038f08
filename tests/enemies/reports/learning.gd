extends SceneTree
## `cargo xtask brains learning`: the damage that bots take with learning and without. After the
## first seed, the optional arguments are the runs, the chapters, the bot's skill and its habits.

const HabitRun = preload("../habit_run.gd")
const DEFAULTS = ["5000", "5", "2", "expert", "sword,bow,magic,toward,away,varied"]
## A fixed habit must cost at least this many times the damage, and varied play no more than before.
const TARGET = 2.0
const READS_A_MINUTE = Vector2(2, 4)


func _initialize():
	FastForward.apply()
	await process_frame
	var given = Array(OS.get_cmdline_user_args())
	var options = given + DEFAULTS.slice(given.size())
	var seeds = range(int(options[0]), int(options[0]) + int(options[1]))
	print("The %s bot, seeds %d to %d, %s chapters" % [options[3], seeds[0], seeds[-1], options[2]])
	print("habit     off      on  ratio ± s.e.  reads a minute  kept  broken")
	for habit in options[4].split(","):
		var off = await _play(options[3], habit, seeds, false, int(options[2]))
		var on = await _play(options[3], habit, seeds, true, int(options[2]))
		_print_row(habit, off, on)
	quit()


func _play(skill, habit, seeds, is_learning, chapters):
	var results = []
	for run_seed in seeds:
		results.append(await HabitRun.play(root, skill, habit, run_seed, is_learning, chapters))
		if results[-1].outcome not in ["seal", "victory"]:
			push_error("seed %d, %s: %s" % [run_seed, habit, results[-1].outcome])
	return results


func _print_row(habit, off, on):
	var ratio = _mean(on, "damage") / _mean(off, "damage")
	var squares = 0.0
	for run in on.size():
		squares += (on[run].damage - ratio * off[run].damage) ** 2
	var error = sqrt(squares / maxi(on.size() - 1, 1) / on.size()) / _mean(off, "damage")
	var rate = _mean(on, "reads") / _mean(on, "seconds") * 60.0
	# A bot that varies gives the enemies less to read, so it may be read less often.
	var is_met = ratio <= 1.0 if habit == "varied" else ratio >= TARGET and rate >= READS_A_MINUTE.x
	is_met = is_met and rate <= READS_A_MINUTE.y
	var row = [habit, _mean(off, "damage"), _mean(on, "damage"), ratio, error, rate]
	row += [_mean(on, "kept"), _mean(on, "broken"), "met" if is_met else "MISSED"]
	print("%-6s %6.0f %7.0f %6.2f ± %.2f %15.1f %5.1f %7.1f  %s" % row)
	if not is_met:
		push_error("the bot with the habit '%s' missed its target" % habit)


func _mean(results, key):
	return results.reduce(func(sum, result): return sum + result[key], 0.0) / results.size()
