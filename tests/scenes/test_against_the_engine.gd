extends "scene_case.gd"
## Compares what LevelGeometry reads with the engine's own physics queries, in random scenes.

const RandomScene = preload("random_scene.gd")
const SCENES = 24
const POINTS = 150
const RADIUS = 3.0
## A probe that is this near to an edge may go either way.
const TOLERANCE = 0.1


func test_a_probe_touches_what_the_engine_says_in_random_scenes():
	var touches = 0
	for scene_seed in SCENES:
		var root = RandomScene.new(scene_seed).root
		var mask = 1 + scene_seed % 3
		var before = LevelGeometry.from_scene(root, mask).get_shapes()
		add_child(root)
		await ticks(2)
		var geometry = LevelGeometry.from_scene(root, mask)
		check_eq(geometry.get_doubts(), [], "seed %d" % scene_seed)
		for shapes in [before, geometry.get_shapes()]:
			touches += _compare(shapes, root, mask, scene_seed)
		root.free()
	check(touches > SCENES * POINTS / 4, "only %d touches" % touches)


func test_a_one_way_shape_blocks_only_along_its_direction():
	var body = add_box(CharacterBody2D.new(), "Probe", Vector2.ZERO, ["player"])
	var platform = add_box(StaticBody2D.new(), "Platform", Vector2.ZERO)
	platform.get_node("Shape").one_way_collision = true
	platform.get_node("Shape").one_way_collision_margin = 3
	var tiles = add_tiles("S.E")
	tiles.set_cell(Vector2i(30, 0), 0, Vector2i(0, 4), TileSetAtlasSource.TRANSFORM_FLIP_V)
	add_child(level)
	for turned in [
		Transform2D(0, Vector2.ZERO), Transform2D(PI / 2, Vector2.ZERO), Transform2D.FLIP_Y
	]:
		platform.get_node("Shape").transform = turned
		tiles.transform = turned
		await ticks(2)
		var shapes = LevelGeometry.from_scene(level).get_shapes()
		var margins = shapes.map(func(it): return it.margin)
		margins.sort()
		check_eq(margins, [1.0, 3.0])
		for shape in shapes:
			var middle = (shape.points[0] + shape.points[2]) / 2
			for way in [shape.down, -shape.down]:
				var is_blocked = body.test_move(Transform2D(0, middle - way * 60), way * 60)
				check_eq(is_blocked, way == shape.down)


## Returns how many probes touched something. Half of them are aimed at a corner of a shape.
func _compare(shapes, root, mask, scene_seed):
	var random = RandomNumberGenerator.new()
	random.seed = scene_seed
	var query = PhysicsShapeQueryParameters2D.new()
	query.shape = CircleShape2D.new()
	query.shape.radius = RADIUS
	query.collision_mask = mask
	var touches = 0
	for index in POINTS:
		var point = Vector2(random.randf_range(-1, 1), random.randf_range(-1, 1))
		if index % 2 == 0 and shapes:
			var corners = shapes[random.randi() % shapes.size()].points
			point = corners[random.randi() % corners.size()].limit_length(3000) + point * 12
		else:
			point *= RandomScene.SIZE * 0.7
		var gap = shapes.reduce(func(least, it): return minf(least, distance_to(it, point)), INF)
		query.transform = Transform2D(0, point)
		var is_touching = not (
			root.get_world_2d().direct_space_state.intersect_shape(query, 1).is_empty()
		)
		touches += int(is_touching)
		if absf(gap - RADIUS) > TOLERANCE and absf(point.y) < 2000:
			check_eq(gap < RADIUS, is_touching, "seed %d, at %s, gap %f" % [scene_seed, point, gap])
	return touches
