@abstract class_name MachineCrossing
extends LedgeLink
## A link between two ledges on which a bot must wait for a machine: a moving platform or a fire
## trap. It always leads to the right. It keeps no state, so a bot can resume it halfway.

## A safety margin at the start and the end of the machine's pause.
const SPARE_TICKS := 2

var _ground: Ground


func _init(source: Ledge, target: Ledge, movement: MovementProfile, ground: Ground) -> void:
	super(source, target, movement)
	_ground = ground
	start_x = from.inside(INF)
	end_x = to.inside(-INF)


## Returns whether these feet have left the place to wait, and are not yet safe on the far side.
func is_under_way(feet: Vector2) -> bool:
	var is_level := feet.y < maxf(from.y, to.y) + 2.0 and feet.y > minf(from.y, to.y) - 2.0
	return is_level and feet.x > start_x + _stride and feet.x < end_x - _stride / 2.0


## Returns whether a walk to `x` fits in what is left of a pause of `pause` ticks, of which
## `elapsed` have passed.
func _has_time(feet: Vector2, x: float, elapsed: int, pause: int) -> bool:
	return elapsed >= SPARE_TICKS and elapsed + (x - feet.x) / _stride + SPARE_TICKS < pause


func _wait_at(x: float, feet: Vector2) -> float:
	return maxf(_towards(x, feet), 0.0)
