extends SceneTree
## Prints how bots do in each set piece: their time, the share of it with no enemy on the screen,
## and the share of their health that they lose. Its arguments are lists with commas:
##
##     --chapters=0,1,2,3,4 --players=expert,novice,expert_pair --seeds=1,2,3,4

const Trial = preload("../set_piece_trial.gd")

var _options = {
	chapters = "0,1,2,3,4",
	players = "expert,average,novice,expert_pair,average_pair,novice_pair",
	seeds = "1,2,3,4",
}


func _initialize():
	FastForward.apply()
	await process_frame
	for argument in OS.get_cmdline_user_args():
		_options[argument.get_slice("=", 0).trim_prefix("--")] = argument.get_slice("=", 1)
	for chapter in _options.chapters.split(","):
		for player in _options.players.split(","):
			var results = []
			for run_seed in _options.seeds.split(","):
				results.append(await _play(int(chapter), player, int(run_seed)))
			_print(chapter, player, results)
	quit()


func _play(chapter, player, run_seed):
	var party = [0, 1] if player.ends_with("_pair") else [run_seed % 2]
	var trial = Trial.new(chapter, player.trim_suffix("_pair"), run_seed, party)
	root.add_child(trial)
	while not trial.result.outcome:
		await physics_frame
	var result = trial.result
	if result.outcome == "stuck" or result.hidden or result.backwards:
		print("  seed %d: %s at %s" % [run_seed, result, trial.area.heroes[0].position])
	trial.free()
	return result


func _print(chapter, player, results):
	var total = func(key): return results.reduce(func(sum, it): return sum + it[key], 0.0)
	var through = results.filter(func(it): return it.outcome == "through").size()
	var seconds = results.map(func(it): return roundi(it.ticks / 60.0))
	var lost = results.map(func(it): return roundi(it.lost * 100.0))
	var empty = 100.0 * total.call("empty") / total.call("ticks")
	print(
		(
			"chapter %s %-13s through %d/%d  empty %2.0f%%  seconds %s  lost %% %s"
			% [chapter, player, through, results.size(), empty, seconds, lost]
		)
	)
