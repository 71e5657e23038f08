extends "level_case.gd"
## A ProfileBody2D runs, jumps, and warns about wrong settings.


func test_every_character_follows_its_route_over_the_built_in_tiles():
	var characters = SampleProfiles.all()
	for title in characters:
		check_eq(await follow_route(generator_for(characters[title]), 3), "exit_reached", title)


func test_it_gets_past_every_kind_of_machine():
	for kind in ["movers", "traps", "crumbles"]:
		var found = _level_with(kind)
		if check(found, kind):
			check_eq(await follow_route(found[0], found[1]), "exit_reached", kind)


func test_the_default_actions_run_and_jump():
	await _standing()
	var events = [record(body.jumped), record(body.landed)]
	Input.action_press("ui_right")
	Input.action_press("ui_accept")
	await ticks(1)
	check_eq(body.velocity, Vector2(300, -400))
	Input.action_release("ui_right")
	await ticks(70)
	check_eq(events, [[[]], [[]]])


func test_code_drives_it_when_input_is_off():
	await _standing()
	body.use_input = false
	body.held_direction = -0.5
	Input.action_press("ui_right")
	await ticks(1)
	check_eq(body.velocity.x, -150.0)


func test_its_shape_follows_the_profile_unless_it_has_one():
	await _standing()
	var profile = MovementProfile.new()
	profile.body_size = Vector2(10, 50)
	body.profile = profile
	check_eq(body.get_child(0, true).shape.size, Vector2(10, 50))
	var other = ProfileBody2D.new()
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	other.add_child(collider)
	add_child(other)
	check_eq(other.get_child_count(true), 1)
	check_contains(other._get_configuration_warnings(), "rectangle")


func test_it_warns_once_of_a_missing_action():
	body = ProfileBody2D.new()
	body.jump_action = &"leap"
	check_eq(body._get_configuration_warnings().size(), 1)
	expect_error('no action "leap"')
	add_child(body)
	await ticks(5)


func _level_with(kind):
	var generator = LevelGenerator.new()
	generator.movement = SampleProfiles.all().hero
	for level_seed in 10:
		for theme in SampleProfiles.themes():
			generator.theme = theme
			if generator.generate(level_seed).get(kind):
				return [generator, level_seed]
	return null


func _standing():
	await stand_at_start()
	body.use_input = true
	await ticks(1)
