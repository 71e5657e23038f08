extends "agent_case.gd"
## An EnemyAgent names what is wrong with its body, and a wrong body is not committed for ever.

const LEVEL = """
	....................
	....................
	.S.........E........
	############........
	....................
	####################
"""


func before_each():
	build(LEVEL)


func test_a_collider_of_another_kind_or_size_is_reported_once():
	var box = RectangleShape2D.new()
	box.size = Vector2(30, 28)
	var sizes = [profile.body_size, box.size]
	expect_error("is a capsule of %s, but its navigation is for a rectangle of" % sizes[0])
	expect_error("is a rectangle of %s, but its navigation is for a rectangle of" % sizes[1])
	_spawn_with(_capsule(profile.body_size))
	_spawn_with(box)
	await ticks(30)
	check(enemies.all(func(it): return it.is_on_floor()))


func test_a_capsule_on_its_side_fits_a_profile_that_has_one():
	var movement = MovementProfile.new()
	movement.body_shape = MovementProfile.BodyShape.CAPSULE
	movement.body_size = Vector2(30, 20)
	build(LEVEL, movement)
	var agent = _spawn_with(_capsule(Vector2(20, 30)), -1.5708)
	check_eq(await finish(agent, Move.CLOSE_IN), Status.SUCCEEDED)


func test_a_body_that_reads_the_players_input_is_reported_once():
	expect_error("use_input")
	var agent = spawn(Vector2i(9, 2), 1)
	agent.get_parent().use_input = true
	await ticks(30)
	check_eq(at(agent).x, feet(Vector2i(9, 2)).x)


func test_a_capsule_that_rests_on_an_edge_is_not_committed_for_ever():
	expect_error("is a capsule")
	var movement = MovementProfile.new()
	movement.body_size = Vector2(50, 36)
	movement.run_speed = 90
	build(LEVEL, movement)
	var agent = _spawn_with(_capsule(Vector2(36, 50)), PI / 2.0)
	agent.get_parent().position += Vector2(2.5 * TILE + 19.0, 4.5)
	agent.perform(Move.CLOSE_IN)
	await ticks(180)
	for _tick in 45:
		check(not agent.is_committed())
		await ticks(1)
	check(at(agent).x > 12 * TILE and at(agent).y < 4 * TILE, "it is still on the edge")


func test_a_body_that_is_held_in_a_jump_is_not_committed_for_ever():
	var agent = spawn(Vector2i(9, 2))
	agent.perform(Move.HOP)
	await agent.get_parent().jumped
	await ticks(5)
	agent.ticks_itself = false
	agent.get_parent().set_physics_process(false)
	var committed = []
	for tick in 200:
		agent.tick(tick / 60.0)
		committed.append(agent.is_committed())
	check(committed[100] and true not in committed.slice(130))
	agent.get_parent().set_physics_process(true)
	agent.ticks_itself = true
	await ticks(5)
	check(agent.is_committed(), "it is in the air, and moves again")


func _capsule(size):
	var capsule = CapsuleShape2D.new()
	capsule.radius = size.x / 2.0
	capsule.height = size.y
	return capsule


func _spawn_with(shape, angle = 0.0):
	var agent = spawn(Vector2i(9, 2))
	var collider = CollisionShape2D.new()
	collider.shape = shape
	collider.rotation = angle
	collider.position.y = -profile.body_size.y / 2.0
	agent.get_parent().add_child(collider)
	return agent
