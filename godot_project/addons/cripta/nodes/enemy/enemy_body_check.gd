@tool
extends RefCounted
## Reports a body that cannot follow the routes of its [EnemyAgent].

const BodyShape := preload("../body/body_shape.gd")
const ProfileShape := preload("../body/profile_shape.gd")
## A collider may be this many pixels larger or smaller than the profile's body.
const TOLERANCE := 0.5


## The body must have moved once, since a [ProfileBody2D] fits its shape and reads its input then.
static func report(body: CharacterBody2D, profile: MovementProfile) -> void:
	var shapes := _shapes_of(body)
	var size := (body.global_transform * BodyShape.rect_of(body)).size
	var miss := (size - profile.body_size).abs()
	var is_box := profile.body_shape == ProfileShape.RECTANGLE
	var is_wrong_kind := shapes.all(_is_round if is_box else _is_rectangle)
	if is_wrong_kind or maxf(miss.x, miss.y) > TOLERANCE:
		var problem := (
			'EnemyAgent: the collider of "%s" is %s, but its navigation is for %s, so it can get '
			+ "stuck. Change the collider, or the profile's body_shape and body_size."
		)
		push_error(problem % [body.name, _describe(shapes, size), ProfileShape.describe(profile)])
	# A subclass with a `_physics_process` of its own never reads the input, whatever `use_input` is.
	var profile_body := body as ProfileBody2D
	if profile_body and profile_body.use_input and profile_body._action_reader:
		var problem := 'EnemyAgent: "%s" obeys the player, and not its agent. Turn off its use_input.'
		push_warning(problem % body.name)


static func _shapes_of(body: CharacterBody2D) -> Array[Shape2D]:
	var shapes: Array[Shape2D] = []
	for id: int in body.get_shape_owners():
		for index: int in body.shape_owner_get_shape_count(id):
			if not body.is_shape_owner_disabled(id):
				shapes.append(body.shape_owner_get_shape(id, index))
	return shapes


static func _describe(shapes: Array[Shape2D], size: Vector2) -> String:
	if shapes.is_empty():
		return "missing"
	var kind := shapes[0].get_class().trim_suffix("Shape2D").capitalize().to_lower()
	return "a %s of %s" % [kind if shapes.size() == 1 else "group of shapes", size.snappedf(0.01)]


static func _is_round(shape: Shape2D) -> bool:
	return shape is CapsuleShape2D or shape is CircleShape2D


static func _is_rectangle(shape: Shape2D) -> bool:
	return shape is RectangleShape2D
