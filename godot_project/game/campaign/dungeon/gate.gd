class_name Gate
extends AnimatedSprite2D
## Bars across one room's half of a doorway. While they are shut, they are as solid as a wall.

signal moved

## The doorway's cells.
var cells: Rect2i
var is_shut := true:
	set(shut):
		if shut != is_shut:
			is_shut = shut
			_body.collision_layer = int(shut)
			_animate()
			moved.emit()

var _body := StaticBody2D.new()


## `kind` is an animation in `Effects.FRAMES`, in which the gate opens.
func _init(kind: StringName, doorway: Rect2i) -> void:
	var area := Ground.in_pixels(doorway)
	var shape := RectangleShape2D.new()
	shape.size = area.size
	_body.shape_owner_add_shape(_body.create_shape_owner(_body), shape)
	add_child(_body)
	cells = doorway
	position = area.get_center()
	sprite_frames = Effects.FRAMES
	animation = kind


func _animate() -> void:
	if is_inside_tree():
		play(animation, -1.5 if is_shut else 1.0, is_shut)
	else:
		frame = 0 if is_shut else sprite_frames.get_frame_count(animation) - 1
