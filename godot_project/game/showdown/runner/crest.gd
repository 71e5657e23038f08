class_name Crest
extends Control
## A livery's shield, in the middle of whatever room it is given.

const SHIELD := preload("res://game/assets/showdown/runners/shield.png")
const CHARGES := preload("res://game/assets/showdown/runners/crests.png")
const CHARGE_SIZE := Vector2(11, 11)
const CHARGE_CORNER := Vector2(3, 6)

## With none, nothing is drawn.
var livery: Livery:
	set(value):
		livery = value
		material = livery.material() if livery != null and Effects.are_visible else null
		queue_redraw()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _get_minimum_size() -> Vector2:
	return SHIELD.get_size()


func _draw() -> void:
	if livery == null:
		return
	var corner := ((size - SHIELD.get_size()) / 2.0).floor()
	var charge := Rect2(Vector2(livery.crest * CHARGE_SIZE.x, 0.0), CHARGE_SIZE)
	draw_texture(SHIELD, corner)
	draw_texture_rect_region(CHARGES, Rect2(corner + CHARGE_CORNER, CHARGE_SIZE), charge)
