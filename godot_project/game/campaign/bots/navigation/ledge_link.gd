@abstract class_name LedgeLink
extends RefCounted
## The base class of the ways in which a bot gets from one ledge to another: a `Leap` or a
## `MachineCrossing`.

var from: Ledge
var to: Ledge
## The x positions at which it leaves `from` and arrives on `to`.
var start_x: float
var end_x: float
## An extra cost for the pathfinder, as a walking distance in pixels.
var penalty := 0.0

## How many pixels the body runs in one tick.
var _stride: float
var _half_width: float


func _init(source: Ledge, target: Ledge, movement: MovementProfile) -> void:
	from = source
	to = target
	_stride = movement.run_speed / movement.ticks_per_second
	_half_width = movement.body_size.x / 2.0


## Returns the position of the stick, from −1 to 1, for a body whose feet are at `feet`.
@abstract func steer(feet: Vector2) -> float


func _towards(x: float, feet: Vector2) -> float:
	return clampf((x - feet.x) / _stride, -1.0, 1.0)
