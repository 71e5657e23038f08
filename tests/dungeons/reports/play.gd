extends SceneTree
## `cargo xtask dungeons play`: a real body collects the items and reaches the exit of 504 dungeons,
## 84 for each of six characters. The arguments are the first seed, and another number for each.

const SampleSettings = preload("../sample_settings.gd")
const Trials = preload("../trials.gd")
const ROOMS = 20


func _initialize():
	await process_frame
	var arguments = OS.get_cmdline_user_args()
	var first = int(arguments[0])
	var count = int(arguments[1]) if arguments.size() > 1 and arguments[1].is_valid_int() else 84
	var finished = 0
	for character in SampleSettings.NAMES:
		var seeds = range(first, first + count)
		var outcomes = await Trials.play(root, character, seeds, ROOMS)
		for index in count:
			if outcomes[index] != "exit":
				push_error("%s, seed %d: %s" % [character, seeds[index], outcomes[index]])
		print("%-16s %d of %d" % [character, outcomes.count("exit"), count])
		finished += outcomes.count("exit")
		first += count
	print("%d of %d dungeons were finished" % [finished, count * SampleSettings.NAMES.size()])
	quit()
