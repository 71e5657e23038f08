extends SceneTree
## `cargo xtask levels falls`: how often a bot with timing noise falls, at five difficulties.

const SampleProfiles = preload("../sample_profiles.gd")
const NoisyFollower = preload("../noisy_follower.gd")
const BatchPlayer = preload("../batch_player.gd")
const LEVELS = 200


func _initialize():
	await process_frame
	print("character  difficulty  falls a level (95% interval)  reach used")
	for title in ["stock", "hero"]:
		var generator = LevelGenerator.new()
		generator.movement = SampleProfiles.all()[title]
		var previous = -1.0
		for step in 5:
			generator.difficulty = step / 4.0
			var layouts = range(LEVELS).map(generator.generate)
			var judge = func(bot): return bot.falls
			var falls = await BatchPlayer.play(
				root, layouts, generator.movement, judge, NoisyFollower
			)
			var mean = _mean(falls)
			var spread = 1.96 * sqrt(_mean(falls.map(func(n): return (n - mean) ** 2)) / LEVELS)
			var reach = _mean(layouts.map(func(layout): return layout.metrics.reach_used))
			var row = [title, generator.difficulty, mean, spread, reach * 100.0]
			print("%-10s %10.2f %14.2f ± %-13.2f %9.0f%%" % row)
			if mean <= previous:
				push_error("%s does not fall more at difficulty %s" % [title, generator.difficulty])
			previous = mean
	quit()


func _mean(values):
	return values.reduce(func(sum, value): return sum + value, 0.0) / values.size()
