extends "level_case.gd"
## After any kind of respawn, the body has forgotten its floor, its dash and its buttons.

const SKY = Vector2(80, -600)


func test_there_is_no_jump_from_the_floor_that_was_left():
	for respawn in [_teleport, _set_position]:
		await stand_at_start({coyote_time = 0.2})
		respawn.call(SKY)
		body.held_jump = true
		await ticks(3)
		check_near(body.velocity.y, 49.0, 0.001, respawn.get_method())
		clear()


func test_a_jump_from_the_new_floor_is_not_lost():
	for respawn in [_teleport, _set_position]:
		await stand_at_start()
		respawn.call(view.feet_position(Vector2i(9, 0)))
		body.held_jump = true
		await ticks(1)
		check_eq(body.velocity.y, -400.0, respawn.get_method())
		clear()


func test_a_buffered_jump_and_held_buttons_do_nothing():
	for respawn in [_teleport, _set_position, _put_at_start]:
		await stand_at_start({jump_buffer = 0.5, dash_speed = 600.0})
		body.teleport(SKY)
		body.held_jump = true
		body.held_dash = true
		await ticks(2)
		check(body.is_dashing())
		var jumps = record(body.jumped)
		respawn.call(view.start_position())
		await ticks(20)
		check_eq(jumps, [], respawn.get_method())
		check_near(body.position, view.start_position(), 0.1, respawn.get_method())
		clear()


func test_a_moving_platform_does_not_throw_a_body_that_has_left_it():
	for respawn in [_teleport, _set_position]:
		await stand_at_start({}, platform_layout(Vector2i(6, -8)))
		await ticks(30)
		check(body.get_platform_velocity().length() > 100.0)
		respawn.call(SKY)
		await ticks(1)
		check_near(body.velocity, Vector2(0, 980.0 / 60.0), 0.001, respawn.get_method())
		check_eq(body.position.x, SKY.x)
		clear()


func test_a_nudge_is_no_respawn():
	await stand_at_start({dash_speed = 600.0})
	body.held_dash = true
	await ticks(2)
	body.position.x += 4.0
	await ticks(1)
	check(body.is_dashing())


func test_a_respawn_is_not_smeared_by_physics_interpolation():
	get_tree().physics_interpolation = true
	var script = GDScript.new()
	script.source_code = """extends Node2D
var resets = 0
func _notification(what):
	resets += int(what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION)
"""
	script.reload()
	for respawn in [_teleport, _set_position, _put_at_start]:
		await stand_at_start()
		var picture = script.new()
		body.add_child(picture)
		body.held_direction = 1.0
		picture.resets = 0
		await ticks(20)
		check_eq(picture.resets, 0, "running is interpolated")
		# As a handler of the view's signals would: after the body has moved, and before it is drawn.
		respawn.call_deferred(view.start_position())
		await get_tree().process_frame
		check_eq(picture.resets, 1, respawn.get_method())
		clear()


func test_spikes_are_told_once_in_each_life():
	for speed in [0.25, 1.0, 3.0]:
		await set_time_scale(speed)
		await stand_at_start({}, LevelLayout.from_text("S..^^.E\n#######"))
		var places = []
		view.spikes_touched.connect(func(_body): places.append(snappedf(body.position.x, 0.125)))
		view.spikes_touched.connect(view.put_at_start)
		body.held_direction = 1.0
		await level_ticks(52)
		check_eq(places, [91.0, 91.0, 91.0], str(speed))
		clear()


func test_a_dead_player_whose_shape_is_off_is_put_on_the_floor():
	await stand_at_start()
	var centred = CharacterBody2D.new()
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.disabled = true
	centred.add_child(collider)
	add_child(centred)
	view.put_at_start(centred)
	check_eq(centred.position, view.start_position() - Vector2(0, 10))


func test_a_player_may_be_freed_and_replaced_as_he_dies():
	await stand_at_start({}, LevelLayout.from_text("S.^.E\n#####"))
	var replace = func(dead):
		dead.free()
		view.player = ProfileBody2D.new()
		add_child(view.player)
		view.put_at_start(view.player)
	view.spikes_touched.connect(replace, CONNECT_ONE_SHOT)
	body.held_direction = 1.0
	await ticks(20)
	check_near(view.player.position, view.start_position(), 0.1)
	var exits = record(view.exit_reached)
	view.player.teleport(view.exit_position())
	await ticks(2)
	check_eq(exits, [[view.player]])


func _teleport(to):
	body.teleport(to)


func _put_at_start(_to):
	view.put_at_start(body)


func _set_position(to):
	body.global_position = to
	body.velocity = Vector2.ZERO
