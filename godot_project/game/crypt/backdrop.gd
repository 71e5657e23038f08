class_name Backdrop
extends Node2D
## The parallax layers behind a level, and the bottom of its chasms.

## Beyond the level's sides, for when the camera shakes.
const OVERHANG := 16.0

@onready var _drift: Sprite2D = $Drift/Picture
@onready var _depths: Sprite2D = $Depths


func show_look(look: Look, level_size: Vector2) -> void:
	_show_layer($Far, look.far, look.has_storeys)
	_show_layer($Drift, look.drift, look.has_storeys)
	_show_layer($Middle, look.middle, look.has_storeys)
	_show_layer($Near, look.near, look.has_storeys)
	(_drift.material as ShaderMaterial).set_shader_parameter(&"velocity", look.drift_velocity)
	_depths.texture = look.depths
	if look.depths:
		var height := look.depths.get_height()
		_depths.region_rect.size = Vector2(level_size.x + 2.0 * OVERHANG, height)
		_depths.position = Vector2(-OVERHANG, level_size.y - height)


func _show_layer(layer: Parallax2D, texture: Texture2D, has_storeys: bool) -> void:
	var picture: Sprite2D = layer.get_node(^"Picture")
	var repeats := Vector2(1, 1 if has_storeys else 0)
	picture.texture = texture
	layer.repeat_size = texture.get_size() * repeats
	layer.scroll_scale.y = layer.scroll_scale.x * repeats.y
