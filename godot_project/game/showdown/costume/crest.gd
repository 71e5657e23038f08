class_name Crest
extends Control
## Draws a costume's shield and emblem, centred in this control.

const SHIELD := preload("res://game/assets/showdown/runners/shield.png")
const EMBLEMS := preload("res://game/assets/showdown/runners/crests.png")
const EMBLEM_SIZE := Vector2(11, 11)
const EMBLEM_CORNER := Vector2(3, 6)

## If it is null, nothing is drawn.
var costume: Costume:
	set(value):
		costume = value
		material = costume.material() if costume != null and Effects.are_visible else null
		queue_redraw()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _get_minimum_size() -> Vector2:
	return SHIELD.get_size()


func _draw() -> void:
	if costume == null:
		return
	var corner := ((size - SHIELD.get_size()) / 2.0).floor()
	var emblem := Rect2(Vector2(costume.crest * EMBLEM_SIZE.x, 0.0), EMBLEM_SIZE)
	draw_texture(SHIELD, corner)
	draw_texture_rect_region(EMBLEMS, Rect2(corner + EMBLEM_CORNER, EMBLEM_SIZE), emblem)
