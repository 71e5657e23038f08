extends RefCounted
## Plays many levels at once with the engine's real physics, each with a body that follows its
## route.

const SampleProfiles = preload("sample_profiles.gd")
const PhysicsLevel = preload("physics_level.gd")
const RouteFollower = preload("route_follower.gd")
const BATCH_SIZE = 25


## Returns a level for each seed. Together they cover every theme, five difficulties, and both
## limited and free backtracking.
static func varied_levels(movement, seeds, length):
	var themes = SampleProfiles.themes() + [""]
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


## Plays each layout until its follower stops. Returns the result of calling `judge` on each
## follower.
static func play(
	parent, layouts, movement, judge, follower_script = RouteFollower, level_script = PhysicsLevel
):
	var results = []
	for first in range(0, layouts.size(), BATCH_SIZE):
		var levels = []
		for layout in layouts.slice(first, first + BATCH_SIZE):
			levels.append(level_script.new(layout, movement.tile_size, levels.size()))
			parent.add_child(levels[-1])
		await parent.get_tree().physics_frame
		await parent.get_tree().physics_frame
		var followers = []
		for level in levels:
			followers.append(follower_script.new(level, movement, level.layout.route))
			level.add_child(followers[-1])
			followers[-1].apply_floor_snap()
		while followers.any(func(follower): return follower.outcome == ""):
			await parent.get_tree().physics_frame
		results += followers.map(judge)
		levels.map(func(level): level.free())
	return results
