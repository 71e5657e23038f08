class_name CryptProgress
extends Control
## A line that shows how much of a crypt is behind the heroes, with marks for the shrines and the
## door. It polls, since moving has no signal.

const BACKING := preload("res://game/common/ui/styles/backing.tres")
const MARGIN := 6.0
const AHEAD := Color("5a5276")
const BEHIND := Color("ffd159")
const SHRINE := Color("6fd3ff")
const DOOR := Color("8fe88a")

## Where the leading hero's mark is, in this node's pixels.
var hero_x := MARGIN

var _field: Battlefield


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var furthest := 0.0
	for hero: Hero in _field.heroes:
		furthest = maxf(furthest, hero.position.x)
	if _x_of(furthest) != hero_x:
		hero_x = _x_of(furthest)
		queue_redraw()


func _draw() -> void:
	if _field == null:
		return
	var y := floorf(size.y / 2.0)
	draw_style_box(BACKING, Rect2(Vector2.ZERO, size))
	draw_rect(Rect2(MARGIN, y, size.x - 2.0 * MARGIN, 1), AHEAD)
	draw_rect(Rect2(MARGIN, y, hero_x - MARGIN, 1), BEHIND)
	# A crypt has one shrine at its start, and one halfway.
	for x: float in [MARGIN, roundf(size.x / 2.0)]:
		draw_rect(Rect2(x - 2, y - 1, 5, 3), SHRINE)
		draw_rect(Rect2(x - 1, y - 2, 3, 5), SHRINE)
	draw_rect(Rect2(size.x - MARGIN - 2, y - 2, 5, 6), DOOR)
	draw_rect(Rect2(size.x - MARGIN - 1, y - 3, 3, 1), DOOR)
	draw_rect(Rect2(hero_x - 1, y - 3, 2, 7), Color.WHITE)


func watch(field: Battlefield) -> void:
	_field = field
	show()
	set_process(Effects.are_visible)


func _x_of(level_x: float) -> float:
	var share := level_x / (_field.ground.layout.width * Ground.TILE)
	return roundf(lerpf(MARGIN, size.x - MARGIN, clampf(share, 0.0, 1.0)))
