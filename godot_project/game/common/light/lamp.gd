class_name Lamp
extends RefCounted
## The data of one light for `Lighting`: either a round pool, or a slanted shaft from above.

## How far a shaft leans to the left for each pixel that it falls.
const SLANT := 0.36

## The rectangle that it lights. For a shaft, this is before the slant is applied.
var area: Rect2
## Its alpha is its strength.
var color: Color
## How much its size or strength varies over time, as a share.
var flicker := 0.0
var is_shaft := false


static func pool(centre: Vector2, radius: float, tint: Color, wavering: float = 0.0) -> Lamp:
	var lamp := Lamp.new()
	lamp.area = Rect2(centre, Vector2.ZERO).grow(radius)
	lamp.color = tint
	lamp.flicker = wavering
	return lamp


## Returns a shaft of light. `top` is the middle of its upper edge.
static func shaft(top: Vector2, size: Vector2, tint: Color) -> Lamp:
	var lamp := Lamp.new()
	lamp.area = Rect2(top - Vector2(size.x / 2.0, 0), size)
	lamp.color = tint
	lamp.flicker = 0.12
	lamp.is_shaft = true
	return lamp


func reaches(view: Rect2) -> bool:
	return area.grow_side(SIDE_LEFT, area.size.y * SLANT if is_shaft else 0.0).intersects(view)


## Returns a factor near 1 for the flicker at this time. Each lamp has its own phase, and shafts
## vary more slowly than pools.
func waver(seconds: float) -> float:
	var phase := seconds * (0.12 if is_shaft else 1.0) + area.position.x
	return 1.0 + flicker * (0.6 * sin(phase * 5.3) + 0.4 * sin(phase * 12.7))
