extends TestCase
## A ProfileBody2D climbs, jumps off walls, drops and dashes as its profile says.

var body


func before_each():
	body = ProfileBody2D.new()
	body.use_input = false
	body.profile = MovementProfile.new()
	_add_box(StaticBody2D.new(), Rect2(-500, 0, 1000, 50))
	add_child(body)
	await ticks(3)


func test_it_climbs_an_area_onto_a_platform_and_down_again():
	_add_box(Area2D.new(), Rect2(-16, -96, 32, 96)).get_parent().add_to_group("ladder")
	await _climb_up_and_down()


func test_it_climbs_tiles_that_say_so_in_either_way():
	for data in [["ladder", true], ["symbol", "H"]]:
		var layer = _tile_ladder(data[0], data[1])
		await _climb_up_and_down()
		layer.free()
		await _hold(5, {held_vertical = -1})
		check(not body.is_climbing(), "the ladder is gone")
		body.profile.climb_speed = 0


func test_a_ladder_in_another_world_is_not_climbed():
	var viewport = SubViewport.new()
	add_child(viewport)
	_tile_ladder("ladder", true).reparent(viewport)
	body.profile.climb_speed = 60
	await _hold(10, {held_vertical = -1})
	check(body.is_on_floor())


func test_it_slides_down_a_wall_and_jumps_off_it():
	body.profile.wall_slide_speed = 30
	body.profile.wall_jump_speed = Vector2(240, 300)
	_add_box(StaticBody2D.new(), Rect2(20, -500, 50, 500))
	body.teleport(Vector2(0, -300))
	await _hold(20, {held_direction = 1})
	check_eq(body.velocity, Vector2(0, 30))
	await _hold(1, {held_direction = 1, held_jump = true})
	check_eq(body.velocity, Vector2(-240, -300))
	await _hold(5, {held_direction = 1})
	check_near(body.position.x, 10 - 24, 0.1, "the direction is ignored for six ticks")
	await _hold(1, {held_direction = 1})
	check_eq(body.velocity.x, 300.0)


func test_down_and_jump_drop_through_a_platform_but_jump_on_solid_ground():
	body.profile.drops_through_platforms = true
	var platform = _add_box(StaticBody2D.new(), Rect2(-50, -64, 100, 8))
	platform.one_way_collision = true
	for margin in [1, 4]:
		platform.one_way_collision_margin = margin
		body.teleport(Vector2(0, -64))
		await _hold(5, {})
		await _hold(40, {held_vertical = 1, held_jump = true})
		check_near(body.position.y, 0, 0.1)
	await _hold(1, {})
	await _hold(1, {held_vertical = 1, held_jump = true})
	check_eq(body.velocity.y, -400.0)


func test_a_diagonal_dash_ends_with_no_vertical_speed():
	body.profile.dash_speed = 600
	body.profile.dash_in_eight_directions = true
	await _hold(9, {held_direction = -1, held_vertical = -1, held_dash = true})
	check_near(body.position, Vector2(-1, -1).normalized() * 90, 0.2)
	await _hold(1, {})
	check_near(body.velocity.y, 980 / 60.0, 0.001)


func test_its_shape_follows_the_profile():
	body.profile.body_shape = MovementProfile.BodyShape.CAPSULE
	for size in [Vector2(20, 28), Vector2(28, 20), Vector2(20, 20)]:
		body.profile.body_size = size
		await ticks(2)
		var collider = body.get_child(0, true)
		check(
			(
				collider.shape is CircleShape2D
				if size.x == size.y
				else collider.shape is CapsuleShape2D
			)
		)
		var rect = collider.transform * collider.shape.get_rect()
		check(rect.is_equal_approx(Rect2(size * Vector2(-0.5, -1), size)), str(rect))


func test_floor_settings_come_from_the_profile_unless_it_has_the_default():
	body.floor_snap_length = 6
	body.floor_max_angle = 1
	body.profile.floor_constant_speed = true
	body.profile.platform_on_leave = MovementProfile.PlatformOnLeave.DO_NOTHING
	await ticks(2)
	check_eq([body.floor_snap_length, body.floor_max_angle], [6.0, 1.0])
	check(body.floor_constant_speed)
	check_eq(body.platform_on_leave, CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING)


func test_a_jump_that_is_set_by_height_and_time_has_them():
	body.profile.apex_speed = 40
	body.profile.jump_hold_time = 0.1
	body.profile.jump_height = 100
	body.profile.jump_time = 0.5
	var heights = []
	for tick in 60:
		await _hold(1, {held_jump = true})
		heights.append(-body.position.y)
	check_near(heights.max(), 100, 0.1)
	check_near(heights.find(heights.max()) + 1, 30, 1.5)
	expect_error("jump_time must be")
	check(not body.profile.fit_jump(100, 0.05))
	check_near(body.profile.jump_height, 100, 0.001)


func _climb_up_and_down():
	var platform = _add_box(StaticBody2D.new(), Rect2(-16, -96, 32, 8))
	platform.one_way_collision = true
	await _hold(10, {held_vertical = -1})
	check(body.is_on_floor(), "it cannot climb yet")
	body.profile.climb_speed = 120
	await _hold(20, {held_vertical = -1})
	await _hold(10, {})
	check(body.is_climbing())
	check_near(body.position.y, -40, 0.1)
	await _hold(60, {held_vertical = -1})
	check(body.is_on_floor() and not body.is_climbing())
	check_near(body.position.y, -96, 0.1)
	await _hold(10, {held_vertical = 1})
	check_near(body.position.y, -96 + 2 + 20, 0.1)
	await _hold(50, {held_vertical = 1})
	check(body.is_on_floor() and not body.is_climbing())
	platform.get_parent().free()


func _hold(count, inputs):
	var released = {held_direction = 0, held_vertical = 0, held_jump = false, held_dash = false}
	for key in released:
		body.set(key, inputs.get(key, released[key]))
	await ticks(count)


func _add_box(object, rect):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = rect.size
	collider.position = rect.get_center()
	object.add_child(collider)
	add_child(object)
	return collider


func _tile_ladder(key, value):
	var layer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_custom_data_layer()
	layer.tile_set.set_custom_data_layer_name(0, key)
	layer.tile_set.set_custom_data_layer_type(0, typeof(value))
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	layer.tile_set.add_source(atlas)
	atlas.create_tile(Vector2i.ZERO)
	atlas.get_tile_data(Vector2i.ZERO, 0).set_custom_data(key, value)
	for row in 3:
		layer.set_cell(Vector2i(0, row), 0, Vector2i.ZERO)
	layer.transform = Transform2D(0, Vector2(2, 2), 0, Vector2(-16, -96))
	add_child(layer)
	return layer
