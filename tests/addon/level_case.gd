extends TestCase
## The base class for tests that need a LevelView with a body in it. It restores the engine's
## settings after each test.

const SampleProfiles = preload("../levels/sample_profiles.gd")
const EVENTS = ["exit_reached", "spikes_touched", "trap_touched", "fell_out"]
const FLAT = "..S.................................E\n#####################################"
const MACHINES = {
	version = 1,
	default_weight = 0.1,
	families = {ferry = 5, lift = 5, crumbling = 3, traps = 3},
	moving_platforms = true,
	crumbling_floors = true,
	timed_traps = true,
}

var view
var body


## A body that follows a level's route, through the properties that a user's bot would use.
class Follower:
	extends ProfileBody2D
	## It waits until this tick, so that it has landed on the floor.
	const FIRST_TICK = 4
	var view
	var moves = []
	var age = 0
	var tick = 0

	func _init():
		use_input = false
		tick_started.connect(_press)

	func _press():
		tick += 1
		if tick < FIRST_TICK:
			return
		while moves and _is_over(moves[0]):
			moves.pop_front()
			age = 0
		var input = {direction = 0, jump = false, dash = false}
		var elapsed = 0
		for next in moves[0].inputs if moves else []:
			if age >= elapsed:
				input = next
			elapsed += next.ticks
		age += 1
		held_direction = input.direction * (-1 if view.global_transform.x.x < -0.001 else 1)
		held_jump = input.jump
		held_dash = input.dash

	func _is_over(move):
		if move.kind == "wait":
			return tick % move.period == move.phase
		if move.kind == "walk":
			var x = view.to_local(global_position).x
			var has_arrived = (x - move.to.x) * move.inputs[0].direction >= -0.5
			return has_arrived or (is_on_wall() and age > 0)
		return age >= move.inputs.reduce(func(sum, it): return sum + it.ticks, 0) and is_on_floor()


func after_each():
	Engine.physics_ticks_per_second = 60
	get_tree().physics_interpolation = false


## Also waits for the change to apply, because the engine reads both settings once for each rendered
## frame.
func set_time_scale(time_scale, rate = 60):
	Engine.time_scale = time_scale
	Engine.physics_ticks_per_second = rate
	await get_tree().process_frame
	await ticks(1)


## Creates `view` and `body`. The body stands at the start, and is controlled by code.
func stand_at_start(settings = {}, layout = LevelLayout.from_text(FLAT)):
	view = LevelView.new()
	body = ProfileBody2D.new()
	body.use_input = false
	body.profile = MovementProfile.new()
	for key in settings:
		body.profile.set(key, settings[key])
	view.player = body
	add_child(view)
	add_child(body)
	view.show_layout(layout)
	await level_ticks(5)
	check(body.is_on_floor())


func clear():
	for child in get_children():
		child.free()


## Waits for this many of the profile's ticks.
func level_ticks(count):
	var end = view.tick + count
	while view.tick < end:
		await ticks(1)


## Returns a layout whose start is on a platform that moves back and forth by `way` cells.
func platform_layout(way):
	var layout = LevelLayout.from_text("..........\n".repeat(9) + ".S.......E\n.........#")
	var from = Vector2i(0, 10)
	layout.movers.append({from = from, to = from + way, width = 3, dwell = 10, travel = 60})
	return layout


func generator_for(movement, has_machines = false):
	var generator = LevelGenerator.new()
	generator.movement = movement
	generator.length = 120
	generator.height = 40
	generator.difficulty = 0.8
	if has_machines:
		generator.theme = scratch_path("machines.json")
		FileAccess.open(generator.theme, FileAccess.WRITE).store_string(JSON.stringify(MACHINES))
	return generator


## Follows the route of a generated level, and returns the name of the view's first signal.
## `prepare` is called first with the view and the body, which share a parent. `each_frame` is
## called in every frame.
func follow_route(generator, level_seed, prepare = Callable(), each_frame = Callable()):
	var world = Node2D.new()
	view = LevelView.new()
	view.generator = generator
	view.level_seed = level_seed
	body = Follower.new()
	body.view = view
	body.profile = generator.movement
	view.player = body
	world.add_child(view)
	world.add_child(body)
	if prepare:
		prepare.call(view, body)
	add_child(world)
	var events = []
	for event in EVENTS:
		view.connect(event, func(_body): events.append(event))
	if view.generate():
		body.moves = view.layout.route.duplicate()
		while events.is_empty() and view.tick < 2 * view.layout.metrics.ticks + 1200:
			await ticks(1)
			if each_frame:
				each_frame.call()
	world.free()
	return events[0] if events else "stopped"
