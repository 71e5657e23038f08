extends "scene_case.gd"
## What groups, custom data and scripts mean to LevelGeometry.from_scene.

const PROCESS = "func _physics_process(_delta): pass"


func test_groups_say_what_an_area_or_a_body_does():
	var cases = [
		[Area2D, ["hazard"], {collision_mask = 0}, ["hazard"]],
		[Area2D, ["ladder"], {}, ["ladder"]],
		[Area2D, ["harmless"], {}, []],
		[Area2D, [], {collision_mask = 8}, ["possible_hazard"]],
		[Area2D, [], {collision_mask = 0}, []],
		[Area2D, [], {monitoring = false}, []],
		[Area2D, [], {gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE}, ["unknown"]],
		[StaticBody2D, ["harmless"], {}, []],
		[StaticBody2D, ["hazard"], {}, ["hazard"]],
		[StaticBody2D, [], {constant_linear_velocity = Vector2.RIGHT}, ["solid", "unknown"]],
		[CharacterBody2D, [], {}, ["solid"]],
		[RigidBody2D, [], {}, ["roaming", "solid"]],
		[RigidBody2D, [], {freeze = true}, ["solid"]],
		[RigidBody2D, [], {collision_layer = 2}, []],
	]
	for case in cases:
		var object = add_box(case[0].new(), "Thing", Vector2.ZERO, case[1])
		for key in case[2]:
			object.set(key, case[2][key])
		var geometry = LevelGeometry.from_scene(level)
		check_eq(kinds_at(geometry, Vector2.ZERO), case[3], str(case))
		for shape in geometry.get_shapes().filter(func(it): return "doubt" in it):
			check(shape.doubt.begins_with('"Thing" '), shape.doubt)
		object.free()


func test_custom_data_says_what_a_tile_does():
	var tiles = add_tiles("S^H=#/E")
	var kinds = func(x, y = 4):
		return kinds_at(LevelGeometry.from_scene(level), Vector2(x * 32 + 4, y))
	check_eq(range(1, 6).map(kinds), [["hazard"], ["ladder"], ["one_way"], ["solid"], []])
	for title in ["hazard", "harmless", "symbol"]:
		var index = tiles.tile_set.get_custom_data_layers_count()
		tiles.tile_set.add_custom_data_layer()
		tiles.tile_set.set_custom_data_layer_name(index, title)
		tiles.tile_set.set_custom_data_layer_type(
			index, TYPE_STRING if title == "symbol" else TYPE_BOOL
		)
	tiles.get_cell_tile_data(Vector2i(1, 0)).set_custom_data("harmless", true)
	tiles.get_cell_tile_data(Vector2i(2, 0)).set_custom_data("symbol", "#")
	tiles.get_cell_tile_data(Vector2i(3, 0)).set_custom_data("hazard", true)
	tiles.get_cell_tile_data(Vector2i(4, 0)).set_custom_data("hazard", true)
	tiles.get_cell_tile_data(Vector2i(5, 0)).set_custom_data("symbol", "?")
	check_eq(
		range(1, 6).map(kinds),
		[[], ["solid"], ["hazard", "possible_hazard"], ["hazard"], ["unknown"]]
	)
	check_eq(kinds.call(3, 20), ["possible_hazard"])
	check_contains(
		LevelGeometry.from_scene(level).get_doubts(), '"Tiles" has a tile, as in cell (5, 0)'
	)
	tiles.collision_enabled = false
	check_eq([kinds.call(2), kinds.call(4)], [[], ["hazard"]])


func test_a_whole_layer_can_be_a_hazard_or_be_ignored():
	var tiles = add_tiles("S#E")
	for case in [["hazard", ["hazard"]], ["harmless", []]]:
		tiles.add_to_group(case[0])
		check_eq(kinds_at(LevelGeometry.from_scene(level), Vector2(48, 16)), case[1])


func test_a_tile_with_a_velocity_is_in_doubt():
	add_tiles("S#E").get_cell_tile_data(Vector2i(1, 0)).set_constant_linear_velocity(
		0, Vector2.LEFT
	)
	check_eq(kinds_at(LevelGeometry.from_scene(level), Vector2(48, 16)), ["solid", "unknown"])


func test_scene_tiles_are_read_outside_the_tree_and_as_soon_as_they_are_painted():
	var block = add_box(StaticBody2D.new(), "Block", Vector2(0, 100))
	block.get_node("Shape").owner = block
	var scene = PackedScene.new()
	scene.pack(block)
	block.free()
	var tiles = add_tiles("S.E")
	var source = TileSetScenesCollectionSource.new()
	var id = source.create_scene_tile(scene)
	tiles.tile_set.add_source(source, 7)
	tiles.position.x = 1000
	tiles.set_cell(Vector2i(1, 0), 7, Vector2i.ZERO, id)
	var outside = LevelGeometry.from_scene(level).get_shapes()
	check_eq(outside.map(func(it): return it.points[0]), [Vector2(1048, 116) - BOX / 2])
	add_child(level)
	check_eq(LevelGeometry.from_scene(level).get_shapes(), outside)


func test_characters_and_their_areas_are_not_a_part_of_the_level():
	var bodies = [
		add_box(CharacterBody2D.new(), "A", Vector2.ZERO, ["player"]),
		add_box(CharacterBody2D.new(), "Player2", Vector2.ZERO),
		add_box(
			with_script(CharacterBody2D.new(), "func f(): Input.is_anything_pressed()"),
			"B",
			Vector2.ZERO
		),
		add_box(ProfileBody2D.new(), "C", Vector2.ZERO),
		add_box(with_script(CharacterBody2D.new(), PROCESS), "D", Vector2.ZERO),
	]
	add(PlatformerAgent.new(), "Agent", {}, bodies[-1])
	for body in bodies:
		add_box(Area2D.new(), "Sword", Vector2.ZERO, [], body)
	check_eq(LevelGeometry.from_scene(level).get_shapes(), [])
	check_eq(LevelGeometry.find_player(level), bodies[0])
	add_box(with_script(CharacterBody2D.new(), PROCESS), "Enemy", Vector2.ZERO)
	check_eq(kinds_at(LevelGeometry.from_scene(level), Vector2.ZERO), ["roaming"])


func test_a_known_character_decides_which_areas_and_bodies_matter():
	var hero = add_box(CharacterBody2D.new(), "Hero", Vector2.ZERO)
	hero.collision_layer = 2
	hero.collision_mask = 4
	var hurt_box = add_box(Area2D.new(), "HurtBox", Vector2.ZERO, [], hero)
	hurt_box.collision_layer = 0
	hurt_box.collision_mask = 8
	var things = [[Area2D, 0, 1], [Area2D, 0, 2], [Area2D, 8, 0], [StaticBody2D, 8, 0]]
	things += [[StaticBody2D, 1, 0], [StaticBody2D, 4, 0], [StaticBody2D, 4, 0]]
	for index in things.size():
		var thing = add_box(things[index][0].new(), "Thing%d" % index, Vector2(index * 100, 0))
		thing.collision_layer = things[index][1]
		thing.collision_mask = things[index][2]
	hero.add_collision_exception_with(level.get_node("Thing6"))
	var geometry = LevelGeometry.for_character(level, hero)
	var maybe = ["possible_hazard"]
	var found = range(7).map(func(it): return kinds_at(geometry, Vector2(it * 100, 0)))
	check_eq(found, [[], maybe, maybe, maybe, [], ["solid"], []])


func test_what_a_script_might_move_is_in_doubt_until_it_is_called_still():
	var slime = add(with_script(Node2D.new(), PROCESS), "Slime")
	add_box(Area2D.new(), "Sting", Vector2.ZERO, ["hazard"], slime)
	var lift = add_box(with_script(AnimatableBody2D.new(), ""), "Lift", Vector2(100, 0))
	add_box(with_script(StaticBody2D.new(), "func open(): queue_free()"), "Door", Vector2(200, 0))
	var geometry = LevelGeometry.from_scene(level)
	check_eq(geometry.get_doubts().size(), 2)
	check_contains(geometry.get_doubts(), '"Slime/Sting" might be moved by the script of "Slime"')
	check_eq(kinds_at(geometry, Vector2(100, 0)), ["possible_hazard", "roaming", "solid"])
	slime.add_to_group("still")
	lift.add_to_group("still")
	geometry.refresh()
	check_eq(geometry.get_doubts(), [])


func test_shapes_that_the_engine_handles_badly_are_in_doubt():
	var ball = add_box(StaticBody2D.new(), "Ball", Vector2.ZERO)
	ball.get_node("Shape").shape = CircleShape2D.new()
	ball.scale = Vector2(3, 1)
	add_box(StaticBody2D.new(), "Ray", Vector2(100, 0)).get_node("Shape").shape = (
		SeparationRayShape2D.new()
	)
	add_box(StaticBody2D.new(), "Leaning", Vector2(200, 0)).skew = 0.5
	add_box(StaticBody2D.new(), "Far", Vector2(1e30, 0))
	var geometry = LevelGeometry.from_scene(level)
	check_eq(
		geometry.get_shapes().map(func(it): return it.kind),
		["unknown", "unknown", "solid", "unknown"]
	)
	check_contains(geometry.get_doubts(), '"Ball" has a round shape that is stretched')


func test_another_physics_world_is_read_only_if_the_level_is_in_it():
	add_box(StaticBody2D.new(), "Inner", Vector2.ZERO, [], add(SubViewport.new(), "Map"))
	add_child(level)
	check_eq(kinds_at(LevelGeometry.from_scene(level), Vector2.ZERO), ["solid"])
	add_box(StaticBody2D.new(), "Outer", Vector2(100, 0))
	check_eq(kinds_at(LevelGeometry.from_scene(level), Vector2.ZERO), [])


func test_a_views_spikes_count_whatever_tile_shows_them():
	var view = add(LevelView.new(), "View", {tile_set = BuiltInTiles.make(32), extend_edges = true})
	add_child(level)
	view.show_layout(LevelLayout.from_text("S^E\n###"))
	check_eq(
		kinds_at(LevelGeometry.from_scene(level), view.feet_position(Vector2i(1, 0)) + Vector2.UP),
		["hazard"]
	)
