extends "scene_case.gd"
## Platforms that move on a loop: their poses and the clock must match what the engine does.

const START = Vector2(100, 50)
const END = Vector2(220, 20)


func test_animations_of_every_kind_are_where_their_poses_say():
	var setups = {
		ping_pong = func(body): animate(body, ".:position", [START, END]),
		linear = func(body): animate(body, ".:position:x", [0.0, 90.0], Animation.LOOP_LINEAR),
		global = func(body): animate(body, ".:global_position", [START, END]),
		turning = func(body): animate(body, ".:rotation_degrees", [0.0, 130.0]),
		faster = func(body): animate(body, ".:position", [START, END]).speed_scale = 2.5,
		backwards =
		func(body): animate(body, ".:position", [START, END, END * 2], 1).speed_scale = -1,
		idle = func(body): animate(body, ".:position", [START, END]).callback_mode_process = 1,
		parent = _animate_parent,
		both = _animate_both,
		path = _put_on_a_path,
	}
	level.transform = Transform2D(0.3, Vector2(1.5, 1.5), 0.0, Vector2(7, 9))
	add_child(level)
	for title in setups:
		var holder = Node2D.new()
		var body = add_box(AnimatableBody2D.new(), "Platform", START, [], holder)
		setups[title].call(body)
		level.add_child(holder)
		await ticks(77)
		var geometry = LevelGeometry.from_scene(level)
		check_eq([geometry.get_tick(), geometry.get_doubts()], [0, []], title)
		var changes = record(geometry.changed)
		check_near(await _largest_error(geometry, body, 140), 0.0, 0.2, title)
		check_eq(changes, [], title)
		holder.free()


func test_a_scene_outside_the_tree_has_the_poses_that_it_will_have():
	var body = add_box(AnimatableBody2D.new(), "Platform", Vector2.ZERO)
	_put_on_a_path(body)
	var before = LevelGeometry.from_scene(level)
	var shapes = range(0, 120, 10).map(before.get_shapes)
	add_child(level)
	var after = LevelGeometry.from_scene(level)
	check_eq(range(0, 120, 10).map(after.get_shapes), shapes)
	await ticks(3)
	check_near(await _largest_error(before, body, 30), 0.0, 0.2)


func test_the_clock_follows_pauses_slow_motion_and_changes_of_speed():
	var body = add_box(AnimatableBody2D.new(), "Platform", START)
	var player = animate(body, ".:position", [START, END])
	add_child(level)
	await ticks(5)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	get_tree().paused = true
	await ticks(20)
	check_eq(geometry.get_tick(), 0)
	get_tree().paused = false
	Engine.time_scale = 0.5
	await ticks(40)
	Engine.time_scale = 1.0
	check_near(geometry.get_tick(), 20, 1)
	await ticks(2)
	check_near(await _largest_error(geometry, body, 130), 0.0, 1.1)
	check_eq(changes, [])
	player.speed_scale = 2
	await ticks(3)
	check_near(await _largest_error(geometry, body, 70), 0.0, 0.6)
	player.pause()
	await ticks(30)
	check_eq(geometry.get_shapes().map(func(it): return it.moves), [false])
	check_near(await _largest_error(geometry, body, 2), 0.0, 0.01)


func test_loops_that_lose_step_with_each_other_are_read_again():
	animate(add_box(AnimatableBody2D.new(), "First", START), ".:position", [-START, -END])
	var body = add_box(AnimatableBody2D.new(), "Second", START)
	var player = animate(body, ".:position", [START, END], Animation.LOOP_PINGPONG, 0.7)
	add_child(level)
	await ticks(2)
	var geometry = LevelGeometry.from_scene(level)
	check_near(await _largest_error(geometry, body, 100), 0.0, 0.2)
	player.seek(0.1)
	await ticks(3)
	check_near(await _largest_error(geometry, body, 100), 0.0, 0.2)


func test_a_moving_hazard_is_where_the_engine_reports_a_touch():
	var saw = add_box(Area2D.new(), "Saw", Vector2.ZERO, ["hazard"])
	animate(saw, ".:position", [Vector2.ZERO, Vector2(300, 0)])
	var hero = add_box(CharacterBody2D.new(), "Player", Vector2(152, 0))
	add_child(level)
	await ticks(2)
	var geometry = LevelGeometry.from_scene(level)
	var seen = []
	var expected = []
	for frame in 100:
		await ticks(1)
		# The engine has tested the place where the hero was two frames ago.
		var saw_then = geometry.get_shapes(geometry.get_tick() - 1)[0]
		expected.append(distance_to(saw_then, hero.position) < BOX.x / 2)
		seen.append(saw.overlaps_body(hero))
	check(true in seen)
	check_eq(seen, expected)


func test_the_machines_of_a_view_are_where_their_poses_say():
	var layout = LevelLayout.from_text("S......E\n##....##")
	layout.movers = [
		{from = Vector2i(2, 1), to = Vector2i(4, 0), width = 2, dwell = 5, travel = 30}
	]
	layout.traps = [{cell = Vector2i(6, 0), width = 1, height = 1, safe = 20, deadly = 10}]
	var view = add(LevelView.new(), "View", {position = START, scale = Vector2(2, 2)})
	add_child(level)
	view.show_layout(layout)
	await ticks(17)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	var body = view.find_children("*", "StaticBody2D", true, false)[0]
	var trap = view.feet_position(Vector2i(6, 0)) + Vector2.UP
	for frame in 80:
		await get_tree().process_frame
		var tick = geometry.get_tick()
		check_eq(tick, view.tick)
		var platform = geometry.get_shapes(tick).filter(func(it): return it.kind == "one_way")
		check_near(platform[0].points[0], body.global_position, 0.01)
		check_eq(kinds_at(geometry, trap, tick) == ["hazard"], layout.is_trap_deadly(0, tick))
	check_eq([changes, geometry.get_doubts()], [[], []])


func test_an_animation_that_is_not_understood_puts_its_whole_path_in_doubt():
	var setups = {
		"does not loop": func(body): animate(body, ".:position", [START, END], Animation.LOOP_NONE),
		"Autoplay": func(body): animate(body, ".:position", [START, END]).autoplay = "",
		"sync_to_physics": func(body): animate(body, "..:position", [Vector2.ZERO, END - START]),
		"Animate the body":
		func(body): animate(body, "Shape:position", [Vector2.ZERO, END - START]),
		"its size": func(body): animate(body, ".:scale", [Vector2.ONE, Vector2(7, 7)]),
		"Make it an AnimatableBody2D": func(body): animate(body, ".:position", [START, END]),
	}
	for words in setups:
		var holder = add(Node2D.new(), "Holder")
		var type = StaticBody2D if words.begins_with("Make") else AnimatableBody2D
		setups[words].call(add_box(type.new(), "Lift", START, [], holder))
		var geometry = LevelGeometry.from_scene(level)
		check_contains(geometry.get_doubts(), words)
		check_contains(geometry.get_doubts(), '"Holder/Lift"')
		var found = [START, END, END * 3].map(func(it): return kinds_at(geometry, it))
		check_eq(found, [["unknown"], ["unknown"], []], words)
		holder.free()


func test_a_shape_that_an_animation_switches_is_in_doubt_even_while_it_is_off():
	var gate = add_box(StaticBody2D.new(), "Gate", START)
	animate(gate, "Shape:disabled", [true, false], Animation.LOOP_LINEAR, 0.2)
	var coin = add_box(Area2D.new(), "Fire", END, ["hazard"])
	animate(coin, ".:monitoring", [true, true])
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	for frame in 15:
		await ticks(1)
		check_eq([kinds_at(geometry, START), kinds_at(geometry, END)], [["unknown"], ["hazard"]])
	check_contains(geometry.get_doubts(), 'changes "disabled"')


func _animate_parent(body):
	body.sync_to_physics = false
	animate(body, "..:rotation", [0.0, 1.0])


func _animate_both(body):
	_animate_parent(body)
	animate(body, ".:position", [START, END], Animation.LOOP_PINGPONG, 0.75)


func _put_on_a_path(body):
	var path = add(
		Path2D.new(), "Path", {curve = Curve2D.new(), position = START}, body.get_parent()
	)
	path.curve.add_point(Vector2.ZERO, Vector2.ZERO, Vector2(0, 60))
	path.curve.add_point(END)
	var follower = add(PathFollow2D.new(), "Follower", {v_offset = 5}, path)
	var settings = {remote_path = "../../../Platform", update_rotation = false}
	add(RemoteTransform2D.new(), "Remote", settings, follower)
	animate(follower, ".:progress_ratio", [0.0, 1.0])


## Compares the last shape with where a body that moves in each frame would meet the platform.
func _largest_error(geometry, body, frames):
	var largest = 0.0
	for frame in frames:
		await ticks(1)
		var real = PhysicsServer2D.body_get_state(
			body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM
		)
		var corners = Array(geometry.get_shapes(geometry.get_tick() + 1)[-1].points)
		for corner in [real * (BOX / 2), real * (-BOX / 2)]:
			largest = maxf(largest, corners.map(corner.distance_to).min())
	return largest
