extends TestCase
## Resources as a release saved them. The fixtures never change.


func test_a_generator_of_version_1_opens_whole():
	var it = load("res://tests/levels/fixtures/generator_1.tres")
	check_eq([it.length, it.height, it.backtrack_tiles, it.arena_tiles], [120, 20, 4, 10])
	check_eq([it.difficulty, it.enemy_density, it.theme.get_file()], [0.75, 2.0, "theme_1.json"])
	check_eq([it.movement.tile_size, it.movement.air_jumps], [16, 1])
	check_eq([it.movement.run_speed, it.movement.jump_speed], [120.0, 300.0])


func test_a_layout_of_version_1_opens_whole():
	var it = load("res://tests/levels/fixtures/layout_1.tres")
	check_eq([it.seed, it.version, it.metrics.jumps], [0, 1, 16])
	check_eq(
		[it.width, it.height, it.start, it.exit], [260, 20, Vector2i(4, 12), Vector2i(258, 16)]
	)
	var lists = [it.enemies, it.pickups, it.route, it.beats, it.movers, it.traps, it.crumbles]
	check_eq(lists.map(func(list): return list.size()), [9, 2, 45, 9, 1, 1, 10])
	check_eq(it.mover_position(0, 0), Vector2(it.movers[0].from))
