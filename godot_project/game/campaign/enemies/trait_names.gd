class_name TraitNames
extends Node2D
## The names of an elite's traits. They move up when they would cover those of another elite.

const GROUP := &"trait_names"
## The bottom of the first name, and the distance to the next.
const BOTTOM := -18.0
const PITCH := FloatingWord.LINE + 1.0
## Names that are side by side keep this many pixels apart.
const GAP := 3.0


func _init(elite: Elite) -> void:
	add_to_group(GROUP)
	var names := elite.names()
	for index: int in names.size():
		var label := Label.new()
		label.text = names[index]
		label.label_settings = FloatingWord.OUTLINED
		label.self_modulate = FloatingWord.readable(elite.color(index))
		label.add_theme_stylebox_override(&"normal", FloatingWord.BACKING)
		label.grow_horizontal = Control.GROW_DIRECTION_BOTH
		label.grow_vertical = Control.GROW_DIRECTION_BEGIN
		label.offset_top = BOTTOM - index * PITCH
		label.offset_bottom = label.offset_top
		add_child(label)


# The group is in the order of processing, so those before this one are already in their places.
func _process(_delta: float) -> void:
	position.y = 0.0
	var taken: Array[Rect2] = []
	for other: TraitNames in get_tree().get_nodes_in_group(GROUP):
		if other == self:
			break
		if other.is_visible_in_tree():
			taken.append(other.box())
	taken.sort_custom(func(a: Rect2, b: Rect2) -> bool: return a.position.y > b.position.y)
	for other: Rect2 in taken:
		if box().intersects(other):
			position.y -= ceilf(box().end.y - other.position.y)


## Returns the room that the names need, in the level's pixels.
func box() -> Rect2:
	var size := Vector2(0, get_child_count() * PITCH)
	for label: Label in get_children():
		size.x = maxf(size.x, label.size.x + GAP)
	return Rect2(global_position + Vector2(-size.x / 2.0, BOTTOM - size.y), size)
