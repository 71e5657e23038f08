extends TestCase
## MovementProbe measures scripts that it does not know, and says what it cannot model.

const Characters = preload("controllers/characters.gd")
const PlayThrough = preload("controllers/play_through.gd")
const ProbeJob = preload("res://addons/cripta/editor/probe/probe_job.gd")
const ACTIONS = {left = "hero_left", right = "hero_right", jump = "hero_jump"}
## Some numbers from each script.
const WRITTEN = {
	template = {run_speed = 180, jump_speed = 420, gravity = 980, auto_jump = true},
	booster = {jump_speed = 560, jump_cut_multiplier = 0.45, air_jump_boost = 1.8, air_jumps = 1},
	slider = {air_deceleration_lerp = 0.05, jump_after_move = true, gravity = 900},
	listener = {jump_cut_gravity_scale = 2.5, coyote_time = 0.1, variable_air_jumps = false},
	mountaineer = {jump_hold_time = 0.2, wall_slide_speed = 50, dash_in_eight_directions = true},
	knight =
	{climb_speed = 80, turn_scale = 2, jump_delay = 4 / 60.0, drops_through_platforms = true},
	floater = {jump_cut_repeats = true, jump_cut_multiplier = 0.85, apex_gravity_scale = 0.6},
}

var probe


func before_each():
	Characters.add_actions()
	probe = MovementProbe.new()
	add_child(probe)


func after_each():
	Characters.erase_actions()
	Engine.physics_ticks_per_second = 60


func test_each_style_is_measured_to_within_a_pixel_and_finishes_a_level():
	for character in Characters.names():
		var result = await probe.measure(Characters.scene(character), Characters.ACTIONS)
		check_eq(result.problems, [], character)
		check(result.error_px < 1, "%s: %s" % [character, result.error_px])
		check_eq(result.profile.error_px, result.error_px)
		check_near(result.profile.body_size, Characters.size(character), 0.001, character)
		for key in WRITTEN[character]:
			var expected = float(WRITTEN[character][key])
			var message = "%s of %s" % [key, character]
			check_near(float(result.profile.get(key)), expected, expected / 100, message)
		result.profile.tile_size = Characters.tile_size(character)
		var scene = Characters.scene(character)
		var played = await PlayThrough.play(
			self, scene, Characters.ACTIONS, result.profile, [4], 80
		)
		check_eq(played.failures, [], character)


func test_a_profile_body_with_every_ability_gives_back_its_profile():
	var values = {acceleration = 1500, air_acceleration_lerp = 0.1, jump_delay = 0.05}
	values.merge({jump_hold_time = 0.1, jump_hold_ignores_ceilings = true, coyote_time = 0.1})
	values.merge({air_jumps = 2, dash_speed = 700, dash_in_eight_directions = true})
	values.merge({climb_speed = 90, wall_slide_speed = 60, drops_through_platforms = true})
	values.merge({body_shape = MovementProfile.BodyShape.CAPSULE, floor_snap_length = 3})
	await _check_profile_body(values.merged({wall_jump_speed = Vector2(250, 350)}))


func test_a_profile_body_with_the_other_kinds_of_jump_gives_back_its_profile():
	var values = {gravity_on_floor = true, gravity_after_jump = true, jump_after_move = true}
	values.merge({jump_cut_multiplier = 0.5, apex_speed = 60, apex_needs_jump_held = true})
	values.merge({acceleration_lerp = 0.2, turn_scale = 2, keeps_extra_speed = true})
	values.merge({air_jumps = 1, air_jump_speed = 300, air_jump_boost = 2, auto_jump = true})
	await _check_profile_body(values.merged({variable_air_jumps = false}))


func test_another_physics_rate():
	Engine.physics_ticks_per_second = 120
	await get_tree().process_frame
	var result = await probe.measure(Characters.scene("booster"), ACTIONS)
	check_eq([result.problems, result.profile.ticks_per_second], [[], 120])
	check(result.error_px < 1, str(result.error_px))


func test_what_cannot_be_modelled_is_named():
	var add_shape = func(body): body.add_child(body.get_node("Shape").duplicate())
	var result = await probe.measure(Characters.scene("jetpack", add_shape), ACTIONS)
	check(result.error_px > 20)
	check_contains(result.problems, "px off when the character has to jump with the button held")
	check_contains(result.problems, "not one upright rectangle")


func test_it_says_why_there_is_no_profile():
	var scene = Characters.scene("template")
	var changed = func(key, value):
		return Characters.scene("template", func(it): it.set(key, value))
	var cases = {
		"null or empty": [null, ACTIONS],
		"no CharacterBody2D": [Characters.pack(Node2D.new()), ACTIONS],
		"no collision shape": [Characters.pack(CharacterBody2D.new()), ACTIONS],
		"not Grounded":
		[changed.call("motion_mode", CharacterBody2D.MOTION_MODE_FLOATING), ACTIONS],
		"does not come to rest": [changed.call("script", null), ACTIONS],
		'no action "leap"': [scene, ACTIONS.merged({jump = "leap"}, true)],
		"does not jump": [scene, ACTIONS.merged({jump = "hero_dash"}, true)],
		"does not move right": [scene, ACTIONS.merged({right = "hero_up"}, true)],
		"are swapped": [scene, ACTIONS.merged({left = "hero_right", right = "hero_left"}, true)],
	}
	for cause in cases:
		var result = await probe.measure(cases[cause][0], cases[cause][1])
		check_eq([result.profile, result.error_px], [null, INF], cause)
		check_contains(result.problems, cause)
	Engine.time_scale = 0.5
	check_contains((await probe.measure(scene, ACTIONS)).problems, "time_scale")


func test_the_running_game_is_left_as_it_was():
	var camera = Camera2D.new()
	var button = Button.new()
	add_child(camera)
	add_child(button)
	button.grab_focus()
	var clicks = record(button.pressed)
	var level = Node2D.new()
	var add_extras = func(body):
		for extra in [Camera2D.new(), AudioStreamPlayer.new(), CanvasLayer.new(), Button.new()]:
			body.add_child(extra)
	level.add_child(Characters.scene("template", add_extras).instantiate())
	level.position = Vector2(300, 900)
	var actions = ACTIONS.merged({dash = "ui_accept"})
	Input.action_press("hero_left", 0.5)
	var nodes = get_tree().get_node_count()
	var result = await probe.measure(Characters.pack(level), actions)
	await ticks(2)
	check_eq([result.problems, clicks], [[], []])
	check_eq([get_viewport().get_camera_2d(), button.has_focus()], [camera, true])
	check_eq(actions.values().map(Input.get_action_strength), [0.5, 0.0, 0.0, 0.0])
	check_eq(get_tree().get_node_count(), nodes)


func test_two_measurings_take_turns_and_a_stray_press_spoils_neither():
	var results = []
	var measure = func(it): results.append(await probe.measure(Characters.scene(it), ACTIONS))
	measure.call("template")
	measure.call("booster")
	await ticks(20)
	Input.action_press("hero_jump")
	await until(func(): return results.size() == 2, 4000)
	check_eq(
		results.map(func(it): return [it.problems, it.profile.run_speed]),
		[[[], 180.0], [[], 240.0]]
	)


func test_a_probe_that_leaves_the_tree_lets_go_of_the_actions():
	var results = []
	var measure = func(): results.append(await probe.measure(Characters.scene("template"), ACTIONS))
	measure.call()
	await until(Input.is_action_pressed.bind("hero_right"))
	remove_child(probe)
	check(not Input.is_action_pressed("hero_right"))
	await ticks(2)
	check_contains(results[0].problems, "left the scene tree")
	check_contains((await probe.measure(Characters.scene("template"), ACTIONS)).problems, "not in")
	probe.free()


func test_the_editors_button_measures_in_a_second_process():
	if not OS.has_feature("editor"):
		skip("only the editor starts a second process")
		return
	var body = ProfileBody2D.new()
	body.profile = MovementProfile.new()
	body.profile.run_speed = 123
	var path = scratch_path("player.tscn")
	ResourceSaver.save(Characters.pack(body), path)
	var job = ProbeJob.new()
	add_child(job)
	var result = await job.measure(path, {left = "ui_left", right = "ui_right", jump = "ui_accept"})
	check_eq([result.problems, result["values"].run_speed], [[], 123.0])
	check("tile_size" not in result["values"])


# The probe replays the core's own step. So a small error also shows that the body follows it.
func _check_profile_body(values):
	var body = ProfileBody2D.new()
	body.profile = MovementProfile.new()
	for key in values:
		body.profile.set(key, values[key])
	for key in Characters.ACTIONS:
		body.set(key + "_action", Characters.ACTIONS[key])
	var written = body.profile
	var result = await probe.measure(Characters.pack(body), Characters.ACTIONS)
	check_eq(result.problems, [])
	check(result.error_px < 1, str(result.error_px))
	for key in values:
		if written.get(key) is bool:
			check_eq(result.profile.get(key), written.get(key), key)
		else:
			check_near(result.profile.get(key), written.get(key), 0.001, key)
