extends RefCounted
## Plays many levels at once in the real engine.

const Characters = preload("characters.gd")
const Rig = preload("rig.gd")
const RouteFollower = preload("route_follower.gd")
const BATCH = 25


## Levels that go through every theme, five difficulties, and both kinds of backtracking.
static func varied_levels(movement, seeds, length):
	var themes = Characters.themes() + [""]
	var generator = LevelGenerator.new()
	generator.movement = movement
	generator.length = length
	var layouts = []
	for level_seed in seeds:
		generator.theme = themes[level_seed % themes.size()]
		generator.difficulty = (level_seed % 5) / 4.0
		generator.backtrack_tiles = 0 if level_seed % 7 < 3 else -1
		layouts.append(generator.generate(level_seed))
		if generator.error:
			push_error("seed %d: %s" % [level_seed, generator.error])
	return layouts


## Returns what `judge` makes of each follower once it has stopped.
static func play(parent, layouts, movement, judge, follower_script = RouteFollower):
	var results = []
	for first in range(0, layouts.size(), BATCH):
		var rigs = []
		for layout in layouts.slice(first, first + BATCH):
			rigs.append(Rig.new(layout, movement.tile_size, rigs.size()))
			parent.add_child(rigs[-1])
		await parent.get_tree().physics_frame
		await parent.get_tree().physics_frame
		var followers = []
		for rig in rigs:
			followers.append(follower_script.new(rig, movement, rig.layout.route))
			rig.add_child(followers[-1])
			followers[-1].apply_floor_snap()
		while followers.any(func(follower): return follower.outcome == ""):
			await parent.get_tree().physics_frame
		results += followers.map(judge)
		rigs.map(func(rig): rig.free())
	return results
