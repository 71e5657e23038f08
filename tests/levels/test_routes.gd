extends TestCase
## The proof against the engine's own physics.

const RouteFollower = preload("route_follower.gd")
const TILES = {"#": Vector2i(0, 0), "=": Vector2i(1, 0)}
const LEVELS = 12


func test_the_stock_character_follows_the_route():
	await _follow_routes(MovementProfile.new())


func test_the_hero_follows_the_route():
	await _follow_routes(load("res://datos/hero_movement.tres"))


func test_a_tiny_character_follows_the_route():
	await _follow_routes(_profile(8, Vector2(6, 7), 90, 160, 600))


func test_a_character_larger_than_a_tile_follows_the_route():
	await _follow_routes(_profile(64, Vector2(100, 180), 500, 1100, 1800))


func test_a_floaty_character_follows_the_route():
	await _follow_routes(_profile(16, Vector2(12, 14), 100, 150, 150))


func test_a_heavy_character_follows_the_route():
	await _follow_routes(_profile(32, Vector2(24, 60), 220, 700, 4000))


func test_a_weaker_character_fails_on_the_same_routes():
	var weak = MovementProfile.new()
	weak.jump_speed = 200
	var outcomes = await _outcomes(MovementProfile.new(), weak)
	check("exit" not in outcomes, str(outcomes))


func _follow_routes(movement):
	var expected = []
	expected.resize(LEVELS)
	expected.fill("exit")
	check_eq(await _outcomes(movement, movement), expected)


func _outcomes(proven_for, followed_by):
	var generator = LevelGenerator.new()
	generator.movement = proven_for
	generator.length = 110
	var followers = []
	var longest = 0
	for level_seed in LEVELS:
		generator.difficulty = level_seed / (LEVELS - 1.0)
		var layout = generator.generate(level_seed)
		var layer = TileMapLayer.new()
		# Each level gets a physics layer of its own, so that all can run at once.
		layer.tile_set = _tile_set(proven_for.tile_size, 1 << level_seed)
		layout.paint(layer, TILES)
		add_child(layer)
		var follower = RouteFollower.new(layout, followed_by)
		follower.collision_layer = 0
		follower.collision_mask = 1 << level_seed
		followers.append(follower)
		longest = maxi(longest, layout.metrics.ticks)
	await ticks(2)
	followers.map(add_child)
	await ticks(longest + 120)
	return followers.map(func(follower): return follower.outcome)


func _profile(tile_size, body_size, run_speed, jump_speed, gravity):
	var profile = MovementProfile.new()
	profile.tile_size = tile_size
	profile.body_size = body_size
	profile.run_speed = run_speed
	profile.jump_speed = jump_speed
	profile.gravity = gravity
	return profile


func _tile_set(size, collision_layer):
	var tile_set = TileSet.new()
	tile_set.tile_size = Vector2i(size, size)
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(0, collision_layer)
	var source = TileSetAtlasSource.new()
	var image = Image.create_empty(2 * size, size, false, Image.FORMAT_L8)
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_set.tile_size
	tile_set.add_source(source)
	var half = size / 2.0
	for symbol in TILES:
		var bottom = half if symbol == "#" else -half / 2.0
		var corners = [Vector2(-half, -half), Vector2(half, -half)]
		corners += [Vector2(half, bottom), Vector2(-half, bottom)]
		source.create_tile(TILES[symbol])
		var tile = source.get_tile_data(TILES[symbol], 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, corners)
		tile.set_collision_polygon_one_way(0, 0, symbol == "=")
	return tile_set
