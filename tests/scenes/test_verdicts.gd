extends "scene_case.gd"
## Verdicts on whole scenes. Each yes is played by a real body.

const FROM = Vector2(48, 128)
const TO = Vector2(560, 128)
const WALL = Vector2(300, 64)
const ROOM = "#.................#\n"
const SKY = """S.................E
...................
...................
...................
"""
const ROOF = "###################\n"

var navigation
var profile = MovementProfile.new()


func test_a_wall_on_a_second_layer_blocks_until_a_tile_breaks():
	_add_room(ROOF)
	var wall = add_tiles("S........#E\n" + ".........#.\n".repeat(3), "Wall")
	await _enter()
	check_eq(_verdict(), "no")
	wall.erase_cell(Vector2i(9, 3))
	wall.erase_cell(Vector2i(9, 2))
	await _check_yes()


func test_a_door_blocks_until_it_opens():
	_add_room(ROOF)
	var door = _add_wall(StaticBody2D.new())
	await _enter()
	check_eq(_verdict(), "no")
	door.get_node("Shape").disabled = true
	await _check_yes()


func test_an_area_across_the_way_is_a_doubt_until_it_is_in_a_group():
	_add_room(ROOF)
	var area = _add_wall(Area2D.new())
	await _enter()
	check_eq(_verdict(), "unknown")
	check_contains(navigation.check(FROM, TO).doubts, '"Wall" might be a hazard')
	area.add_to_group("hazard")
	check_eq(_verdict(), "no")
	area.add_to_group("harmless")
	await _check_yes()


func test_nothing_that_might_move_away_proves_a_no():
	_add_room(ROOF)
	await _enter()
	var script = "func _physics_process(_delta): pass"
	var lava = with_script(Area2D.new(), script)
	lava.add_to_group("hazard")
	for thing in [RigidBody2D.new(), with_script(StaticBody2D.new(), script), lava]:
		_add_wall(thing)
		check_eq([_verdict(), navigation.find_route(FROM, TO)], ["unknown", []], thing.get_class())
		check_contains(navigation.check(FROM, TO).doubts, '"Wall"')
		thing.add_to_group("still")
		check_eq(_verdict(), "no", thing.get_class())
		thing.free()


func test_an_animated_platform_carries_a_body_over_a_gap():
	_add_room("###.............###\n")
	await _enter()
	check_eq(_verdict(), "no")
	var ferry = add_box(AnimatableBody2D.new(), "Ferry", Vector2(130, 138))
	animate(ferry, ".:position:x", [130.0, 130.0, 480.0, 480.0], Animation.LOOP_PINGPONG, 3.0)
	await ticks(50)
	await _check_yes()


func test_a_lift_is_left_while_it_is_still_rising():
	add_tiles(SKY + "....###############\n".repeat(12))
	var lift = add_box(AnimatableBody2D.new(), "Lift", Vector2(108, 500))
	animate(lift, ".:position:y", [500.0, 500.0, 138.0, 138.0], Animation.LOOP_PINGPONG, 9.0)
	await _enter()
	await _check_yes(Vector2(108, 490))


func test_a_round_body_steps_off_a_platform_onto_a_corner():
	profile.body_shape = MovementProfile.BodyShape.CAPSULE
	profile.body_size = Vector2(10, 10)
	profile.run_speed = 130
	profile.jump_speed = 300
	add_tiles(SKY + "............#######")
	var ferry = add_box(AnimatableBody2D.new(), "Ferry", Vector2(274, 132))
	ferry.get_node("Shape").shape.size = Vector2(32, 8)
	ferry.get_node("Shape").one_way_collision = true
	animate(ferry, ".:position:x", [274.0, 366.0], Animation.LOOP_PINGPONG, 1.5)
	await ticks(1)
	await _enter()
	await _check_yes(Vector2(274, 128))


func test_a_turning_wheel_is_a_step_across_a_gap():
	var slow = {
		run_speed = 200, jump_speed = 200, gravity = 500, acceleration = 600, deceleration = 1300
	}
	for key in slow:
		profile.set(key, slow[key])
	profile.body_size = Vector2(14, 14)
	add_tiles(SKY + "####.......########")
	await _enter()
	check_eq(_verdict(), "no")
	var wheel = add_box(AnimatableBody2D.new(), "Wheel", Vector2(240, 128))
	wheel.get_node("Shape").shape = CircleShape2D.new()
	wheel.get_node("Shape").shape.radius = 32
	animate(wheel, ".:rotation", [-1.5, 1.5], Animation.LOOP_PINGPONG, 8.0)
	await ticks(5)
	await _check_yes()


func _add_room(ground):
	add_tiles(ROOF + ROOM + ROOM + "#S...............E#\n" + ground)


func _add_wall(object):
	add_box(object, "Wall", WALL).get_node("Shape").shape.size = Vector2(20, 128)
	return object


func _enter():
	add_child(level)
	await ticks(1)
	navigation = PlatformerNavigation.create(LevelGeometry.from_scene(level), profile)


func _verdict():
	return navigation.check(FROM, TO).verdict


func _check_yes(from = FROM):
	check_eq(navigation.check(from, TO).verdict, "yes")
	var body = add(
		ProfileBody2D.new(), "Hero", {position = from, use_input = false, profile = profile}
	)
	var agent = add(PlatformerAgent.new(), "Agent", {navigation = navigation}, body)
	agent.target_position = TO
	var arrivals = record(agent.arrived)
	await until(func(): return not arrivals.is_empty(), 1200)
	check_near(body.position, TO, 8.0)
