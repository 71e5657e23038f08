extends "level_case.gd"
## Levels and bodies that are moved, scaled, mirrored, turned or given other parents.


func test_routes_are_followed_under_a_transformed_parent():
	var generator = generator_for(SampleProfiles.all().hero, true)
	generator.length = 200
	var places = {
		moved = Transform2D(0.0, Vector2(-3000, 700)),
		larger = Transform2D(0.0, Vector2(3, 3), 0.0, Vector2(10, 10)),
		smaller = Transform2D.IDENTITY.scaled(Vector2(0.5, 0.5)),
		mirrored = Transform2D.FLIP_X,
		upside_down = Transform2D.FLIP_Y,
		turned = Transform2D(PI / 2.0, Vector2.ZERO),
	}
	for title in places:
		var prepare = func(level, _body): level.get_parent().transform = places[title]
		check_eq(await follow_route(generator, 3, prepare), "exit_reached", title)


func test_routes_are_followed_when_only_the_view_is_scaled():
	for factor in [Vector2(2, 2), Vector2(0.5, 0.5), Vector2(-1, 1)]:
		var prepare = func(level, _body): level.scale = factor
		check_eq(
			await follow_route(generator_for(MovementProfile.new()), 3, prepare),
			"exit_reached",
			str(factor)
		)


func test_small_tiles_that_are_scaled_to_the_profiles_size_change_nothing():
	await stand_at_start()
	view.generator = LevelGenerator.new()
	view.tile_set = preload("res://addons/cripta/nodes/level/built_in_tiles.gd").make(16)
	view.scale = Vector2(2, 2)
	check(view.show_layout(LevelLayout.from_text(FLAT)))
	check_eq(await _speed(), 300.0)


func test_flipping_or_squashing_the_body_does_not_change_its_speed():
	await stand_at_start()
	for factor in [Vector2(-1, 1), Vector2(1.3, 0.7)]:
		body.scale = factor
		check_near(await _speed(), 300.0, 0.001)


func test_a_body_that_no_view_watches_is_scaled_with_its_parent():
	await stand_at_start()
	view.player = null
	var parent = Node2D.new()
	parent.scale = Vector2(2, 2)
	add_child(parent)
	body.reparent(parent)
	check_eq(await _speed(), 300.0, "it has kept its size")
	body.reparent(self)
	body.reparent(parent, false)
	check_eq(await _speed(), 600.0)


func test_a_new_parent_does_not_lift_it_off_the_floor():
	await stand_at_start()
	var events = [record(body.landed), record(body.jumped)]
	var parent = Node2D.new()
	parent.position = Vector2(500, -500)
	add_child(parent)
	body.reparent(parent)
	await ticks(3)
	body.reparent(self)
	body.held_jump = true
	await ticks(1)
	check_eq(events, [[], [[]]])


func test_a_world_that_is_moved_takes_its_rider_along_and_no_further():
	await stand_at_start({}, platform_layout(Vector2i(6, 0)))
	var world = Node2D.new()
	add_child(world)
	view.reparent(world)
	body.reparent(world)
	await ticks(20)
	var platform = view.find_children("*", "LevelMovingPlatform", true, false)[0]
	var place = body.position - platform.position
	world.position = Vector2(-4000, 300)
	await ticks(20)
	check_near(body.position - platform.position, place, 0.2)


func test_a_level_that_leaves_the_tree_goes_on_where_it_was():
	await stand_at_start({}, platform_layout(Vector2i(6, 0)))
	await ticks(30)
	var before = [view.tick, body.position]
	[view, body].map(remove_child)
	await ticks(30)
	[view, body].map(add_child)
	await ticks(10)
	check_eq(view.tick, before[0] + 10)
	check_near(body.position, before[1] + Vector2(32, 0), 3.3)


func _speed():
	body.held_direction = 1.0
	await ticks(3)
	return body.velocity.x
