extends TestCase
## A LevelView generates, paints and fills a level, and reports what its player touches.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const TileBrushes = preload("res://addons/cripta/nodes/level/tile_brushes.gd")
const SMALL = "......\nS.=^.E\n######"

var view


func before_each():
	view = LevelView.new()
	view.generator = LevelGenerator.new()
	view.generator.length = 80
	view.generate_on_ready = false
	add_child(view)


func test_a_bare_view_builds_by_itself_with_tiles_of_the_profiles_size():
	var bare = LevelView.new()
	bare.generator = view.generator
	bare.generator.movement.tile_size = 24
	add_child(bare)
	check_eq(await bare.built, bare.layout)
	check_eq(bare.tile_set.tile_size, Vector2i(24, 24))
	check_eq(TileBrushes.warnings_for(bare.tile_set, BuiltInTiles.BRUSHES), [])
	bare.generator.movement.tile_size = 32
	check(bare.generate())
	check_eq(bare.tile_set.tile_size, Vector2i(32, 32))


func test_only_the_latest_request_is_shown():
	var builds = record(view.built)
	view.generate_async()
	# While the test holds the first job it is not cancelled, so it ends with a level.
	var first_job = view._requests._job
	view.level_seed = 9
	view.generate_async()
	check_eq(view.layout, null)
	await view.built
	if not first_job.is_done:
		await first_job.finished
	check(first_job.layout != null)
	await ticks(5)
	check_eq(builds.map(func(it): return it[0].seed), [9])


func test_a_refusal_gives_its_reason_and_keeps_the_level():
	view.generate()
	var shown = view.layout
	view.generator.length = 2
	expect_error("length")
	check(not view.generate())
	var failures = record(view.failed)
	view.generate_async()
	check_contains(await view.failed, "length")
	check(not view.show_layout(null))
	check_eq(failures.size(), 2)
	check_eq(view.layout, shown)


func test_scenes_get_their_data_and_go_on_a_rebuild():
	view.generator.enemy_density = 4
	view.generator.length = 200
	view.position = Vector2(100, 50)
	view.enemy_scene = _scene("Any")
	view.enemy_scenes_by_level.assign([null, _scene("Second")])
	view.pickup_scene = _scene("Pickup")
	view.exit_scene = _scene("Exit")
	view.generate()
	var nodes = view.get_children()
	var enemies = view.layout.enemies
	check_eq(nodes.size(), enemies.size() + view.layout.pickups.size() + 1)
	check(enemies.any(func(enemy): return enemy.level == 2))
	for index in enemies.size():
		check_eq(nodes[index].get_meta("title"), "Second" if enemies[index].level == 2 else "Any")
		check_eq(nodes[index].data.patrol, enemies[index].patrol)
		check_eq(nodes[index].global_position, view.feet_position(enemies[index].cell))
	check_eq(nodes[-1].global_position, view.exit_position())
	nodes[0].free()
	view.generate()
	await ticks(2)
	check_eq(view.get_child_count(), nodes.size())
	check(not is_instance_valid(nodes[-1]))
	view.clear_level()
	check_eq([view.get_child_count(), view.get_used_cells()], [0, []])


func test_nothing_generated_is_packed():
	view.enemy_scene = _scene("Any")
	view.generate()
	var scene = PackedScene.new()
	scene.pack(view)
	var copy = scene.instantiate()
	check_eq([copy.tile_set, copy.get_used_cells(), copy.get_child_count(true)], [null, [], 0])
	copy.free()


func test_positions_allow_for_the_transform_and_the_edges():
	view.position = Vector2(10, 20)
	view.scale = Vector2(2, 2)
	view.extend_edges = true
	view.show_layout(LevelLayout.from_text(SMALL))
	check_eq(view.bounds(), Rect2(74, 84, 384, 192))
	check_eq(view.start_position(), Vector2(106, 212))
	check_eq(view.cell_at_feet(view.exit_position()), Vector2i(5, 1))
	check_eq(view.get_used_rect(), Rect2i(0, 2, 8, 3))


func test_each_touch_is_told_once_for_a_centred_body():
	var body = CharacterBody2D.new()
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	body.add_child(collider)
	add_child(body)
	view.player = body
	view.show_layout(LevelLayout.from_text(SMALL))
	check_eq(body.position, Vector2(16, 54))
	var events = [view.spikes_touched, view.exit_reached, view.fell_out].map(record)
	var places = {
		Vector2(86, 54): [0, 0, 0],
		Vector2(87, 54): [1, 0, 0],
		Vector2(151, 54): [1, 1, 0],
		Vector2(0, 107): [1, 1, 1],
	}
	for at in places:
		body.position = at
		await ticks(3)
		check_eq(events.map(func(list): return list.size()), places[at], str(at))
	body.free()
	await ticks(2)


func test_floors_crumble_and_traps_burn():
	var layout = LevelLayout.from_text("S...E\n=####")
	layout.crumbles.append({cell = Vector2i(0, 1), width = 1, delay = 10, absence = 200})
	view.player = ProfileBody2D.new()
	add_child(view.player)
	view.show_layout(layout)
	var falls = record(view.fell_out)
	await ticks(9)
	check(view.player.is_on_floor())
	await ticks(60)
	check_eq(falls.size(), 1)
	layout = LevelLayout.from_text("S...E\n#####")
	layout.traps.append({cell = Vector2i(0, 0), width = 1, height = 1, safe = 20, deadly = 20})
	view.show_layout(layout)
	var burns = record(view.trap_touched)
	await ticks(75)
	check_eq(burns.size(), 2)


func test_the_users_tiles_are_mapped_and_warned_about():
	view.tile_set = BuiltInTiles.make(32)
	view.tile_set.set_terrain_name(0, 0, "Rock")
	check_contains(view._get_configuration_warnings(), "No tile is chosen for platform")
	view.solid_terrain = "Rock"
	view.platform_tile = Vector2i(0, 4)
	view.spikes_tile = Vector2i(1, 4)
	check_eq(view._get_configuration_warnings(), [])
	view.show_layout(LevelLayout.from_text(SMALL))
	check_eq(view.get_cell_atlas_coords(Vector2i(3, 1)), Vector2i(1, 4))
	check_eq(view.get_cell_tile_data(Vector2i(0, 2)).terrain, 0)
	view.platform_tile = Vector2i(0, 0)
	view.generator.movement.tile_size = 16
	check_contains(view._get_configuration_warnings(), "one-way")
	check_contains(view._get_configuration_warnings(), "tile_size is 16")
	view.solid_terrain = "Rok"
	expect_error('no terrain named "Rok"')
	check(not view.generate())


func test_a_level_that_is_due_outside_the_tree_waits_for_it():
	remove_child(view)
	view.generate_async()
	var level = await view._requests._job.finished
	await ticks(5)
	check(level != null)
	check_eq(view.layout, null)
	add_child(view)
	var bare = LevelView.new()
	bare.generator = view.generator
	add_child(bare)
	remove_child(bare)
	await ticks(2)
	add_child(bare)
	await ticks(2)
	check(bare.layout != null)
	check_eq(view.layout, level)


func test_a_handler_of_spawned_may_restart_the_same_level():
	view.exit_scene = _scene("Exit")
	view.pickup_scene = _scene("Pickup")
	var level = LevelLayout.from_text(SMALL)
	level.pickups.append({cell = Vector2i(1, 1)})
	var builds = record(view.built)
	view.spawned.connect(view.show_layout.bind(level).unbind(2), CONNECT_ONE_SHOT)
	view.show_layout(level)
	check_eq([view.get_child_count(), builds.size()], [2, 1])


func test_a_duplicate_drops_the_copies_of_what_was_spawned():
	view.exit_scene = _scene("Exit")
	view.player = ProfileBody2D.new()
	view.add_child(view.player, true)
	view.generate()
	var copy = view.duplicate()
	add_child(copy)
	copy.generate()
	check_eq(copy.get_child_count(), 2)
	check_eq(copy.get_child_count(true), view.get_child_count(true))
	check_eq(copy.player.get_parent(), copy)
	check_eq(copy.player.get_child_count(true), 1)


func test_a_child_may_ask_to_be_watched_as_it_gets_ready():
	var late = LevelView.new()
	var body = Node2D.new()
	late.add_child(body)
	body.ready.connect(late.watch.bind(body))
	add_child(late)
	late.show_layout(LevelLayout.from_text(SMALL))
	var exits = record(late.exit_reached)
	body.position = late.exit_position()
	await ticks(3)
	check_eq(exits.size(), 1)


func test_a_child_may_ask_for_a_level_as_it_gets_ready():
	var late = LevelView.new()
	late.generator = view.generator
	late.exit_scene = _scene("Exit")
	late.add_child(Node.new())
	late.get_child(0).ready.connect(late.generate)
	var builds = record(late.built)
	add_child(late)
	await ticks(2)
	check_eq([late.get_child_count(), builds.size()], [2, 1])


func test_settings_for_the_next_level_leave_this_one_alone():
	var level = LevelLayout.from_text(SMALL)
	level.traps.append({cell = Vector2i(0, 1), width = 1, height = 1, safe = 1, deadly = 20})
	view.player = Node2D.new()
	add_child(view.player)
	view.build_machines = false
	view.show_layout(level)
	var before = view.bounds()
	var burns = record(view.trap_touched)
	view.extend_edges = true
	check_eq(view.bounds(), before)
	view.extend_edges = false
	view.build_machines = true
	await ticks(5)
	check_eq(burns, [])


func test_a_rigid_body_starts_at_rest():
	var ball = RigidBody2D.new()
	ball.gravity_scale = 0
	ball.linear_velocity = Vector2(600, 0)
	add_child(ball)
	view.show_layout(LevelLayout.from_text(SMALL))
	await ticks(3)
	view.put_at_start(ball)
	await ticks(3)
	check_near(ball.position, view.start_position(), 0.1)


func test_a_pause_stops_the_clock():
	view.process_mode = PROCESS_MODE_PAUSABLE
	view.show_layout(LevelLayout.from_text(SMALL))
	get_tree().paused = true
	await ticks(3)
	get_tree().paused = false
	check_eq(view.tick, 0)


func test_null_arguments_are_named():
	for method in ["watch", "unwatch", "put_at_start", "limit_camera"]:
		expect_error("LevelView.%s: " % method)
		view.call(method, null)


func _scene(title):
	var script = GDScript.new()
	script.source_code = "extends Node2D\nvar data\nfunc setup(given):\n\tdata = given\n"
	script.reload()
	var node = script.new()
	node.set_meta("title", title)
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene
