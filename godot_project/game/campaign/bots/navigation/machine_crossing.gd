@abstract class_name MachineCrossing
extends LedgeLink
## A way to the right that waits for a machine. It has no memory, so it can be joined halfway.

## Kept in hand at each end of a pause.
const SPARE_TICKS := 2

var _ground: Ground


func _init(source: Ledge, target: Ledge, movement: MovementProfile, ground: Ground) -> void:
	super(source, target, movement)
	_ground = ground
	start_x = from.inside(INF)
	end_x = to.inside(-INF)


## Whether these feet have left the place to wait, and are not yet safe on the far side.
func is_under_way(feet: Vector2) -> bool:
	var is_level := feet.y < maxf(from.y, to.y) + 2.0 and feet.y > minf(from.y, to.y) - 2.0
	return is_level and feet.x > start_x + _stride and feet.x < end_x - _stride / 2.0


## Whether a walk to `x` can start now and end in a pause that began `elapsed` ticks ago.
func _has_time(feet: Vector2, x: float, elapsed: int, pause: int) -> bool:
	return elapsed >= SPARE_TICKS and elapsed + (x - feet.x) / _stride + SPARE_TICKS < pause


func _wait_at(x: float, feet: Vector2) -> float:
	return maxf(_towards(x, feet), 0.0)
