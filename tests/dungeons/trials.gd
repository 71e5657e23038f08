extends RefCounted
## Tests generated dungeons with real bodies.

const SampleSettings = preload("sample_settings.gd")
const PhysicsDungeon = preload("physics_dungeon.gd")
const EngineSearch = preload("../levels/verdicts/engine_search.gd")
const BATCH_SIZE = 14
const LONGEST_TRIP = 60_000


## For each seed, "exit" if a body collected every item and then reached the exit, or else what went
## wrong. With `visits_rooms`, it also goes back to every room before it leaves.
static func play(parent, character, seeds, room_count, visits_rooms = false):
	var outcomes = []
	for first in range(0, seeds.size(), BATCH_SIZE):
		var trips = []
		for dungeon_seed in seeds.slice(first, first + BATCH_SIZE):
			var generator = SampleSettings.generator(character, dungeon_seed, room_count)
			trips.append(Trip.new(generator, dungeon_seed, visits_rooms))
			parent.add_child(trips[-1])
		for tick in LONGEST_TRIP:
			if trips.all(func(it): return it.outcome):
				break
			await parent.get_tree().physics_frame
		outcomes += trips.map(func(it): return it.outcome if it.outcome else "still on the way")
		trips.map(func(it): it.free())
	return outcomes


## Searches for a way past the lock or the gate of each item with random inputs, first without that
## item and then with it. The second search shows that the first was able to find a way.
static func attack(parent, character, dungeon_seed, room_count, ticks):
	var generator = SampleSettings.generator(character, dungeon_seed, room_count)
	var dungeon = PhysicsDungeon.new(generator, generator.generate(dungeon_seed))
	parent.add_child(dungeon)
	var results = []
	for item in dungeon.layout.items:
		var ends = _ends_of_barrier(dungeon.layout, item).map(dungeon.feet_in)
		var result = {id = item.id, kind = item.kind}
		for key in ["is_passed_early", "is_passed_later"]:
			await parent.get_tree().physics_frame
			await parent.get_tree().physics_frame
			result[key] = EngineSearch.run(dungeon, ends[0], ends[1], ticks).is_won
			result.is_passed_early = result.is_passed_early or not dungeon.trespasses.is_empty()
			if item.id not in dungeon.held:
				dungeon.hold(dungeon.held + [item.id])
		results.append(result)
	dungeon.free()
	return results


## The cells before it and behind it.
static func _ends_of_barrier(layout, item):
	if item.kind == "key":
		return layout.doors.filter(func(it): return it.key == item.id)[0].spots
	var gate = layout.rooms.find_custom(func(it): return it.gate == item.id)
	var entrance = layout.doors.filter(func(it): return it.rooms.y == gate)[0]
	var exit = layout.doors.filter(func(it): return it.rooms.x == gate)[0]
	return [entrance.spots[1], exit.spots[0]]


class Trip:
	extends Node

	var outcome = ""

	var _dungeon
	var _body
	var _agent = PlatformerAgent.new()
	var _goals = []

	func _init(generator, dungeon_seed, visits_rooms):
		var layout = generator.generate(dungeon_seed)
		if layout == null:
			outcome = generator.error
			return
		_dungeon = PhysicsDungeon.new(generator, layout)
		add_child(_dungeon)
		_body = _dungeon.add_body(_dungeon.feet_in(layout.start))
		_body.add_child(_agent)
		_agent.arrived.connect(_on_arrived)
		_agent.failed.connect(_end)
		_goals = Array(layout.items.duplicate())
		if visits_rooms:
			_goals += layout.rooms.map(func(it): return {cell = it.spot})
		_goals += [{cell = layout.exit}]
		_agent.navigation = _dungeon.navigation()
		_agent.target_position = _dungeon.feet_in(_goals[0].cell)

	func _physics_process(_delta):
		if not outcome and _dungeon.is_deadly(_body.position):
			_end("died")

	func _on_arrived():
		var goal = _goals.pop_front()
		if not _dungeon.touches(_body.position, goal.cell):
			_end("stopped short")
		elif _goals.is_empty():
			outcome = "trespassed" if _dungeon.trespasses else "exit"
			_dungeon.process_mode = PROCESS_MODE_DISABLED
		else:
			if "id" in goal:
				_dungeon.hold(_dungeon.held + [goal.id])
				_body.profile = _dungeon.profile
				_agent.navigation = _dungeon.navigation()
			_agent.stop()
			_agent.target_position = _dungeon.feet_in(_goals[0].cell)

	func _end(reason):
		var cell = _body.position / _dungeon.profile.tile_size
		outcome = (
			"%s at %s, with %s, going to %s" % [reason, cell, _dungeon.held, _goals.slice(0, 1)]
		)
		_agent.stop()
		_dungeon.process_mode = PROCESS_MODE_DISABLED
