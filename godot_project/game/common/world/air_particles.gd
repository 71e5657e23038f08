class_name AirParticles
extends Node2D
## Draws dust, embers, spores, drops or feathers floating in the air of a level. Keep this node at
## the screen's top left corner.

const CORNERS: Array[Vector2] = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]

var _look: Look


func _draw() -> void:
	if _look == null or _look.air_particles == null or _look.air_particle_count == 0:
		return
	var points := PackedVector2Array()
	var uvs := PackedVector2Array()
	var random_values := PackedColorArray()
	var triangles := PackedInt32Array()
	var random := RandomNumberGenerator.new()
	for particle: int in _look.air_particle_count:
		var random_value := Color(random.randf(), random.randf(), random.randf(), random.randf())
		for corner: Vector2 in CORNERS:
			points.append(corner * _look.air_particles.get_height())
			uvs.append(corner)
			random_values.append(random_value)
		for step: int in [0, 1, 2, 0, 2, 3]:
			triangles.append(particle * CORNERS.size() + step)
	RenderingServer.canvas_item_add_triangle_array(
		get_canvas_item(),
		triangles,
		points,
		random_values,
		uvs,
		[],
		[],
		_look.air_particles.get_rid()
	)


func show_look(look: Look) -> void:
	_look = look
	(material as ShaderMaterial).set_shader_parameter(&"velocity", look.air_particle_velocity)
	(material as ShaderMaterial).set_shader_parameter(&"sway", look.air_particle_sway)
	queue_redraw()
