extends RefCounted
## Builds a seeded scene of tiles and bodies, with every kind of shape and transform.

const SIZE = 600.0
const FLIPS = [
	TileSetAtlasSource.TRANSFORM_FLIP_H,
	TileSetAtlasSource.TRANSFORM_FLIP_V,
	TileSetAtlasSource.TRANSFORM_TRANSPOSE,
]

var root = Node2D.new()

var _random = RandomNumberGenerator.new()


func _init(scene_seed):
	_random.seed = scene_seed
	root.transform = _transform(false).translated(-_point() / 2)
	for index in 2:
		_add_tiles()
	for index in 12:
		_add_body(scene_seed % 4 == 0 and index == 0)


func _point():
	return Vector2(_random.randf(), _random.randf()) * SIZE


func _chance(share):
	return _random.randf() < share


func _transform(may_stretch):
	var angle = [0.0, 0.0, PI / 2, _random.randf() * TAU][_random.randi() % 4]
	var scale = Vector2.ONE * [1.0, 1.0, 0.5, 1.7][_random.randi() % 4]
	scale.x *= -1 if _chance(0.2) else 1
	if may_stretch and _chance(0.5):
		return Transform2D(angle, scale * Vector2(1.5, 0.8), _random.randf() - 0.5, Vector2.ZERO)
	return Transform2D(angle, scale, 0.0, Vector2.ZERO)


## A star, which is seldom convex.
func _polygon(size):
	var count = _random.randi_range(4, 8)
	var corner = func(index): return Vector2.from_angle(TAU * index / count) * size
	return range(count).map(func(it): return corner.call(it) * _random.randf_range(0.3, 1.0))


## Some parents pass on their transform, and some do not.
func _parent(may_stretch):
	var parent = Node.new() if _chance(0.2) else Node2D.new()
	if parent is Node2D:
		parent.transform = _transform(may_stretch)
		parent.top_level = _chance(0.1)
	root.add_child(parent)
	return parent


func _add_body(is_boundary):
	var kind = 7 if is_boundary else _random.randi() % 7
	# The engine does not handle the other shapes exactly if they are stretched.
	var may_stretch = kind in [3, 4, 5, 7]
	var body = [StaticBody2D, StaticBody2D, AnimatableBody2D][_random.randi() % 3].new()
	body.transform = _transform(may_stretch).translated(_point() / 2)
	body.collision_layer = _random.randi_range(1, 7)
	body.process_mode = Node.PROCESS_MODE_DISABLED if _chance(0.1) else Node.PROCESS_MODE_INHERIT
	for index in 1 if is_boundary else 2:
		var owner = CollisionPolygon2D.new() if kind in [5, 6] else CollisionShape2D.new()
		body.add_child(owner)
		if kind in [5, 6]:
			owner.build_mode = kind - 5
			owner.polygon = _polygon(70)
		else:
			owner.shape = _shape(kind)
		owner.transform = _transform(may_stretch).translated(_point() / 8)
		owner.disabled = _chance(0.15)
		owner.one_way_collision = not is_boundary and _chance(0.3)
	_parent(may_stretch).add_child(body)


func _shape(kind):
	var size = Vector2.ONE * 8 + _point() / 10
	var choice = {
		0: [CircleShape2D, {radius = size.x}],
		1: [CapsuleShape2D, {radius = size.x / 2, height = size.x + size.y}],
		2: [RectangleShape2D, {size = size}],
		3: [SegmentShape2D, {a = -size, b = size.orthogonal()}],
		4: [ConvexPolygonShape2D, {points = [Vector2.ZERO, Vector2(size.x, 0), size]}],
		7: [WorldBoundaryShape2D, {normal = size.normalized(), distance = -size.x * 4}],
	}[kind]
	var shape = choice[0].new()
	for key in choice[1]:
		shape.set(key, choice[1][key])
	return shape


func _add_tiles():
	var tile_set = _tile_set()
	var is_old = _chance(0.3)
	var node = ClassDB.instantiate("TileMap") if is_old else TileMapLayer.new()
	node.tile_set = tile_set
	node.transform = _transform(true).translated(_point() / 4)
	for index in 60:
		var cell = Vector2i(_random.randi_range(-5, 5), _random.randi_range(-5, 5))
		var alternative = _random.randi() % 2
		for flip in FLIPS:
			alternative |= flip if _chance(0.3) else 0
		var arguments = [cell, 0, Vector2i(_random.randi() % 4, 0), alternative]
		node.callv("set_cell", ([0] if is_old else []) + arguments)
	if not is_old:
		node.enabled = _chance(0.9)
		node.collision_enabled = _chance(0.9)
	_parent(true).add_child(node)


func _tile_set():
	var tile_set = TileSet.new()
	tile_set.tile_size = [Vector2i(32, 32), Vector2i(24, 40), Vector2i(15, 15)][_random.randi() % 3]
	tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC if _chance(0.15) else 0
	var source = TileSetAtlasSource.new()
	source.texture = PlaceholderTexture2D.new()
	source.texture.size = Vector2(64, 16)
	tile_set.add_source(source)
	for layer in 2:
		tile_set.add_physics_layer()
		tile_set.set_physics_layer_collision_layer(layer, _random.randi_range(1, 7))
	# Where the polygons of two tiles overlap, the engine can leave a hole.
	var half = tile_set.tile_size / (4.0 if tile_set.tile_shape else 2.0)
	for x in 4:
		source.create_tile(Vector2i(x, 0))
		for alternative in [0, source.create_alternative_tile(Vector2i(x, 0))]:
			var tile = source.get_tile_data(Vector2i(x, 0), alternative)
			var layer = _random.randi() % 2
			var bottom = half.y if x == 0 else 0.0
			var box = [-half, Vector2(half.x, -half.y), Vector2(half.x, bottom)]
			tile.add_collision_polygon(layer)
			box.append(Vector2(-half.x, bottom))
			tile.set_collision_polygon_points(layer, 0, box if x < 2 else _polygon(half))
			tile.set_collision_polygon_one_way(layer, 0, x == 1 and _chance(0.6))
	return tile_set
