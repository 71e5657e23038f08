extends SceneTree
## `cargo xtask levels sweep`: a real CharacterBody2D follows the route of each of 1,000 levels.

const SampleProfiles = preload("../sample_profiles.gd")
const BatchPlayer = preload("../batch_player.gd")
const FIRST_SEED = 50_000
const LEVELS_EACH = 100
const LENGTH = 200


func _initialize():
	await process_frame
	var characters = SampleProfiles.all()
	var played = 0
	var finished = 0
	for title in characters:
		var seeds = range(FIRST_SEED + played, FIRST_SEED + played + LEVELS_EACH)
		var layouts = BatchPlayer.varied_levels(characters[title], seeds, LENGTH)
		var outcomes = await BatchPlayer.play(root, layouts, characters[title], _judge)
		for index in outcomes.size():
			if outcomes[index] != "exit":
				push_error("%s, seed %d: %s" % [title, seeds[index], outcomes[index]])
		print("%-16s %d of %d" % [title, outcomes.count("exit"), outcomes.size()])
		played += outcomes.size()
		finished += outcomes.count("exit")
	print("%d of %d levels were finished" % [finished, played])
	quit()


func _judge(follower):
	if follower.outcome == "exit":
		return "exit"
	return "%s at %s, in %s" % [follower.outcome, follower.position, follower.moves.slice(0, 1)]
