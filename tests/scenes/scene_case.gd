extends TestCase
## The base class for tests of LevelGeometry: it builds small scenes, and asks what is at a point.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const BOX = Vector2(40, 20)

## It is not in the tree until a test adds it.
var level


func before_each():
	level = Node2D.new()
	level.name = "Level"


func after_each():
	if is_instance_valid(level):
		level.free()


func add(node, title, properties = {}, parent = level):
	node.name = title
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	return node


## Adds a body or an area with one rectangle, named Shape.
func add_box(object, title, at, groups = [], parent = level):
	var shape = RectangleShape2D.new()
	shape.size = BOX
	add(CollisionShape2D.new(), "Shape", {shape = shape}, object)
	for group in groups:
		object.add_to_group(group)
	return add(object, title, {position = at}, parent)


## Adds a layer with tiles of 32 pixels.
func add_tiles(text, title = "Tiles"):
	var layer = add(TileMapLayer.new(), title, {tile_set = BuiltInTiles.make(32)})
	LevelLayout.from_text(text).paint(layer, BuiltInTiles.brushes(false))
	return layer


## Adds a player that sets `path` to each of `values` in turn. The path starts at `parent`.
func animate(parent, path, values, loop_mode = Animation.LOOP_PINGPONG, length = 1.0):
	var animation = Animation.new()
	animation.length = length
	animation.loop_mode = loop_mode
	animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(0, path)
	var steps = values.size() - int(loop_mode != Animation.LOOP_LINEAR)
	for index in values.size():
		animation.track_insert_key(0, length * index / steps, values[index])
	var player = AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("move", animation)
	var physics = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	return add(player, "Animations", {autoplay = "move", callback_mode_process = physics}, parent)


func with_script(node, source):
	var script = GDScript.new()
	script.source_code = "extends %s\n%s" % [node.get_class(), source]
	script.reload()
	node.set_script(script)
	return node


## The kinds of the shapes that cover `point`, sorted, and each only once.
static func kinds_at(geometry, point, tick = 0):
	var kinds = {}
	for shape in geometry.get_shapes(tick):
		if distance_to(shape, point) <= 0:
			kinds[shape.kind] = true
	kinds.sort()
	return kinds.keys()


## It is negative inside the shape.
static func distance_to(shape, point):
	var nearest = INF
	var sides = {}
	for index in shape.points.size():
		var from = shape.points[index - 1]
		var to = shape.points[index]
		var closest = Geometry2D.get_closest_point_to_segment(point, from, to)
		nearest = minf(nearest, closest.distance_to(point))
		if from != to:
			sides[signf((to - from).cross(point - from))] = true
	var is_inside = shape.points.size() > 2 and sides.size() == 1
	return (-nearest if is_inside else nearest) - shape.radius
