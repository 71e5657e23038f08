extends TestCase
## A PlatformerAgent drives real bodies to places, after targets, and along routes.

const TILE = 32
const ROOM = """
	####################
	#..................#
	#..................#
	#..................#
	#E.......===.......#
	####...........##..#
	#.....===..........#
	#S...........##....#
	#########^^#########
	####################
"""

var view
var navigation
var body
var agent


## A script as a user would write it for an enemy, which reads the agent's inputs.
class Reader:
	extends CharacterBody2D
	var agent
	var was_held = false

	func _physics_process(delta):
		if agent.jump and not was_held and is_on_floor():
			velocity.y = -400
		elif not is_on_floor():
			velocity.y += 980 * delta
		was_held = agent.jump
		velocity.x = agent.direction * 300
		move_and_slide()


## The same, as a player's script that knows nothing about agents.
class Player:
	extends CharacterBody2D

	func _physics_process(delta):
		if not is_on_floor():
			velocity.y += 980 * delta
		if Input.is_action_just_pressed("ui_accept") and is_on_floor():
			velocity.y = -400
		velocity.x = Input.get_axis("ui_left", "ui_right") * 300
		move_and_slide()


func test_it_goes_to_a_place_and_stops_there():
	for acceleration in [0, 900]:
		var profile = MovementProfile.new()
		profile.acceleration = acceleration
		_build(ROOM, profile)
		for cell in [Vector2i(17, 7), Vector2i(1, 4), Vector2i(2, 7)]:
			check_eq(await _go(_feet(cell)), "arrived", str(cell))
			await ticks(10)
			check_near(body.position.distance_to(_feet(cell)), 0.0, 4.0)
			check_eq([agent.is_active(), body.velocity], [false, Vector2.ZERO])


func test_any_script_can_read_its_inputs_wherever_its_origin_is():
	_build(ROOM, MovementProfile.new(), _centred(Reader.new()))
	body.agent = agent
	check_eq(await _go(_feet(Vector2i(1, 4))), "arrived")
	check_near((body.position + Vector2(0, 14)).distance_to(_feet(Vector2i(1, 4))), 0.0, 4.0)


func test_it_plays_an_unchanged_script_and_lets_go_afterwards():
	_build(ROOM, MovementProfile.new(), _centred(Player.new()))
	agent.actions = {left = "ui_left", right = "ui_right", jump = "ui_accept"}
	check_eq(await _go(_feet(Vector2i(17, 7))), "arrived")
	agent.target_position = _feet(Vector2i(1, 4))
	await until(func(): return Input.is_action_pressed("ui_left"), 60)
	agent.free()
	check(not Input.is_action_pressed("ui_left"))


func test_wrong_actions_are_named():
	_build(ROOM, MovementProfile.new(), _centred(Player.new()))
	agent.actions = {left = "ui_left", right = "ui_right", jump = "leap"}
	check_contains(await _go(_feet(Vector2i(17, 7))), 'no action "leap"')


func test_it_follows_a_target_that_moves():
	_build(ROOM)
	var target = Marker2D.new()
	add_child(target)
	var arrivals = record(agent.arrived)
	var failures = record(agent.failed)
	target.position = _feet(Vector2i(17, 7))
	agent.target = target
	await until(func(): return body.position.x > 200 and not body.is_on_floor(), 300)
	target.position = _feet(Vector2i(1, 4)) + Vector2(0, -50)
	await until(func(): return arrivals.size() == 1, 600)
	check_near(body.position.distance_to(_feet(Vector2i(1, 4))), 0.0, 4.0)
	target.position = _feet(Vector2i(3, 7))
	await until(func(): return arrivals.size() == 2, 600)
	check_eq(failures, [])
	target.free()
	await ticks(2)
	check_eq(failures, [["The target has been freed."]])


func test_it_recovers_from_knock_backs():
	_build(ROOM.replace("^", "#"))
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for cell in [Vector2i(1, 4), Vector2i(15, 4), Vector2i(1, 4)]:
		agent.target_position = _feet(cell)
		for knock in 3:
			await ticks(random.randi_range(10, 30))
			body.velocity.y = random.randf_range(-300, 300)
			body.move_and_collide(Vector2(random.randf_range(-40, 40), -3))
		check_eq(await _go(_feet(cell)), "arrived")
		check_near(body.position.distance_to(_feet(cell)), 0.0, 4.0)


func test_it_says_when_there_is_no_way_and_stays_safe():
	_build("S............E\n##..........##")
	check_eq(await _go(_feet(view.layout.exit)), "There is no route to the target.")
	check_contains(await _go(Vector2(200, 0)), "no ground")
	await ticks(30)
	check_near(body.position.distance_to(_feet(view.layout.start)), 0.0, 1.0)


func test_it_plays_a_route_and_notices_when_the_body_does_not():
	_build(ROOM)
	await ticks(3)
	var route = navigation.find_route(body.position, _feet(view.layout.exit))
	check(agent.follow(route))
	check_eq(await _outcome(), "arrived")
	check_near(body.position.distance_to(_feet(view.layout.exit)), 0.0, 8.0)
	body.teleport(_feet(view.layout.start))
	body.profile.jump_speed = 150
	agent.follow(route)
	check_contains(await _outcome(), "did not move as the route says")
	expect_error('move 0: unknown kind "wlak" (did you mean "walk"?)')
	check(not agent.follow([route[0].merged({kind = "wlak"}, true)]))


func test_it_keeps_to_its_way_in_slow_motion():
	_build(ROOM)
	Engine.time_scale = 0.37
	check_eq(await _go(_feet(view.layout.exit)), "arrived")


func test_it_rides_platforms_and_passes_traps():
	var generator = LevelGenerator.new()
	generator.length = 130
	for family in ["ferry", "lift", "traps"]:
		generator.theme = scratch_path(family + ".json")
		var theme = {default_weight = 0, families = {"hurdles": 0.01, family: 5}}
		theme.merge({moving_platforms = true, timed_traps = true})
		FileAccess.open(generator.theme, FileAccess.WRITE).store_string(JSON.stringify(theme))
		_build(generator.generate(1))
		check(view.layout.beats.any(func(beat): return beat.family == family), family)
		var harm = [view.trap_touched, view.spikes_touched, view.fell_out].map(record)
		check_eq(await _go(_feet(view.layout.exit)), "arrived", family)
		check_eq(harm, [[], [], []], family)


func test_the_ledges_and_jumps_can_be_drawn():
	_build("S.................E\n##.##...........###")
	var start = _feet(view.layout.start)
	check_eq([navigation.get_ledges().size(), navigation.get_ledges(start).size()], [3, 2])
	check_eq(navigation.get_jumps(start).size(), 2)
	check(not navigation.can_reach(start, _feet(view.layout.exit)))
	check_eq(navigation.get_ground_below(Vector2(100, -500)), Vector2(100, 32))
	check_eq(navigation.get_ground_below(Vector2(300, 0)), Vector2.INF)
	agent.debug_draw = true
	check_eq(await _go(Vector2(130, 32)), "arrived")


func test_it_does_not_arrive_where_something_holds_it_up():
	_build("S..........E\n############")
	var crate = _centred(StaticBody2D.new())
	crate.position = Vector2(200, 18)
	crate.scale.y = 10
	add_child(crate)
	var arrivals = record(agent.arrived)
	agent.target_position = _feet(view.layout.exit)
	await ticks(90)
	check_eq(arrivals, [])
	# It jumps over a low one.
	crate.scale.y = 1
	check_eq(await _outcome(), "arrived")
	check(body.position.x > 300)


func test_a_chaser_has_caught_up_when_it_touches_a_solid_target():
	_build("S..........E\n############")
	var target = _centred(CharacterBody2D.new())
	target.position = Vector2(200, 18)
	add_child(target)
	agent.target = target
	check_eq(await _outcome(), "arrived")
	check_near(body.position.x, 180.0, 1.0)


func test_a_door_across_a_route_is_a_failure():
	_build("S..........E\n############")
	await ticks(3)
	agent.follow(navigation.find_route(body.position, _feet(view.layout.exit)))
	var door = _centred(StaticBody2D.new())
	door.position = Vector2(200, 18)
	add_child(door)
	check_contains(await _outcome(), "did not move as the route says")


func test_a_new_goal_over_a_pit_is_not_reached_at_the_old_one():
	_build("S..........E\n########...#")
	agent.target_position = Vector2(200, 32)
	await ticks(10)
	check_contains(await _go(Vector2(304, 0)), "no ground")


func test_setting_the_same_target_in_every_frame_changes_nothing():
	_build(ROOM)
	var target = Marker2D.new()
	add_child(target)
	target.position = _feet(Vector2i(4, 7))
	var arrivals = record(agent.arrived)
	for tick in 90:
		agent.target = target
		await ticks(1)
	check_eq(arrivals.size(), 1)


func test_it_lets_go_when_it_loses_its_navigation_or_is_disabled():
	for property in [["navigation", null], ["process_mode", Node.PROCESS_MODE_DISABLED]]:
		_build("S..........E\n############")
		agent.target_position = _feet(view.layout.exit)
		await ticks(10)
		agent.set(property[0], property[1])
		await ticks(2)
		check_eq(body.velocity.x, 0.0, property[0])


func test_a_change_of_the_level_is_no_failure_and_a_trigger_is_no_hole():
	_build("#.....E...#\n#..====...#\n#S........#\n###########")
	var trigger = _centred(Area2D.new())
	trigger.scale.x = 6
	trigger.position = Vector2(160, 16)
	view.add_child(trigger)
	var geometry = LevelGeometry.from_scene(view)
	agent.navigation = PlatformerNavigation.create(geometry, body.profile)
	check_eq(await _go(Vector2(160, 32)), "arrived")
	check_near(body.position.y, 32.0, 1.0)
	agent.target_position = Vector2(215, 32)
	await ticks(2)
	view.erase_cell(Vector2i(10, 0))
	geometry.refresh()
	check_eq(await _outcome(), "arrived")


func test_a_chaser_keeps_under_a_target_that_it_cannot_reach():
	_build("..........E\n.##########\n" + "...........\n".repeat(4) + "S..........\n###########")
	var target = Marker2D.new()
	add_child(target)
	agent.target = target
	for x in [300, 100]:
		target.position = Vector2(x, 32)
		await until(func(): return absf(body.position.x - x) < 4, 600)


func _build(level, profile = MovementProfile.new(), own_body = null):
	for child in get_children():
		child.free()
	body = own_body if own_body else ProfileBody2D.new()
	if own_body == null:
		body.profile = profile
		body.use_input = false
	agent = PlatformerAgent.new()
	body.add_child(agent)
	view = LevelView.new()
	view.player = body
	add_child(view)
	add_child(body)
	view.show_layout(LevelLayout.from_text(level) if level is String else level)
	navigation = PlatformerNavigation.create(LevelGeometry.from_layout(view.layout, TILE), profile)
	agent.navigation = navigation


func _centred(own_body):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(20, 28)
	own_body.add_child(collider)
	return own_body


func _feet(cell):
	return (Vector2(cell) + Vector2(0.5, 1)) * TILE


func _go(place):
	agent.target_position = place
	return await _outcome()


func _outcome():
	var arrivals = record(agent.arrived)
	var failures = record(agent.failed)
	await until(func(): return arrivals or failures, 6000, "stuck at %s" % body.position)
	return "arrived" if arrivals else failures[0][0] if failures else "stuck"
