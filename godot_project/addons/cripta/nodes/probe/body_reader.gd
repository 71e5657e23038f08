extends RefCounted
## Reads the part of a profile that needs no moving: the body's shape and its floor settings.

const BodyShape := preload("../body/body_shape.gd")

var profile := MovementProfile.new()
## What the profile only comes close to.
var problems: Array[String] = []
## Why the body cannot be measured. It is empty if it can.
var failure := ""


func _init(body: CharacterBody2D) -> void:
	if body == null:
		failure = "the scene has no CharacterBody2D"
	elif not BodyShape.rect_of(body).has_area():
		failure = "the character has no collision shape"
	elif body.collision_mask == 0:
		failure = "the character's collision_mask is empty"
	elif body.motion_mode != CharacterBody2D.MOTION_MODE_GROUNDED:
		failure = "the character's motion_mode is not Grounded"
	elif not body.up_direction.is_equal_approx(Vector2.UP):
		failure = "the character's up_direction is not (0, -1)"
	else:
		_read_shape(body)
		profile.ticks_per_second = Engine.physics_ticks_per_second
		profile.floor_max_angle = minf(snappedf(body.floor_max_angle, PI / 1800.0), 1.55)
		profile.floor_snap_length = body.floor_snap_length
		profile.floor_constant_speed = body.floor_constant_speed
		profile.platform_on_leave = body.platform_on_leave


func _read_shape(body: CharacterBody2D) -> void:
	var shapes: Array[Shape2D] = []
	var place := Transform2D.IDENTITY
	for id: int in body.get_shape_owners():
		for index: int in body.shape_owner_get_shape_count(id):
			if not body.is_shape_owner_disabled(id):
				shapes.append(body.shape_owner_get_shape(id, index))
				place = body.global_transform * body.shape_owner_get_transform(id)
	profile.body_size = (body.global_transform * BodyShape.rect_of(body)).size.snappedf(0.001)
	var is_upright := absf(place.x.x * place.x.y) < 0.001
	var is_even := is_equal_approx(place.x.length(), place.y.length())
	var shape := shapes[0] if shapes.size() == 1 and is_upright else null
	var is_round := shape is CircleShape2D or shape is CapsuleShape2D
	if is_round:
		profile.body_shape = MovementProfile.BodyShape.CAPSULE
	if not (is_round and is_even) and not _is_rectangle(shape):
		var stand_in := "capsule" if is_round else "rectangle"
		(
			problems
			. append(
				(
					"The body is not one upright rectangle, circle or capsule. The profile has the %s around it."
					% stand_in
				)
			)
		)


static func _is_rectangle(shape: Shape2D) -> bool:
	var polygon := shape as ConvexPolygonShape2D
	if polygon == null:
		return shape is RectangleShape2D
	var rect := polygon.get_rect()
	var is_corner := func(point: Vector2) -> bool:
		return (point - rect.get_center()).abs().is_equal_approx(rect.size / 2.0)
	return polygon.points.size() == 4 and Array(polygon.points).all(is_corner)
