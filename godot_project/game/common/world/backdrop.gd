class_name Backdrop
extends Node2D
## Draws the parallax layers behind a level, and the bottom of its pits.

## The pits' picture extends this far past the level's sides, for when the camera shakes.
const OVERHANG := 16.0
const GLOW_RADIUS := 84.0

@onready var _layers: ColorRect = $Layers
@onready var _depths: Sprite2D = $Depths


## Returns the light that rises from a level's chasms.
static func glow_of_depths(ground: Ground, look: Look) -> Array[Lamp]:
	var lamps: Array[Lamp] = []
	var bottom := ground.layout.height - 1
	var column := 0
	while look.depths_light.a > 0.0 and column < ground.layout.width:
		if ground.kind_at(column, bottom) == Ground.Cell.AIR:
			var at := ground.feet_in(Vector2i(column + 1, bottom)) - Vector2(0, Ground.TILE)
			lamps.append(Lamp.pool(at, GLOW_RADIUS, look.depths_light, 0.04))
			column += 2
		column += 1
	return lamps


func show_look(look: Look, level_size: Vector2, tint: Color) -> void:
	var layers := _layers.material as ShaderMaterial
	for key: StringName in [&"far", &"drift", &"middle", &"near", &"drift_velocity"]:
		layers.set_shader_parameter(key, look.get(key))
	layers.set_shader_parameter(&"tint", Vector3(tint.r, tint.g, tint.b))
	_depths.texture = look.depths
	if look.depths:
		var height := look.depths.get_height()
		_depths.region_rect.size = Vector2(level_size.x + 2.0 * OVERHANG, height)
		_depths.position = Vector2(-OVERHANG, level_size.y - height)


## Fills a screen whose top left corner is here.
func cover(corner: Vector2) -> void:
	_layers.position = corner
