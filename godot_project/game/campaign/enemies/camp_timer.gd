class_name CampTimer
extends RefCounted
## Measures how long a hero has camped, which means that he has stayed in one place.

## A hero who stays within this many pixels of one spot is camping.
const RADIUS := 24.0

var seconds := 0.0

var _spot := Vector2.INF


func advance(feet: Vector2, delta: float) -> void:
	if feet.distance_to(_spot) > RADIUS:
		_spot = feet
		seconds = 0.0
	else:
		seconds += delta
