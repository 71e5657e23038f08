@tool
extends RefCounted
## Puts any kind of body on the floor of a level, wherever its origin is within its shapes.

const BodyShape := preload("../body/body_shape.gd")


## Returns the global position that the body's origin must have for its feet to be at [param feet].
## The feet are the middle of the side that faces the floor of [param level].
static func origin_for(body: Node2D, feet: Vector2, level: Node2D) -> Vector2:
	var rect := BodyShape.rect_of(body)
	# A game may turn off the shapes of a dead player until the respawn.
	if not rect.has_area():
		rect = BodyShape.rect_of(body, true)
	var to_level := level.global_transform.affine_inverse() * body.global_transform
	rect = Transform2D(to_level.x, to_level.y, Vector2.ZERO) * rect
	return feet - level.global_transform.basis_xform(Vector2(rect.get_center().x, rect.end.y))


## Moves the body's origin to a global position, and stops the body.
static func teleport(body: Node2D, to: Vector2) -> void:
	var mover := ProfileMover._find_for(body)
	if mover:
		mover.teleport(to)
		return
	body.global_position = to
	body.set("velocity", Vector2.ZERO)
	if body is RigidBody2D:
		body.set("linear_velocity", Vector2.ZERO)
		body.set("angular_velocity", 0.0)
	body.reset_physics_interpolation()
