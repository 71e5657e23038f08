extends TestCase
## The collision shape and the placeholder rectangle that a ProfileBody2D makes for itself.

var body


func before_each():
	body = ProfileBody2D.new()
	body.profile = MovementProfile.new()
	add_child(body)


func test_a_shape_added_later_replaces_the_rectangle_until_it_goes():
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	body.add_child(collider)
	await ticks(2)
	check_eq(_shapes(), [collider.shape])
	collider.free()
	await ticks(2)
	check_eq(_shapes().map(func(it): return it.size), [Vector2(20, 28)])


func test_the_rectangle_follows_an_edit_of_the_profile():
	body.profile.body_size = Vector2(10, 12)
	await ticks(2)
	check_eq(_shapes()[0].size, Vector2(10, 12))


func test_only_a_picture_hides_the_placeholder():
	for type in [AudioStreamPlayer2D, RayCast2D, PointLight2D, Label, Sprite2D, ColorRect]:
		var child = type.new()
		check_eq(body._is_visual(child), type in [Sprite2D, ColorRect], child.get_class())
		child.free()


func _shapes():
	var shapes = []
	for id in body.get_shape_owners():
		if not body.is_shape_owner_disabled(id):
			shapes.append(body.shape_owner_get_shape(id, 0))
	return shapes
