extends SceneTree
## `cargo xtask levels agents`: agents drive real bodies along 1,000 routes between random places in
## random scenes, 100 for each of ten characters.

const Characters = preload("../verdicts/characters.gd")
const Trials = preload("../verdicts/trials.gd")
const FIRST_SEED = 30_000
## A few scenes have no route at all, so there are more than enough.
const SCENES = 280
const ROUTES_IN_A_SCENE = 4
const ROUTES_EACH = 100


func _initialize():
	await process_frame
	var seeds = range(FIRST_SEED, FIRST_SEED + SCENES)
	var results = await Trials.travel(root, seeds, ROUTES_IN_A_SCENE)
	var played = 0
	var arrived = 0
	for title in Characters.names():
		var trips = results.filter(func(it): return it.character == title).slice(0, ROUTES_EACH)
		var failures = trips.filter(func(it): return it.outcome != "arrived")
		for it in failures:
			push_error("%s, seed %d, %s: %s" % [title, it.seed, it.ends, it.outcome])
		print("%-16s %d of %d" % [title, trips.size() - failures.size(), trips.size()])
		played += trips.size()
		arrived += trips.size() - failures.size()
	print("Agents arrived on %d of %d routes" % [arrived, played])
	quit()
