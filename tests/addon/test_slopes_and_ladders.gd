extends "level_case.gd"
## Ladders and slopes in a LevelView, with the built-in tiles and with a user's.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const HILL = ".........H.\n.S./##\\..HE\n###########"


func test_a_body_walks_over_a_hill_of_built_in_slopes():
	await stand_at_start({}, LevelLayout.from_text(HILL))
	await _check_walk_over_the_hill()
	check_eq(view.get_cell_tile_data(Vector2i(9, 0)).get_custom_data("ladder"), true)


func test_one_slope_tile_of_the_users_serves_for_both_directions():
	await stand_at_start()
	_use_own_tiles()
	view.slope_up_tile = BuiltInTiles.BRUSHES["/"]
	view.ladder_tile = BuiltInTiles.BRUSHES["H"]
	view.extend_edges = true
	check_eq(view._get_configuration_warnings(), [])
	check(view.show_layout(LevelLayout.from_text(HILL)))
	await _check_walk_over_the_hill()


func test_tiles_that_lack_a_slope_refuse_only_the_levels_that_have_one():
	await stand_at_start()
	_use_own_tiles()
	check_eq(view._get_configuration_warnings(), [])
	var flat = LevelLayout.from_text(FLAT)
	check(view.show_layout(flat))
	expect_error('The level has "H", but no tile is chosen for ladder')
	check(not view.show_layout(LevelLayout.from_text(HILL)))
	check_eq(view.layout, flat)


func test_a_wrong_slope_or_ladder_tile_is_warned_about():
	await stand_at_start()
	_use_own_tiles()
	view.slope_up_tile = BuiltInTiles.BRUSHES["\\"]
	view.ladder_tile = BuiltInTiles.BRUSHES["E"]
	check_contains(view._get_configuration_warnings(), "from its bottom left corner")
	check_contains(view._get_configuration_warnings(), 'custom data "ladder"')


func test_a_terrain_draws_no_border_where_it_meets_a_slope():
	await stand_at_start({}, LevelLayout.from_text(HILL))
	var joins = func(cell, side): return view.get_cell_tile_data(cell).get_terrain_peering_bit(side)
	check_eq(joins.call(Vector2i(3, 2), TileSet.CELL_NEIGHBOR_TOP_SIDE), 0)
	check_eq(joins.call(Vector2i(4, 1), TileSet.CELL_NEIGHBOR_LEFT_SIDE), 0)
	check_eq(joins.call(Vector2i(5, 1), TileSet.CELL_NEIGHBOR_RIGHT_SIDE), 0)
	check_eq(joins.call(Vector2i(2, 2), TileSet.CELL_NEIGHBOR_TOP_SIDE), -1)


func _use_own_tiles():
	view.generate_on_ready = false
	view.tile_set = BuiltInTiles.make(32)
	view.tile_set.set_terrain_name(0, 0, "Rock")
	view.solid_terrain = "Rock"
	view.platform_tile = BuiltInTiles.BRUSHES["="]
	view.spikes_tile = BuiltInTiles.BRUSHES["^"]


func _check_walk_over_the_hill():
	for goal in [Vector2i(9, 1), Vector2i(1, 1)]:
		var highest = INF
		body.held_direction = signf(view.feet_position(goal).x - body.position.x)
		for tick in 200:
			await ticks(1)
			highest = minf(highest, body.position.y)
			if view.cell_at_feet(body.position).x == goal.x:
				break
		check_eq(view.cell_at_feet(body.position).x, goal.x)
		check_near(
			highest, view.feet_position(Vector2i(4, 0)).y, 3.0, "it hops a little at the top"
		)
