extends "benchmark.gd"

const TILE := 32.0
const LEVELS := 20
const AGENTS := 200
const TICKS := 1200


func bench_building() -> void:
	var times := fastest(_builds(300) + _builds(3000), 5)
	report("built for 300 columns: mean", total(times.slice(0, LEVELS)) / LEVELS, "ms", 10)
	var ratio := total(times.slice(LEVELS)) / total(times.slice(0, LEVELS))
	report("ten times the length", ratio, "times the time", 12)


## Both are asked for the way between the same random places, which are joined by a route.
func bench_queries() -> void:
	var ours: Array[Callable] = []
	var theirs: Array[Callable] = []
	var kept: Array = []
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for layout: LevelLayout in _layouts(300):
		var navigation := _navigation(layout)
		var grid := _grid(layout)
		# A Callable does not keep its object alive.
		kept += [navigation, grid]
		var cells := _floor_cells(layout)
		for _query: int in 25:
			var from: Vector2i = cells[random.randi() % cells.size()]
			var to: Vector2i = cells[random.randi() % cells.size()]
			if navigation.can_reach(_feet(from), _feet(to)):
				ours.append(navigation.find_route.bind(_feet(from), _feet(to)))
				theirs.append(grid.get_point_path.bind(from, to))
	var times := fastest(ours + theirs, 7)
	var our_time := total(times.slice(0, ours.size()))
	var their_time := total(times.slice(ours.size()))
	report("find_route: mean of %d" % ours.size(), 1000 * our_time / ours.size(), "µs")
	report("AStarGrid2D", 1000 * their_time / ours.size(), "µs")
	report("find_route against AStarGrid2D", our_time / their_time, "times the time", 1)


## The bodies are real, and are moved here so that only the agents are timed. The target is one more
## body, which runs from one end of the level to the other.
func bench_agents() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	await tree.process_frame
	var layout := _layouts(300)[0]
	var view := LevelView.new()
	tree.root.add_child(view)
	view.show_layout(layout)
	var navigation := _navigation(layout)
	var cells := _floor_cells(layout)
	var agents: Array[PlatformerAgent] = []
	var bodies: Array[ProfileBody2D] = []
	for index: int in AGENTS + 1:
		var body := ProfileBody2D.new()
		body.use_input = false
		body.collision_layer = 0
		body.process_mode = Node.PROCESS_MODE_DISABLED
		body.disable_mode = CollisionObject2D.DISABLE_MODE_KEEP_ACTIVE
		body.position = _feet(cells[index * (cells.size() - 1) / AGENTS])
		var agent := PlatformerAgent.new()
		agent.navigation = navigation
		body.add_child(agent)
		view.add_child(body)
		if index == 0:
			agent.target_position = _feet(layout.exit)
		else:
			agent.target = bodies[0]
		agents.append(agent)
		bodies.append(body)
	var times: Array[float] = []
	for _tick: int in TICKS:
		await tree.physics_frame
		var start := Time.get_ticks_usec()
		for agent: PlatformerAgent in agents:
			agent._tick()
		times.append((Time.get_ticks_usec() - start) / 1000.0)
		for body: ProfileBody2D in bodies:
			body.steer(body.held_direction, body.held_jump)
			body.slide()
	var is_near := func(it: Node2D) -> bool:
		return it.position.distance_to(bodies[0].position) < 400
	report("%d agents: mean of a tick" % AGENTS, total(times) / TICKS, "ms", 1)
	times.sort()
	report("%d agents: 99th percentile" % AGENTS, times[TICKS * 99 / 100], "ms")
	report("near the target at the end", bodies.filter(is_near).size() - 1, "agents")
	view.free()


func _layouts(length: int) -> Array[LevelLayout]:
	var generator := LevelGenerator.new()
	generator.length = length
	generator.both_directions = true
	var layouts: Array[LevelLayout] = []
	layouts.assign(range(LEVELS).map(generator.generate))
	return layouts


func _builds(length: int) -> Array[Callable]:
	var jobs: Array[Callable] = []
	for layout: LevelLayout in _layouts(length):
		jobs.append(_navigation.bind(layout))
	return jobs


func _navigation(layout: LevelLayout) -> PlatformerNavigation:
	var geometry := LevelGeometry.from_layout(layout, TILE)
	var navigation := PlatformerNavigation.create(geometry, MovementProfile.new())
	navigation.prepare()
	return navigation


func _grid(layout: LevelLayout) -> AStarGrid2D:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(0, 0, layout.width, layout.height)
	grid.update()
	for x: int in layout.width:
		for y: int in layout.height:
			grid.set_point_solid(Vector2i(x, y), layout.symbol_at(Vector2i(x, y)) in "#^")
	return grid


func _floor_cells(layout: LevelLayout) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for x: int in layout.width:
		for y: int in layout.height:
			var below := layout.symbol_at(Vector2i(x, y + 1))
			if layout.symbol_at(Vector2i(x, y)) == "." and below in "#=":
				cells.append(Vector2i(x, y))
	return cells


func _feet(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 1)) * TILE
