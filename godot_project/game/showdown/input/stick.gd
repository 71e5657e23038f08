class_name Stick
extends RefCounted
## A thumbstick, read as pointing one way at a time, so that a flick is one push and no more.

## `to` is zero when it comes to rest.
signal turned(to: Vector2i)

## Tilts: below which it has been let go, and from which it counts if level, at any angle, and as a
## change from one axis to the other.
const REST := 0.2
const LIGHT := 0.3
const FIRM := 0.6
const TURN := 0.8
## Degrees from the vertical within which it points up or down: from rest, if it did so already,
## and if it pointed sideways. All are under 45, so a diagonal is sideways.
const UPRIGHT := 35.0
const STILL_UPRIGHT := 42.0
const NEWLY_UPRIGHT := 22.0
## From this many degrees it is level.
const LEVEL := 68.0
## For so long after it is let go, a light tilt is its spring overshooting.
const REBOUND_TICKS := 6

var way := Vector2i.ZERO
var tilt := Vector2.ZERO

## Which axes have moved since `settle`.
var _moved := Vector2i.ZERO
var _steady_from := 0


## The axes of one movement come one by one, so it waits for both: until `settle`, or until one
## comes again.
func move(axis: Vector2.Axis, value: float) -> void:
	if _moved[axis] != 0:
		settle()
	_moved[axis] = 1
	tilt[axis] = value


func settle() -> void:
	if _moved == Vector2i.ZERO:
		return
	_moved = Vector2i.ZERO
	var from := way
	var wanted := _nearest_way()
	if wanted != way and tilt.length() >= _tilt_needed_for(wanted):
		way = wanted
	elif tilt.dot(way) < REST:
		way = Vector2i.ZERO
	if way != from:
		_steady_from = Engine.get_physics_frames() + REBOUND_TICKS
		turned.emit(way)


func _nearest_way() -> Vector2i:
	var limit := UPRIGHT
	if way != Vector2i.ZERO:
		limit = STILL_UPRIGHT if way.x == 0 else NEWLY_UPRIGHT
	return Vector2i(tilt.sign()) * (Vector2i.DOWN if _slant() < limit else Vector2i.RIGHT)


func _tilt_needed_for(wanted: Vector2i) -> float:
	if way != Vector2i.ZERO:
		return FIRM if wanted == -way else TURN
	return LIGHT if _slant() >= LEVEL and Engine.get_physics_frames() >= _steady_from else FIRM


func _slant() -> float:
	return rad_to_deg(atan2(absf(tilt.x), absf(tilt.y)))
