extends TestCase
## The check of hand-made levels, and the generator's preview.

const PROJECT_ONLY = true
const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const SceneCheck = preload("res://addons/cripta/validate/scene_check.gd")
const GeneratorPanel = preload("res://addons/cripta/editor/level/generator_panel.gd")


func test_a_marker_under_a_layer_stands_for_its_cell():
	var layer = _layer("...=..\nS.^..E\n######")
	layer.position = Vector2(-100, -200)
	layer.get_node("Start").position = Vector2(3, 40)
	var level = _checked(layer)
	check_eq([level.verdict, level.doubts], ["yes", []])
	check_near(level.from, layer.position + Vector2(16, 64), 0.1)
	check_eq(level.describe(level.to), "the cell (5, 1)")


func test_a_marker_on_a_slope_stays_where_it_is():
	var layer = _layer("S./#E\n#####")
	layer.get_node("Exit").position = Vector2(90, 4)
	var level = _checked(layer)
	check_eq([level.verdict, level.to.x], ["yes", 90.0])


func test_the_line_of_a_route_follows_the_ground():
	var line = _checked(_layer("S../#\\..E\n#########")).route_line
	check_near(line[0], Vector2(16, 32), 0.1)
	var on_top = Array(line).filter(func(it): return it.x > 130 and it.x < 160)
	check(on_top and on_top.all(func(it): return it.y < 0.1), str(on_top))


func test_touching_any_part_of_the_exits_cell_is_enough():
	var rows = "....E.\n%sS.....\n######"
	check_eq(_checked(_layer(rows % "......\n".repeat(2))).verdict, "yes")
	check_eq(_checked(_layer(rows % "......\n".repeat(3))).verdict, "no")


func test_markers_may_be_under_the_root_and_a_missing_one_is_named():
	var layer = _layer("S.E\n###")
	var root = Node2D.new()
	add_child(root)
	for node in [layer.get_node("Start"), layer.get_node("Exit"), layer]:
		node.reparent(root)
	check_eq(SceneCheck.holders_in(root), [root])
	check_eq(_checked(root).verdict, "yes")
	root.get_node("Start").free()
	check_contains(_checked(root).doubts, 'named "Start"')


func test_everything_in_the_scene_counts_by_the_players_mask():
	var layer = _layer("S...E\n#####")
	var wall = _layer("S.#.E\n" + "..#..\n".repeat(9))
	wall.position.y = -288
	wall.reparent(layer)
	check_eq(_checked(layer).verdict, "no")
	wall.tile_set.set_physics_layer_collision_layer(0, 2)
	check_eq(_checked(layer).verdict, "yes")
	var player = CharacterBody2D.new()
	player.collision_mask = 3
	add_child(player)
	check_eq(_checked(layer, null, player).verdict, "no")


func test_the_answer_depends_on_the_profile_and_says_how_far():
	var layer = _layer("S..................E\n###..###..........##")
	var stock = _checked(layer)
	check_eq([stock.verdict, stock.cell_at(stock.furthest)], ["no", Vector2i(7, 0)])
	check_eq(stock.ledges.size(), 2)
	var profile = MovementProfile.new()
	profile.air_jumps = 2
	check_eq(_checked(layer, profile).verdict, "yes")


func test_a_route_may_go_back_only_as_far_as_the_limit():
	var layer = _layer("E....S\n######")
	for case in [[6, "yes"], [2, "unknown"]]:
		var level = SceneCheck.new(layer, layer, null)
		level.backtrack_tiles = case[0]
		level.run()
		check_eq(level.verdict, case[1])


func test_the_preview_follows_edits_and_gives_a_refusals_reason():
	var generator = LevelGenerator.new()
	var panel = GeneratorPanel.new(generator, 4)
	add_child(panel)
	await panel._generator.generated
	check_contains(panel._report.text, "%d jumps" % generator.generate(4).metrics.jumps)
	generator.movement.jump_speed = 1
	await panel._generator.generated
	check_contains(panel._report.text, "No level: ")


func _checked(holder, profile = null, player = null):
	var level = SceneCheck.new(holder, holder, profile, player)
	level.run()
	return level


func _layer(text):
	var layer = TileMapLayer.new()
	layer.tile_set = BuiltInTiles.make(32)
	var layout = LevelLayout.from_text(text)
	var brushes = BuiltInTiles.BRUSHES.duplicate()
	brushes.erase("E")
	layout.paint(layer, brushes)
	for end in [["Start", layout.start], ["Exit", layout.exit]]:
		var marker = Marker2D.new()
		marker.name = end[0]
		marker.position = (Vector2(end[1]) + Vector2(0.5, 1)) * 32
		layer.add_child(marker)
	add_child(layer)
	return layer
