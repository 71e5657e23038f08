extends TestCase
## What navigation offers a game's bots: predictions, clumsy jumps, and care on crumbling floors.

const TILE = 32
const BRIDGE = """
	........................
	........................
	........................
	S......................E
	####...===...===...#####
"""
const ROOM = """
	############
	#..........#
	#..........#
	#..........#
	#....===...#
	#S........E#
	########^###
	############
"""

var view
var navigation
var body
var pilot


func test_a_prediction_is_what_a_real_body_does():
	var profile = MovementProfile.new()
	profile.jump_cut_gravity_scale = 3.0
	profile.air_jumps = 1
	await _build(LevelLayout.from_text(ROOM), profile)
	var inputs = []
	for input in [[25, 1, false], [30, 1, true], [60, -1, false], [6, -1, true], [30, 1, false]]:
		inputs.append({ticks = input[0], direction = input[1], jump = input[2]})
	var predicted = navigation.predict(body.position, body.velocity, inputs)
	check_eq(predicted.size(), 151)
	var tick = 0
	for input in inputs:
		for elapsed in input.ticks:
			if tick == 30:
				var rest = [input.merged({ticks = input.ticks - elapsed}, true)]
				var from_the_air = navigation.predict(body.position, body.velocity, rest)
				check_near(from_the_air[-1], predicted[54], 0.5, "a held button is no air jump")
			await _press(Vector4i(input.direction, 0, int(input.jump), 0))
			if not check_near(body.position, predicted[tick], 0.5, "tick %d" % tick):
				return
			tick += 1


func test_a_prediction_ends_at_a_hazard_and_names_wrong_inputs():
	await _build(LevelLayout.from_text(ROOM))
	var path = navigation.predict(Vector2(272, 100), Vector2.ZERO, [{ticks = 200}])
	check(path.size() < 200 and path[-1].y >= 6 * TILE and path[-2].y <= 6 * TILE)
	expect_error("direction")
	check(navigation.predict(body.position, Vector2.ZERO, [{ticks = 1, direction = 2}]).is_empty())
	expect_error("at most 100000 ticks")
	check(navigation.predict(body.position, Vector2.ZERO, [{ticks = 1 << 31}]).is_empty())


func test_a_clumsy_pilot_takes_off_early_or_late_and_can_fall():
	var take_offs = {}
	for error in [-3, 2, 30]:
		await _build(LevelLayout.from_text("S..............E\n########..######"))
		var falls = record(view.fell_out)
		pilot.take_off_error = error
		for tick in 200:
			var inputs = pilot.steer(body, _feet(view.layout.exit))
			if inputs.z and error not in take_offs:
				take_offs[error] = body.position.x
			await _press(inputs)
			if falls:
				break
		check_eq(pilot.status == PlatformerPilot.ARRIVED, error != 30, str(error))
		check_eq(falls.is_empty(), error != 30, str(error))
	check_near(take_offs[2] - take_offs[-3], 25.0, 0.1)
	expect_error("take_off_error must be")
	pilot.take_off_error = 1 << 40
	check_eq(pilot.take_off_error, 30)


func test_it_waits_on_firm_ground_until_every_crumbling_floor_ahead_is_whole():
	await _build(_bridge())
	var falls = record(view.fell_out)
	body.teleport(_feet(Vector2i(14, 3)))
	await ticks(5)
	body.teleport(_feet(view.layout.start))
	await _go(_feet(view.layout.exit), 200)
	check(body.position.x < 5 * TILE and body.is_on_floor(), "it waits")
	await _go(_feet(view.layout.exit), 400)
	check_eq([pilot.status, falls], [PlatformerPilot.ARRIVED, []])


func test_it_does_not_walk_into_the_hole_of_a_floor_that_is_gone():
	var layout = LevelLayout.from_text("S..........E\n####===#####")
	layout.crumbles.append({cell = Vector2i(4, 1), width = 3, delay = 40, absence = 100})
	await _build(layout)
	var falls = record(view.fell_out)
	body.teleport(_feet(Vector2i(5, 0)))
	await ticks(5)
	body.teleport(_feet(layout.start))
	await ticks(40)
	await _go(_feet(layout.exit), 300)
	check_eq([pilot.status, falls], [PlatformerPilot.ARRIVED, []])


func test_there_is_a_route_from_every_start_though_a_drop_only_just_reaches_its_ledge():
	var profile = MovementProfile.new()
	profile.body_size = Vector2(12, 28)
	profile.run_speed = 120
	profile.gravity = 1125
	var layout = LevelLayout.from_text("............\nS...........\n######.....E\n######..####")
	navigation = PlatformerNavigation.create(LevelGeometry.from_layout(layout, 16), profile, false)
	for tenths in range(80, 100):
		var route = navigation.find_route(Vector2(tenths / 10.0, 32), Vector2(184, 48))
		check(not route.is_empty(), str(tenths))


func test_it_leaves_a_crumbling_floor_when_it_has_no_way_to_its_target():
	for is_chasing in [false, true]:
		var layout = _bridge()
		layout.text = layout.text.replace("===...#####", "=.........#")
		layout.crumbles[1].width = 1
		await _build(layout)
		var falls = record(view.fell_out)
		pilot.is_chasing = is_chasing
		body.teleport(_feet(Vector2i(13, 3)))
		await _go(_feet(layout.exit), 600)
		check_eq([pilot.status, falls], [PlatformerPilot.NO_ROUTE, []])
		check(body.position.x < 5 * TILE)


func test_it_leaves_a_crumbling_floor_to_the_right_if_it_may_not_go_left():
	await _build(_bridge())
	var falls = record(view.fell_out)
	pilot.navigation = PlatformerNavigation.create(navigation.get_geometry(), body.profile, false)
	body.teleport(_feet(Vector2i(7, 3)))
	await _go(_feet(view.layout.start), 300)
	check_eq([pilot.status, falls], [PlatformerPilot.NO_ROUTE, []])
	check(navigation.can_wait_at(body.position) and body.position.x > 18 * TILE)


func test_only_still_firm_and_safe_ground_is_a_place_to_wait():
	var layout = _bridge()
	layout.traps = [{cell = Vector2i(21, 2), width = 1, height = 2, safe = 60, deadly = 60}]
	layout.movers = [
		{from = Vector2i(2, 1), to = Vector2i(6, 1), width = 2, dwell = 99, travel = 60}
	]
	await _build(layout)
	var cells = [Vector2i(1, 3), Vector2i(19, 3), Vector2i(8, 3), Vector2i(21, 3)]
	cells += [Vector2i(2, 0), Vector2i(5, 3)]
	check_eq(navigation.get_ground_below(_feet(Vector2i(2, 0))), _feet(Vector2i(2, 0)))
	check_eq(
		cells.map(func(it): return navigation.can_wait_at(_feet(it))),
		[true, true, false, false, false, false]
	)


func test_it_sets_out_from_just_inside_a_hazard():
	await _build(LevelLayout.from_text("S....^....E\n###########"))
	body.teleport(Vector2(5 * TILE - body.profile.body_size.x / 2.0 + 2.0, TILE))
	await _go(_feet(view.layout.exit), 200)
	check_eq(pilot.status, PlatformerPilot.ARRIVED)


func _bridge():
	var layout = LevelLayout.from_text(BRIDGE)
	for column in [7, 13]:
		layout.crumbles.append({cell = Vector2i(column, 4), width = 3, delay = 50, absence = 200})
	return layout


func _build(layout, profile = MovementProfile.new()):
	for child in get_children():
		child.free()
	body = ProfileBody2D.new()
	body.profile = profile
	body.use_input = false
	view = LevelView.new()
	view.player = body
	add_child(view)
	add_child(body)
	view.show_layout(layout)
	navigation = PlatformerNavigation.create(LevelGeometry.from_layout(layout, TILE), profile)
	pilot = PlatformerPilot.new()
	pilot.navigation = navigation
	await ticks(3)


func _feet(cell):
	return (Vector2(cell) + Vector2(0.5, 1)) * TILE


func _press(inputs):
	body.held_direction = inputs.x
	body.held_jump = inputs.z != 0
	await ticks(1)


func _go(place, duration):
	for tick in duration:
		await _press(pilot.steer(body, place))
