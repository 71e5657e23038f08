class_name StoryIllustration
extends Node2D
## The illustration of one story page, which pans slowly up or down. For parallax, a child with
## `depth` in its metadata moves by that share: from 0 for the sky to 1 for the foreground.

const PAN_SECONDS := 5.0

## The pixel row of the foreground that is at the top of the frame, at the start and at the end.
@export var first_row := 24.0
@export var last_row := 0.0

var _homes: Dictionary[Node2D, float] = {}


func _ready() -> void:
	for layer: Node2D in get_children():
		_homes[layer] = layer.position.y
	_pan(first_row)
	create_tween().tween_method(_pan, first_row, last_row, PAN_SECONDS)


func _pan(row: float) -> void:
	for layer: Node2D in _homes:
		var depth: float = layer.get_meta(&"depth", 1.0)
		layer.position.y = _homes[layer] - roundf(row * depth)
