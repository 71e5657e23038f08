class_name SwingingBell
extends RefCounted
## A great bell on a chain, as the Belfry's tower and Vesper's arena have. Its owner draws the bell.

const CHAIN := preload("res://game/assets/effects/chain.png")

## From straight down, in radians.
var angle := 0.0
## It follows the bell. Each swing has a hazard of its own, as each blow of a boss has.
var hazard: HazardZone

var _pivot: Vector2
var _length: float
var _size: Vector2
var _widest: float


func _init(at: Vector2, length: float, size: Vector2, widest_angle: float) -> void:
	_pivot = at
	_length = length
	_size = size
	_widest = widest_angle


## `swings` counts its passes from side to side, and `delta` is the time since the last call.
func swing_to(swings: float, delta: float) -> void:
	angle = _widest * cos(PI * swings)
	if is_instance_valid(hazard):
		hazard.velocity = (area().position - hazard.area.position) / delta
		hazard.area = area()


func end_hazard() -> void:
	if is_instance_valid(hazard):
		hazard.vanish()
	hazard = null


## `lowered` is the share of its chain that is let out.
func centre_at(an_angle: float, lowered: float = 1.0) -> Vector2:
	return _pivot + Vector2.DOWN.rotated(-an_angle) * _length * lowered


func area() -> Rect2:
	return Rect2(centre_at(angle) - _size / 2.0, _size)


## Afterwards, the drawing origin of `canvas` is the centre of the bell.
func draw_chain(canvas: CanvasItem, lowered: float = 1.0) -> void:
	canvas.draw_set_transform(centre_at(angle, lowered).round(), -angle)
	for link: int in roundi(_length * lowered / CHAIN.get_height()):
		canvas.draw_texture(CHAIN, -CHAIN.get_size() * Vector2(0.5, link + 1))
