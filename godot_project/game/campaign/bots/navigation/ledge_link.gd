@abstract class_name LedgeLink
extends RefCounted
## A way from one ledge to another.

var from: Ledge
var to: Ledge
## Where it leaves the one and where it heads for on the other.
var start_x: float
var end_x: float
## How much longer a walk is worth taking to avoid it, in pixels.
var penalty := 0.0

## The pixels of a tick's run.
var _stride: float
var _half_width: float


func _init(source: Ledge, target: Ledge, movement: MovementProfile) -> void:
	from = source
	to = target
	_stride = movement.run_speed / movement.ticks_per_second
	_half_width = movement.body_size.x / 2.0


## What to do with the stick, with the feet here.
@abstract func steer(feet: Vector2) -> float


func _towards(x: float, feet: Vector2) -> float:
	return clampf((x - feet.x) / _stride, -1.0, 1.0)
