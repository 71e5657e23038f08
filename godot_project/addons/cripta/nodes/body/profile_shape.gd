@tool
extends RefCounted
## Makes, draws and recognises the collision shape that a [MovementProfile] describes.

const RECTANGLE := MovementProfile.BodyShape.RECTANGLE


## Gives [param collider] that shape, with its feet at its parent's origin.
static func fit(collider: CollisionShape2D, body_shape: int, size: Vector2) -> void:
	collider.position.y = -size.y / 2.0
	collider.rotation = PI / 2.0 if body_shape != RECTANGLE and size.x > size.y else 0.0
	if body_shape == RECTANGLE:
		if collider.shape is not RectangleShape2D:
			collider.shape = RectangleShape2D.new()
		(collider.shape as RectangleShape2D).size = size
	elif size.x == size.y:
		if collider.shape is not CircleShape2D:
			collider.shape = CircleShape2D.new()
		(collider.shape as CircleShape2D).radius = size.x / 2.0
	else:
		if collider.shape is not CapsuleShape2D:
			collider.shape = CapsuleShape2D.new()
		var capsule := collider.shape as CapsuleShape2D
		capsule.height = maxf(size.x, size.y)
		capsule.radius = minf(size.x, size.y) / 2.0


static func draw(canvas: CanvasItem, body_shape: int, size: Vector2, color: Color) -> void:
	var rect := Rect2(size * Vector2(-0.5, -1.0), size)
	if body_shape == RECTANGLE:
		canvas.draw_rect(rect, color)
		return
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(ceili(minf(size.x, size.y) / 2.0))
	canvas.draw_style_box(box, rect)


static func matches(collider: CollisionShape2D, profile: MovementProfile) -> bool:
	var shape := collider.shape
	var is_round := shape is CircleShape2D or shape is CapsuleShape2D
	var is_right_kind := shape is RectangleShape2D if profile.body_shape == RECTANGLE else is_round
	var rect := Transform2D(collider.rotation, Vector2.ZERO) * shape.get_rect()
	return is_right_kind and rect.size.is_equal_approx(profile.body_size)


static func describe(profile: MovementProfile) -> String:
	var size := profile.body_size
	var round_name := "circle" if size.x == size.y else "capsule"
	return "a %s of %s" % ["rectangle" if profile.body_shape == RECTANGLE else round_name, size]
