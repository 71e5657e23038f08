@tool
extends RefCounted
## Keeps a Camera2D inside a rectangle, and slides it when that becomes another rectangle.

## What the camera showed when the slide began, in global pixels.
var _from := Rect2()
var _duration := 0.0
var _elapsed := 0.0


static func set_limits(camera: Camera2D, area: Rect2i) -> void:
	var limits: Array[int] = [area.position.x, area.position.y, area.end.x, area.end.y]
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		if camera.get_limit(side) != limits[side]:
			camera.set_limit(side, limits[side])


## Makes the next calls of [method limit] move the limits there from what the camera shows now.
func start_slide(camera: Camera2D, seconds: float) -> void:
	var size := _visible_size(camera)
	_from = Rect2(camera.get_screen_center_position() - camera.offset - size / 2.0, size)
	_duration = seconds
	_elapsed = 0.0


## Call it in every frame, because the zoom, the window and [param area] may change at any time.
func limit(camera: Camera2D, area: Rect2, delta: float) -> void:
	# Godot would push a camera that sees more than the area to one side of it.
	var extra := (_visible_size(camera) - area.size).maxf(0.0) / 2.0
	var wanted := area.grow_individual(extra.x, extra.y, extra.x, extra.y)
	_elapsed += delta
	var weight := smoothstep(0.0, _duration, _elapsed) if _elapsed < _duration else 1.0
	var corner := _from.position.lerp(wanted.position, weight).round()
	set_limits(camera, Rect2i(corner, _from.end.lerp(wanted.end, weight).round() - corner))


static func _visible_size(camera: Camera2D) -> Vector2:
	var custom := camera.custom_viewport as Viewport
	var viewport := custom if custom else camera.get_viewport()
	return viewport.get_visible_rect().size / camera.zoom.abs()
