@tool
extends RefCounted
## Measures a body by its collision shapes.


## Returns the rectangle around the collision shapes of [param body], in the body's own coordinates.
## A node with no shapes is a point at its origin.
static func rect_of(body: Node2D, includes_disabled := false) -> Rect2:
	var rects: Array[Rect2] = []
	var object := body as CollisionObject2D
	for id: int in object.get_shape_owners() if object else PackedInt32Array():
		for index: int in object.shape_owner_get_shape_count(id):
			if includes_disabled or not object.is_shape_owner_disabled(id):
				var shape := object.shape_owner_get_shape(id, index)
				rects.append(object.shape_owner_get_transform(id) * shape.get_rect())
	var whole := rects[0] if rects else Rect2()
	for rect: Rect2 in rects:
		whole = whole.merge(rect)
	return whole
