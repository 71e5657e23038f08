extends "dungeon_case.gd"
## Tests how a DungeonView paints, spawns, upgrades, respawns, limits its camera and restores.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const WINGS = {wings = {air_jumps = 1}}
const ROOM = """
	########....########
	#..................#
	#......======......#
	#..................#
	#......======......#
	....................
	.......======.......
	....................
	####################
"""


func test_the_rooms_have_the_tiles_of_the_dungeon_painted_whole():
	make_view(make_generator())
	var events = [record(view.built), record(view.room_entered)]
	view.generate_async()
	await view.room_entered
	check_eq(events, [[[view.layout]], [[0, true]]])
	check_eq(body.global_position, view.start_position())
	var whole = TileMapLayer.new()
	whole.tile_set = view.tile_set
	add_child(whole)
	view.layout.to_level(_all_keys()).paint(whole, BuiltInTiles.BRUSHES)
	var inner = Rect2i(0, 0, view.layout.width, view.layout.height).grow(-1)
	var wrong = whole.get_used_cells().filter(
		func(it):
			var is_in_room = inner.has_point(it) and view.layout.room_at(it) >= 0
			return is_in_room and whole.get_cell_atlas_coords(it) != view.get_cell_atlas_coords(it)
	)
	check_eq(wrong, [])


func test_a_large_dungeon_is_painted_and_spawned_only_near_the_player():
	make_view(make_generator({room_count = 60}))
	view.enemy_scene = scene_with()
	view.generate()
	var rooms = view.layout.rooms
	var is_painted = func(room): return view.get_cell_source_id(room.rect.position) >= 0
	check(rooms.filter(is_painted).size() < 30)
	var far = view.layout.room_at(view.layout.exit)
	body.teleport(view.feet_position(view.layout.doors.back().spots[1]))
	var place = body.position
	await ticks(10)
	check(body.is_on_floor())
	check_near(body.position, place, 1.0)
	await travel(far)
	check(is_painted.call(rooms[far]))
	for enemy in spawned_of("enemy"):
		var pairs = [Vector2i(far, enemy.data.room), Vector2i(enemy.data.room, far)]
		check(enemy.data.room == far or view.layout.doors.any(func(it): return it.rooms in pairs))
	view.paint_all_rooms()
	check(rooms.all(is_painted))


func test_a_freed_enemy_stays_gone_and_one_that_was_left_behind_comes_back():
	make_view(make_generator({enemy_density = 4.0}))
	view.enemy_scene = scene_with()
	view.spawn_distance = 0
	view.generate()
	var rooms = view.layout.enemies.map(func(it): return it.room)
	var room = rooms.filter(func(it): return rooms.count(it) >= 2)[0]
	var cleared = record(view.room_cleared)
	await travel(room)
	view.enemies_in(room)[0].queue_free()
	await travel(0)
	check_eq(view.enemies_in(room), [])
	await travel(room)
	check_eq([view.enemies_in(room).size(), cleared], [rooms.count(room) - 1, []])
	for enemy in view.enemies_in(room):
		enemy.free()
	await ticks(2)
	check_eq(cleared, [[room]])
	view.state.bring_back("enemy")
	await travel(0)
	await travel(room)
	check_eq(view.enemies_in(room).size(), rooms.count(room))


func test_an_upgrade_changes_a_copy_of_the_bodys_own_profile_until_the_next_dungeon():
	make_view(make_generator({upgrades = WINGS}))
	var own = MovementProfile.new()
	own.run_speed = 310
	body.profile = own
	view.generate()
	var movements = record(view.movement_changed)
	view.state.collect("red")
	view.state.collect("wings")
	check_eq([body.profile.air_jumps, body.profile.run_speed, own.air_jumps], [1, 310.0, 0])
	view.generate()
	check_eq(body.profile, own)
	check_eq(movements.map(func(it): return it[0].air_jumps), [1, 0])


func test_spikes_lead_back_to_the_door_unless_the_handler_moves_the_body():
	var has_spikes = func(door, it):
		return is_in_wall(door, it) and not door.key and _spikes_in(it, door.rooms.y)
	var found = find_door(make_generator({difficulty = 1.0}), has_spikes)
	var door = found[0].doors[found[1]]
	make_view()
	view.show_layout(found[0])
	var spikes = view.feet_position(_spikes_in(found[0], door.rooms.y)[0])
	await stand_at(found[1], 0)
	await run_through(found[1], 0)
	body.teleport(spikes)
	await ticks(3)
	check_near(body.position, view.feet_position(door.spots[1]), 1.0)
	view.spikes_touched.connect(view.put_at_start)
	body.teleport(spikes)
	await ticks(3)
	check_near(body.position, view.start_position(), 1.0)


func test_the_geometry_knows_spikes_whose_tile_says_nothing():
	var generator = make_generator({difficulty = 1.0})
	var found = find_door(generator, func(door, it): return _spikes_in(it, door.rooms.y).size() > 0)
	make_view()
	view.tile_set = BuiltInTiles.make(32)
	view.platform_tile = BuiltInTiles.BRUSHES["="]
	view.spikes_tile = BuiltInTiles.BRUSHES["E"]
	view.show_layout(found[0])
	var cell = _spikes_in(found[0], found[0].doors[found[1]].rooms.y)[0]
	var point = view.feet_position(cell) + Vector2.UP * 16
	var shapes = LevelGeometry.from_scene(view).get_shapes()
	var hits = shapes.filter(func(it): return Geometry2D.is_point_in_polygon(point, it.points))
	check_eq(hits.map(func(it): return it.kind), ["hazard"])


func test_the_camera_stays_in_the_room_or_centres_it_in_a_moved_and_scaled_view():
	make_view(make_generator())
	view.position = Vector2(-700, 333)
	view.scale = Vector2(2, 2)
	view.camera = Camera2D.new()
	body.add_child(view.camera)
	view.generate()
	# The window differs between projects, so the zoom comes from the width to show.
	for width in [240.0, 20_000.0]:
		var zoom = view.get_viewport_rect().size.x / width
		view.camera.zoom = Vector2(zoom, zoom)
		var size = view.get_viewport_rect().size / zoom
		for door in 3:
			await stand_at(door, 1)
			await ticks(22)
			var room = view.room_bounds(view.layout.doors[door].rooms.y)
			var middle = view.camera.get_screen_center_position()
			if width < room.size.x:
				check(room.grow(1).encloses(Rect2(middle - size / 2, size)))
			else:
				check_near(middle, room.get_center(), 1.5)


func test_a_saved_game_goes_on_where_it_was():
	make_view(make_generator({upgrades = WINGS}))
	view.level_seed = 5
	view.generate()
	var pickup = view.layout.pickups[0]
	var taken = record(view.pickup_collected)
	body.teleport(view.feet_position(pickup.cell))
	await ticks(2)
	view.state.collect("wings")
	await stand_at(0, 0)
	await stand_at(0, 1)
	var saved = JSON.parse_string(JSON.stringify(view.state.to_dict()))
	var expected = [view.state.to_dict(), view.feet_position(view.state.respawn_cell())]
	view.free()
	body.free()
	make_view(make_generator({upgrades = WINGS}))
	view.item_scene = scene_with()
	check_contains(view.restore(saved.merged({room = 99}, true)), "99")
	check_eq([view.layout, view.level_seed], [null, 0])
	check_eq(view.restore(saved), [])
	check_eq([view.state.to_dict(), body.position], expected)
	check_eq(
		[body.profile.air_jumps, spawned_of("item").map(func(it): return it.data.id)], [1, ["red"]]
	)
	check([0] in taken and view.state.is_used_up("pickup", 0))
	view.state.from_dict(DungeonState.new(view.layout).to_dict())
	check_eq(
		[body.position, body.profile, spawned_of("item").size()], [view.start_position(), null, 2]
	)
	view.generator.room_count += 1
	check_contains(view.restore(saved), "other settings")
	check_eq([view.state.held, body.position], [["wings"], view.start_position()])


func test_a_scene_template_collides_as_the_layout_says_and_is_not_painted_over():
	var template = DungeonTemplate.new()
	template.scene = _room_scene()
	var generator = make_generator({templates = [template], screen_size = Vector2i(24, 14)})
	var found = find_door(generator, func(door, it): return "scene" in it.rooms[door.rooms.y])
	make_view(generator)
	view.position = Vector2(50, -70)
	view.show_layout(found[0])
	_all_keys().filter(func(id): return id != "").map(view.state.collect)
	await ticks(2)
	var level = view.layout.to_level(view.state.held)
	for room in view.layout.rooms.filter(func(it): return "scene" in it):
		var wrong = []
		for y in range(room.rect.position.y, room.rect.end.y):
			for x in range(room.rect.position.x, room.rect.end.x):
				var cell = Vector2i(x, y)
				var symbol = level.symbol_at(cell)
				var is_own = room.scene_rect.has_point(cell)
				var at = cell - room.scene_rect.position
				is_own = (
					is_own
					and (
						room.scene_rect.grow(-1).has_point(cell) or _room_rows()[at.y][at.x] == "#"
					)
				)
				var is_painted = view.get_cell_source_id(cell) >= 0
				if (
					is_solid(cell) != (symbol == "#")
					or is_painted != (symbol == "E" or (symbol in "#=" and not is_own))
				):
					wrong.append(at)
		check_eq(wrong, [])


func test_a_handler_may_replace_or_clear_the_dungeon():
	make_view(make_generator({room_count = 4}))
	view.item_scene = scene_with()
	var first = view.generator.generate(1)
	var second = view.generator.generate(2)
	for event in ["spawned", "built", "room_entered", "item_collected", "door_opened"]:
		for action in [view.show_layout.bind(second), view.clear_level]:
			view.connect(event, func(..._arguments): action.call(), CONNECT_ONE_SHOT)
			view.show_layout(first)
			if view.layout == first:
				body.teleport(view.feet_position(first.items[0].cell))
			await ticks(2)
			var is_cleared = action.get_method() == &"clear_level"
			check_eq(view.layout, null if is_cleared else second, event)
			check_eq(spawned_of("item").size(), 0 if is_cleared else 1, event)
			check_eq(view.get_used_cells().is_empty(), is_cleared, event)


func test_a_handler_of_an_area_may_collect_an_upgrade_and_travel():
	make_view(make_generator({upgrades = WINGS, enemy_density = 3.0}))
	var enemy = ProfileBody2D.new()
	enemy.use_input = false
	view.enemy_scene = PackedScene.new()
	view.enemy_scene.pack(enemy)
	enemy.free()
	view.spawn_distance = 0
	body.profile = MovementProfile.new()
	body.profile.body_shape = MovementProfile.BodyShape.CAPSULE
	view.generate()
	var room = view.layout.enemies[0].room
	var portal = Area2D.new()
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	portal.add_child(collider)
	portal.position = view.start_position() + Vector2.UP * 16
	portal.body_entered.connect(
		func(it):
			if it == body:
				view.state.collect("wings")
				view.put_in_room(body, room)
	)
	add_child(portal)
	await until(func(): return view.state.room == room)
	check_eq([body.profile.air_jumps, view.enemies_in(room).is_empty()], [1, false])


func test_a_refused_dungeon_leaves_the_last_one():
	make_view(make_generator({room_count = 4}))
	view.generate()
	var shown = view.layout
	var failures = record(view.failed)
	var edited = view.generator.generate(1)
	edited.doors[0].rooms = Vector2i(0, 99)
	view.generator.room_count = 0
	check_eq(
		[view.generate(), view.show_layout(null), view.show_layout(edited)], [false, false, false]
	)
	check_eq(view.layout, shown)
	for index in 3:
		check_contains(failures[index], ["room_count", "null or empty", "doors[0]"][index])


func test_the_warnings_name_a_dash_without_a_button():
	make_view(make_generator({upgrades = {boots = {dash_speed = 900}}}))
	body.use_input = true
	check_contains(view._get_configuration_warnings(), "Dash Action")
	body.dash_action = &"ui_select"
	check_eq(view._get_configuration_warnings(), [])


func _all_keys():
	return view.layout.doors.map(func(door): return door.key)


func _spikes_in(layout, room):
	var rect = layout.rooms[room].rect
	var rows = layout.text.split("\n")
	var cells = []
	for y in range(rect.position.y, rect.end.y):
		var x = rows[y].substr(rect.position.x, rect.size.x).find("^")
		if x >= 0:
			cells.append(Vector2i(rect.position.x + x, y))
	return cells


func _room_rows():
	return ROOM.dedent().strip_edges().split("\n")


## Returns ROOM as a scene whose tiles do not begin at its origin.
func _room_scene():
	var root = Node2D.new()
	root.position = Vector2(7, 9)
	var layer = TileMapLayer.new()
	layer.tile_set = BuiltInTiles.make(32)
	layer.position = Vector2(-96, 40)
	var text = "\n".join(_room_rows()) + "\nSE" + ".".repeat(18)
	LevelLayout.from_text(text).paint(layer, BuiltInTiles.brushes(false))
	root.add_child(layer)
	layer.owner = root
	for cell in [Vector2(0, 6), Vector2(19, 6), Vector2(9, 0)]:
		var marker = Marker2D.new()
		marker.position = layer.position + cell * 32 + Vector2(16, 16)
		marker.add_to_group("dungeon_door", true)
		root.add_child(marker)
		marker.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene
