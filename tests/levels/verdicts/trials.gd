extends RefCounted
## Tests verdicts and agents on random scenes, with real bodies. A seed chooses the scene, and its
## last digit chooses the character.

const Characters = preload("characters.gd")
const RandomScene = preload("random_scene.gd")
const EngineSearch = preload("engine_search.gd")
const BATCH_SIZE = 50
const LONGEST_TRIP = 3600


## For each seed, the verdict from the first island to the last, how a real body did on its route,
## and whether a search of `search_ticks` got there. It also gives the verdict on the best place
## that the search got to, which is often close to the limit of what is possible.
static func judge(parent, seeds, search_ticks):
	var results = []
	for first in range(0, seeds.size(), BATCH_SIZE):
		var batch = await _build(parent, seeds.slice(first, first + BATCH_SIZE))
		var trips = []
		for it in batch:
			var from = _standing(it, 0)
			var to = it.scene.places[RandomScene.ISLANDS - 1]
			var check = it.navigation.check(from, to)
			var result = {seed = it.seed, character = it.character, verdict = check.verdict}
			result.merge(EngineSearch.run(it.scene, from, to, search_ticks))
			result.verdict_of_nearest = it.navigation.check(from, result.nearest).verdict
			results.append(result)
			if check.verdict == "yes":
				trips.append(_start_trip(it, from, to, result))
				trips[-1].agent.follow(check.route)
		await _finish(parent, trips, batch)
	return results


## For each seed, how an agent did on each of `count` routes between random places.
static func travel(parent, seeds, count):
	var results = []
	for first in range(0, seeds.size(), BATCH_SIZE):
		var batch = await _build(parent, seeds.slice(first, first + BATCH_SIZE))
		var trips = []
		for it in batch:
			for ends in _random_routes(it, count):
				results.append({seed = it.seed, character = it.character, ends = ends})
				trips.append(_start_trip(it, ends[0], ends[1], results[-1]))
				trips[-1].agent.target_position = ends[1]
		await _finish(parent, trips, batch)
	return results


static func _build(parent, seeds):
	var batch = []
	for scene_seed in seeds:
		var character = Characters.names()[scene_seed % Characters.names().size()]
		var profile = Characters.profile_of(character)
		var scene = RandomScene.new(scene_seed, profile)
		parent.add_child(scene)
		var navigation = PlatformerNavigation.create(LevelGeometry.from_scene(scene.level), profile)
		batch.append(
			{seed = scene_seed, character = character, scene = scene, navigation = navigation}
		)
	await parent.get_tree().physics_frame
	await parent.get_tree().physics_frame
	return batch


## Where the feet of a real body rest at one of the scene's places.
static func _standing(trial, place, shift = 0.0):
	var body = trial.scene.add_body(trial.scene.places[place] + Vector2(shift, -24))
	body.move_and_collide(Vector2(0, 60))
	var feet = body.position
	body.free()
	return feet


## Pairs of places on different islands or platforms, with a route between them.
static func _random_routes(trial, count):
	var random = RandomNumberGenerator.new()
	random.seed = trial.seed
	var routes = []
	for attempt in 10 * count:
		var places = [0, 1].map(func(_it): return random.randi() % trial.scene.places.size())
		var ends = places.map(func(it): return _standing(trial, it, random.randf_range(-10, 10)))
		var is_ground = trial.navigation.get_ground_below(ends[1]).distance_to(ends[1]) < 1.0
		if places[0] != places[1] and is_ground and trial.navigation.find_route(ends[0], ends[1]):
			routes.append(ends)
		if routes.size() == count:
			break
	return routes


static func _start_trip(trial, from, to, result):
	var body = trial.scene.add_body(from)
	var agent = PlatformerAgent.new()
	body.add_child(agent)
	body.apply_floor_snap()
	agent.navigation = trial.navigation
	var end = func(outcome): result.get_or_add("outcome", "%s at %s" % [outcome, body.position])
	agent.failed.connect(end)
	agent.arrived.connect(
		func():
			if EngineSearch.is_at(body, to):
				result.get_or_add("outcome", "arrived")
			end.call("stopped")
	)
	return {scene = trial.scene, body = body, agent = agent, result = result, end = end}


static func _finish(parent, trips, batch):
	for tick in LONGEST_TRIP:
		for trip in trips:
			if trip.scene.is_deadly(trip.body.position):
				trip.end.call("died")
			if trip.result.has("outcome"):
				trip.body.queue_free()
		trips = trips.filter(func(it): return not it.result.has("outcome"))
		if trips.is_empty():
			break
		await parent.get_tree().physics_frame
	for trip in trips:
		trip.end.call("stuck")
	for it in batch:
		it.scene.free()
