class_name Motes
extends Node2D
## Dust, embers, spores, drips or down in the air. Keep it at the screen's top left corner.

const CORNERS: Array[Vector2] = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]

var _look: Look


func _draw() -> void:
	if _look == null or _look.motes == null or _look.mote_count == 0:
		return
	var points := PackedVector2Array()
	var uvs := PackedVector2Array()
	var lucks := PackedColorArray()
	var triangles := PackedInt32Array()
	var random := RandomNumberGenerator.new()
	for mote: int in _look.mote_count:
		var luck := Color(random.randf(), random.randf(), random.randf(), random.randf())
		for corner: Vector2 in CORNERS:
			points.append(corner * _look.motes.get_height())
			uvs.append(corner)
			lucks.append(luck)
		for step: int in [0, 1, 2, 0, 2, 3]:
			triangles.append(mote * CORNERS.size() + step)
	RenderingServer.canvas_item_add_triangle_array(
		get_canvas_item(), triangles, points, lucks, uvs, [], [], _look.motes.get_rid()
	)


func show_look(look: Look) -> void:
	_look = look
	(material as ShaderMaterial).set_shader_parameter(&"velocity", look.mote_velocity)
	(material as ShaderMaterial).set_shader_parameter(&"sway", look.mote_sway)
	queue_redraw()
