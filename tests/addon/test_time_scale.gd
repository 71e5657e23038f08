extends "level_case.gd"
## The body and the machines at other time scales and physics rates.

## Each is a time scale and a physics rate.
const SPEEDS = [[0.1, 60], [0.5, 60], [2.0, 60], [1.0, 30], [1.0, 50], [1.0, 120], [1.0, 144]]


## The documented way to move a body of one's own.
class OwnBody:
	extends CharacterBody2D
	var mover = ProfileMover.new(self)
	var jumps = false
	var between = func(): pass

	func _init():
		var collider = CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		add_child(collider)

	func _physics_process(_delta):
		mover.steer(0.0, jumps)
		between.call()
		mover.slide()


func test_a_jump_keeps_its_height_and_its_length():
	for speed in [[1.0, 60]] + SPEEDS:
		await set_time_scale(speed[0], speed[1])
		await stand_at_start()
		var events = [record(body.jumped), record(body.landed)]
		var leap = await _measure_jump()
		check_near(leap.y, 85.0, 0.2, str(speed))
		check_near(leap.x, 255.0, 10.1, str(speed))
		check_eq(events, [[[]], [[]]], str(speed))
		clear()


func test_time_may_change_or_stop_in_the_middle_of_a_jump():
	await stand_at_start()
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var change = func(): Engine.time_scale = [0.0, 0.0, 0.1, 0.37, 1.0, 2.0][random.randi() % 6]
	var leap = await _measure_jump(change)
	check_near(leap.y, 85.0, 0.2)
	check_near(leap.x, 255.0, 10.1)


func test_nothing_moves_or_runs_out_in_a_hit_stop():
	await stand_at_start({dash_speed = 600.0})
	body.held_dash = true
	await ticks(2)
	await set_time_scale(0.0)
	var before = [body.position, body.velocity, view.tick]
	await ticks(30)
	check_eq([body.position, body.velocity, view.tick], before)
	await set_time_scale(1.0)
	await ticks(20)
	check_near(body.position.x - view.start_position().x, 90.0, 0.01)


func test_every_frame_moves_by_the_same_distance():
	for speed in SPEEDS:
		await set_time_scale(speed[0], speed[1])
		await stand_at_start()
		body.held_direction = 1.0
		await level_ticks(2)
		for frame in 12:
			var x = body.position.x
			await ticks(1)
			check_near(body.position.x - x, 300.0 * speed[0] / speed[1], 0.001, str(speed))
			check_eq(body.velocity, Vector2(300, 0))
		clear()


func test_a_tap_between_two_ticks_jumps():
	await set_time_scale(0.1)
	await stand_at_start()
	var jumps = record(body.jumped)
	await ticks(3)
	body.held_jump = true
	await ticks(1)
	body.held_jump = false
	await level_ticks(2)
	check_eq(jumps.size(), 1)


func test_it_stays_on_a_wall_between_ticks():
	await set_time_scale(0.25)
	await stand_at_start({}, LevelLayout.from_text("S#E\n###"))
	body.held_direction = 1.0
	await level_ticks(5)
	for frame in 8:
		await ticks(1)
		check(body.is_on_wall() and body.is_on_floor())


func test_rising_through_a_platform_is_not_landing():
	await set_time_scale(0.1)
	await stand_at_start({}, LevelLayout.from_text("...\n=..\nS.E\n###"))
	var landings = record(body.landed)
	body.held_jump = true
	await level_ticks(60)
	check_eq(landings.size(), 1)
	check_near(body.position.y, 32.0, 0.1)


func test_routes_are_followed_past_every_machine():
	var generator = generator_for(SampleProfiles.all().hero, true)
	generator.length = 200
	var has_all = func(layout): return layout.movers and layout.traps and layout.crumbles
	var level_seed = range(10).map(generator.generate).find_custom(has_all)
	check(level_seed >= 0)
	for speed in SPEEDS.slice(1):
		await set_time_scale(speed[0], speed[1])
		check_eq(await follow_route(generator, level_seed), "exit_reached", str(speed))
	var random = RandomNumberGenerator.new()
	random.seed = 2
	var change = func(): Engine.time_scale = [0.0, 0.1, 0.5, 2.0, 3.0][random.randi() % 5]
	await set_time_scale(1.0)
	var outcome = await follow_route(generator, level_seed, Callable(), change)
	check_eq(outcome, "exit_reached", "changing")


func test_a_dash_with_momentum_follows_its_route():
	for rate in [50, 144]:
		await set_time_scale(1.0, rate)
		check_eq(
			await follow_route(generator_for(SampleProfiles.all().dashing), 3),
			"exit_reached",
			str(rate)
		)


func test_a_rider_keeps_his_place_on_a_platform_as_time_changes():
	for way in [Vector2i(6, 0), Vector2i(0, -8)]:
		await stand_at_start({}, platform_layout(way))
		var platform = view.find_children("*", "LevelMovingPlatform", true, false)[0]
		var place = body.position - platform.position
		var furthest = 0.0
		for frame in 200:
			Engine.time_scale = [1.0, 0.0, 0.0, 2.0, 0.1, 3.0, 0.5][frame % 7]
			await ticks(1)
			furthest = maxf(furthest, body.position.distance_to(platform.position + place))
		check(view.tick > 140, "there and back")
		check_near(furthest, 0.0, 0.2, str(way))
		await set_time_scale(1.0)
		clear()


func test_a_rider_stays_on_an_animatable_body_as_time_changes():
	for is_one_way in [false, true]:
		await stand_at_start()
		var platform = AnimatableBody2D.new()
		var collider = CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.size = Vector2(100, 10)
		collider.one_way_collision = is_one_way
		platform.add_child(collider)
		platform.position = Vector2(0, -300)
		add_child(platform)
		body.teleport(Vector2(0, -305))
		await ticks(5)
		var tween = platform.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
		tween.tween_property(platform, "position", Vector2(120, -420), 1.0)
		for time_scale in [1.0, 0.0, 1.0, 0.0, 0.1, 1.0]:
			Engine.time_scale = time_scale
			await ticks(10)
		check(body.is_on_floor())
		# The platform has made this frame's move, and the body not yet.
		check_near(body.position - platform.position, Vector2(-2, -3), 0.2, str(is_one_way))
		clear()


func test_spikes_are_tested_where_each_tick_ends():
	for speed in [[1.0, 60], [0.1, 60], [2.0, 60], [3.0, 60]]:
		await set_time_scale(speed[0], speed[1])
		# It moves by 96 pixels a tick: over the first spikes, and onto the second.
		await stand_at_start(
			{run_speed = 5760.0}, LevelLayout.from_text("S.^......^.........E\n" + "#".repeat(20))
		)
		var touches = []
		view.spikes_touched.connect(func(_body): touches.append(body.position.x > 256.0))
		body.held_direction = 1.0
		await level_ticks(7)
		check_eq(touches, [true], str(speed))
		clear()


func test_the_levels_clock_follows_game_time():
	for speed in SPEEDS:
		await set_time_scale(speed[0], speed[1])
		await stand_at_start()
		var start = view.tick
		await ticks(speed[1])
		check_eq(view.tick - start, roundi(60 * speed[0]), str(speed))
		clear()


func test_a_body_of_ones_own_jumps_as_high_and_takes_knockback_as_far():
	for speed in [[1.0, 60]] + SPEEDS:
		await set_time_scale(speed[0], speed[1])
		await stand_at_start()
		var own = OwnBody.new()
		add_child(own)
		body.free()
		view.put_at_start(own)
		await level_ticks(5)
		var start = own.position
		var top = start.y
		own.jumps = true
		own.between = func(): own.velocity.x += 120.0
		for frame in roundi(0.5 * speed[1] / speed[0]):
			await ticks(1)
			top = minf(top, own.position.y)
		check_near(start.y - top, 85.0, 0.2, str(speed))
		check_near(own.position.x - start.x, 60.0, 2.0, str(speed))
		clear()


## Jumps to the right, and returns how far and how high.
func _measure_jump(each_frame = func(): pass):
	var start = body.position
	var top = start.y
	var landings = record(body.landed)
	body.held_direction = 1.0
	body.held_jump = true
	while landings.is_empty():
		each_frame.call()
		await ticks(1)
		top = minf(top, body.position.y)
	return Vector2(body.position.x - start.x, start.y - top)
