extends TestCase
## The methods, properties and errors of LevelGenerator and LevelLayout.

const SMALL = "..=..\nS.^.E\n#####\n"
const TILE_SET = "res://game/assets/tiles/dungeon.tres"


func test_a_new_profile_is_the_stock_character():
	var it = MovementProfile.new()
	check_eq([it.ticks_per_second, it.tile_size, it.body_size], [60, 32, Vector2(20, 28)])
	check_eq([it.run_speed, it.jump_speed, it.gravity], [300.0, 400.0, 980.0])


func test_a_bare_generator_makes_and_announces_a_level():
	var generator = LevelGenerator.new()
	var made = record(generator.generated)
	var layout = generator.generate(7)
	check_eq(made, [[layout]])
	check_eq([layout.seed, layout.version], [7, LevelGenerator.VERSION])
	check_eq([layout.width, layout.height], [generator.length, generator.height])
	check_eq([layout.symbol_at(layout.start), layout.symbol_at(layout.exit)], ["S", "E"])
	check_eq(layout.route[0].from, (Vector2(layout.start) + Vector2(0.5, 1)) * 32)
	check_eq(layout.enemies[0].keys(), ["cell", "level", "role", "patrol"])


func test_a_seed_gives_one_level_on_any_thread():
	if skip_without_threads():
		return
	var text_of = func(level_seed): return LevelGenerator.new().generate(level_seed).to_text()
	var thread = Thread.new()
	thread.start(text_of.bind(3))
	check_eq(thread.wait_to_finish(), text_of.call(3))
	check(text_of.call(3) != text_of.call(4))


func test_impossible_settings_fail_with_their_name():
	var generator = LevelGenerator.new()
	var failures = record(generator.failed)
	generator.movement.jump_speed = 50
	check_eq(generator.generate(1), null)
	check_contains(generator.error, "jump_speed")
	check_eq(failures, [[generator.error]])
	generator.movement = null
	check(generator.generate(1))
	check_eq(generator.error, "")


func test_a_long_easy_level_holds_enemies_of_all_three_levels():
	var generator = load("res://datos/crypts/ossuary.tres").duplicate()
	generator.length = 560
	generator.enemy_density = 1.2
	for level_seed in 200:
		var levels = generator.generate(level_seed).enemies.map(func(enemy): return enemy.level)
		check(1 in levels and 2 in levels and 3 in levels, "seed %d" % level_seed)


func test_text_becomes_a_level_and_back():
	var layout = LevelLayout.from_text(SMALL)
	check_eq([layout.width, layout.height], [5, 3])
	check_eq([layout.start, layout.exit], [Vector2i(0, 1), Vector2i(4, 1)])
	check_eq(layout.to_text(), SMALL)
	expect_error("line 2: 'x'")
	check_eq(LevelLayout.from_text("S.E\n#x#"), null)


func test_a_layout_survives_being_saved_as_a_resource():
	var generator = LevelGenerator.new()
	generator.theme = "res://datos/themes/cistern.json"
	var layout = generator.generate(11)
	check(layout.movers)
	var path = scratch_path("level.tres")
	check_eq(ResourceSaver.save(layout, path), OK)
	var loaded = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	for key in [
		"seed", "version", "text", "start", "exit", "enemies", "pickups", "movers", "route"
	]:
		check_eq(loaded.get(key), layout.get(key), key)
	check_eq(loaded.metrics.ticks, layout.metrics.ticks)


func test_a_generator_is_saved_with_its_profile_and_no_warning():
	var generator = LevelGenerator.new()
	generator.movement.run_speed = 222
	var path = scratch_path("generator.tres")
	check_eq(ResourceSaver.save(generator, path), OK)
	check_eq(
		ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE).movement.run_speed, 222.0
	)
	check_eq(generator.duplicate().movement.run_speed, 222.0)


func test_paint_uses_tiles_and_terrains():
	var layer = _layer()
	layer.set_cell(Vector2i(9, 9), 0, Vector2i(0, 0))
	var tiles = {"#": {terrain = 0}, "=": Vector2i(0, 0), "^": {source = 0, atlas = Vector2i(1, 0)}}
	check(LevelLayout.from_text(SMALL).paint(layer, tiles))
	check_eq(layer.get_used_cells().size(), 7)
	check_eq(layer.get_cell_atlas_coords(Vector2i(2, 0)), Vector2i(0, 0))
	check_eq(layer.get_cell_atlas_coords(Vector2i(2, 1)), Vector2i(1, 0))
	check_eq(layer.get_cell_tile_data(Vector2i(0, 2)).terrain, 0)


func test_a_terrain_joins_as_the_engine_would_join_it():
	var layout = LevelGenerator.new().generate(5)
	var ours = _layer()
	var engines = _layer()
	layout.paint(ours, {"#": {terrain = 0}})
	engines.set_cells_terrain_connect(ours.get_used_cells(), 0, 0)
	var unlike = ours.get_used_cells().filter(
		func(at): return _joins(ours, at) != _joins(engines, at)
	)
	check_eq(unlike, [])
	var variants = {}
	for cell in ours.get_used_cells():
		variants.get_or_add(_joins(ours, cell), {})[ours.get_cell_atlas_coords(cell)] = true
	check(variants.size() > 10 and variants.values().any(func(tiles): return tiles.size() > 2))


func test_a_theme_with_problems_fails_with_its_lines():
	var generator = LevelGenerator.new()
	generator.theme = scratch_path("theme.json")
	check_eq(generator.generate(1), null)
	check_contains(generator.error, "does not exist")
	FileAccess.open(generator.theme, FileAccess.WRITE).store_string('{\n"timed_trap": true}')
	check_eq(generator.generate(1), null)
	check_contains(generator.error, 'theme.json:2: unknown key "timed_trap" (did you mean')


func test_machines_follow_their_dictionaries():
	var layout = LevelLayout.from_text(SMALL)
	layout.movers.append(
		{from = Vector2i(2, 8), to = Vector2i(2, 4), width = 3, dwell = 10, travel = 20}
	)
	layout.traps.append({cell = Vector2i(1, 1), width = 1, height = 1, safe = 5, deadly = 3})
	var heights = [0, 10, 15, 30, 40, 55, 60].map(
		func(tick): return layout.mover_position(0, tick).y
	)
	check_eq(heights, [8.0, 8.0, 7.0, 4.0, 4.0, 7.0, 8.0])
	var is_deadly = [4, 5, 7, 8].map(func(tick): return layout.is_trap_deadly(0, tick))
	check_eq(is_deadly, [false, true, true, false])
	layout.movers[0].travel = 0
	expect_error("travel must be from 1")
	check_eq(layout.mover_position(0, 1), Vector2.ZERO)
	expect_error("index must be")
	check(not layout.is_trap_deadly(1, 6))


func test_a_wrong_brush_leaves_the_layer_alone():
	var layer = _layer()
	layer.set_cell(Vector2i(9, 9), 0, Vector2i(0, 0))
	var mistakes = {
		"no tile (99, 0)": {"#": Vector2i(99, 0)},
		"no terrain 4": {"#": {terrain = 4}},
		'did you mean "terrain"': {"#": {terain = 0}},
		"none of the symbols": {"X": Vector2i(0, 0)},
		"must be a Vector2i": {"#": "stone"},
	}
	for message in mistakes:
		expect_error(message)
		check(not LevelLayout.from_text(SMALL).paint(layer, mistakes[message]))
	check_eq(layer.get_used_cells(), [Vector2i(9, 9)])


func test_route_from_starts_anywhere_that_the_feet_can_stand():
	var layout = LevelLayout.from_text("S.......E\n###..####")
	var kinds = func(feet): return layout.route_from(feet, null).map(func(move): return move.kind)
	check("jump" in kinds.call(Vector2(16, 32)))
	check_eq(kinds.call(Vector2(200, 32)), ["walk"])
	check_eq(kinds.call(Vector2(128, 32)), [])
	check_eq(kinds.call(Vector2(NAN, INF)), [])


func _layer():
	var layer = TileMapLayer.new()
	layer.tile_set = load(TILE_SET)
	add_child(layer)
	return layer


func _joins(layer, cell):
	var tile = layer.get_cell_tile_data(cell)
	return range(16).filter(tile.is_valid_terrain_peering_bit).map(tile.get_terrain_peering_bit)
