extends TestCase
## The reading and checking of hand-made layers, and the generator's preview.

const PROJECT_ONLY = true
const LayerReader = preload("res://addons/cripta/nodes/level/layer_reader.gd")
const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const LayerCheck = preload("res://addons/cripta/editor/level/layer_check.gd")
const GeneratorPanel = preload("res://addons/cripta/editor/level/generator_panel.gd")


func test_a_painted_level_reads_back():
	var text = "...=..\nS.^..E\n######\n"
	var read = LayerReader.read(_layer(text))
	check_eq([read.text, read.origin, read.problems], [text, Vector2i.ZERO, []])


func test_the_text_takes_in_negative_cells_and_markers():
	var layer = _layer("S.E\n###")
	layer.get_node("Exit").position = Vector2(-40, -40)
	var read = LayerReader.read(layer)
	check_eq(read.origin, Vector2i(-2, -2))
	check_eq(read.text, "E....\n.....\n..S..\n..###\n")


func test_what_is_missing_is_named():
	var layer = _layer("S.E\n###")
	layer.get_node("Start").free()
	layer.get_node("Exit").position.y += 16
	var read = LayerReader.read(layer)
	check_eq(read.text, "")
	check_contains(read.problems, 'named "Start"')
	check_contains(read.problems, "Exit is in cell (2, 1)")
	layer.tile_set.remove_physics_layer(0)
	check_contains(LayerReader.read(layer).problems, "no physics layer")
	layer.tile_set = null
	check_contains(LayerReader.read(layer).problems, "no TileSet")


func test_slopes_and_upturned_platforms_are_doubted_until_they_have_a_symbol():
	var layer = _layer("S..E\n####")
	layer.set_cell(Vector2i(1, 0), 0, Vector2i(2, 4))
	var slope = layer.get_cell_tile_data(Vector2i(1, 0))
	slope.add_collision_polygon(0)
	slope.set_collision_polygon_points(0, 0, [Vector2(-16, 16), Vector2(16, -16), Vector2(16, 16)])
	layer.set_cell(Vector2i(2, 0), 0, Vector2i(0, 4), TileSetAtlasSource.TRANSFORM_FLIP_V)
	var read = LayerReader.read(layer)
	check_contains(read.problems, "Cell (1, 0) has a slope")
	check_contains(read.problems, "Cell (2, 0) has one-way")
	layer.tile_set.add_custom_data_layer()
	layer.tile_set.set_custom_data_layer_name(1, "symbol")
	layer.tile_set.set_custom_data_layer_type(1, TYPE_STRING)
	slope.set_custom_data("symbol", ".")
	read = LayerReader.read(layer)
	check_eq([read.text, read.unclear_cells], ["S.=E\n####\n", [Vector2i(2, 0)]])


func test_the_answer_depends_on_the_profile_and_says_how_far():
	var layer = _layer("S..................E\n###..###..........##")
	var stock = LayerCheck.new(layer, null)
	stock.run()
	check_eq([stock.answer, stock.furthest], [LayerCheck.Answer.NO, Vector2i(7, 0)])
	check_near(stock.path[-1].x, 7.0, 1.0)
	var profile = MovementProfile.new()
	profile.air_jumps = 2
	profile.tile_size = 16
	var flier = LayerCheck.new(layer, profile)
	flier.run()
	check_eq(flier.answer, LayerCheck.Answer.YES)
	check_contains(flier.notes, "tiles of 32 px")
	check_eq(profile.tile_size, 16)


func test_the_preview_follows_edits_and_gives_a_refusals_reason():
	var generator = LevelGenerator.new()
	var panel = GeneratorPanel.new(generator, 4)
	add_child(panel)
	await panel._generator.generated
	check_contains(panel._report.text, "%d jumps" % generator.generate(4).metrics.jumps)
	generator.movement.jump_speed = 1
	await panel._generator.generated
	check_contains(panel._report.text, "No level: ")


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
