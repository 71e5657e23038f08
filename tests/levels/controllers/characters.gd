extends RefCounted
## Player scenes with scripts in different styles, as the probe and the agent meet them in games.

const ACTIONS = {
	left = "hero_left",
	right = "hero_right",
	jump = "hero_jump",
	dash = "hero_dash",
	up = "hero_up",
	down = "hero_down"
}
## By script: the shape, where its middle is, the tile size of its game, and settings of the body.
const BODIES = {
	template = ["rectangle", Vector2(20, 28), Vector2(0, -14), 32, {}],
	booster =
	[
		"rectangle",
		Vector2(40, 56),
		Vector2(3, 5),
		32,
		{scale = Vector2(0.5, 0.5), collision_mask = 12}
	],
	slider = ["circle", Vector2(12, 12), Vector2.ZERO, 16, {}],
	listener = ["rectangle", Vector2(24, 30), Vector2.ZERO, 32, {floor_constant_speed = true}],
	mountaineer = ["rectangle", Vector2(10, 14), Vector2(0, -7), 16, {}],
	knight = ["capsule", Vector2(14, 30), Vector2(0, -15), 16, {floor_snap_length = 4.0}],
	floater = ["capsule", Vector2(20, 40), Vector2.ZERO, 32, {}],
	jetpack = ["rectangle", Vector2(20, 28), Vector2.ZERO, 32, {}],
}


## The names of those that a profile can model.
static func names():
	return BODIES.keys().filter(func(it): return it != &"jetpack")


static func add_actions():
	for action in ACTIONS.values():
		InputMap.add_action(action)


static func erase_actions():
	for action in ACTIONS.values():
		InputMap.erase_action(action)


static func tile_size(character):
	return BODIES[character][3]


static func size(character):
	return BODIES[character][1] * BODIES[character][4].get("scale", Vector2.ONE)


## `prepare` may change the body before it is packed.
static func scene(character, prepare = Callable()):
	var body = CharacterBody2D.new()
	body.set_script(load("res://tests/levels/controllers/%s.gd" % character))
	var entry = BODIES[character]
	var collider = CollisionShape2D.new()
	collider.name = "Shape"
	collider.shape = _shape(entry[0], entry[1])
	collider.position = entry[2]
	body.add_child(collider)
	for key in entry[4]:
		body.set(key, entry[4][key])
	if prepare:
		prepare.call(body)
	return pack(body)


## Packs `root` with all that is under it, and frees it.
static func pack(root):
	for node in root.find_children("*", "", true, false):
		node.owner = root
	var packed = PackedScene.new()
	packed.pack(root)
	root.free()
	return packed


static func _shape(kind, size):
	if kind == "rectangle":
		var box = RectangleShape2D.new()
		box.size = size
		return box
	var shape = CircleShape2D.new() if kind == "circle" else CapsuleShape2D.new()
	shape.set("height", size.y)
	shape.radius = size.x / 2
	return shape
