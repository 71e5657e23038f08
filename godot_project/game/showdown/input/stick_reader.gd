class_name StickReader
extends RefCounted
## Reads a thumbstick as pointing in one of four directions, so that one flick counts as exactly one
## press.

## The direction has changed. `to` is zero when the stick is released.
signal turned(to: Vector2i)

## Below `RELEASE_TILT` the stick counts as released. A horizontal push counts from `LIGHT_TILT`,
## any other push from `FIRM_TILT`, and a change from one axis to the other from `TURN_TILT`.
const RELEASE_TILT := 0.2
const LIGHT_TILT := 0.3
const FIRM_TILT := 0.6
const TURN_TILT := 0.8
## The stick points up or down within these angles from the vertical. The three are for a stick that
## was released, was vertical, and was horizontal. All are under 45, so a diagonal is horizontal.
const VERTICAL_DEGREES := 35.0
const STAY_VERTICAL_DEGREES := 42.0
const BECOME_VERTICAL_DEGREES := 22.0
## From this many degrees from the vertical, a light tilt is enough.
const HORIZONTAL_DEGREES := 68.0
## For this many ticks after a change, a light tilt is ignored, because the stick springs back past
## its centre.
const REBOUND_TICKS := 6

var direction := Vector2i.ZERO
var tilt := Vector2.ZERO

## Which axes have moved since `settle`.
var _moved := Vector2i.ZERO
var _steady_from := 0


## The two axes of one movement arrive as separate events. So the direction is updated only by
## `settle`, or when the same axis arrives a second time.
func move(axis: Vector2.Axis, value: float) -> void:
	if _moved[axis] != 0:
		settle()
	_moved[axis] = 1
	tilt[axis] = value


func settle() -> void:
	if _moved == Vector2i.ZERO:
		return
	_moved = Vector2i.ZERO
	var from := direction
	var wanted := _nearest_direction()
	if wanted != direction and tilt.length() >= _tilt_needed_for(wanted):
		direction = wanted
	elif tilt.dot(direction) < RELEASE_TILT:
		direction = Vector2i.ZERO
	if direction != from:
		_steady_from = Engine.get_physics_frames() + REBOUND_TICKS
		turned.emit(direction)


func _nearest_direction() -> Vector2i:
	var limit := VERTICAL_DEGREES
	if direction != Vector2i.ZERO:
		limit = STAY_VERTICAL_DEGREES if direction.x == 0 else BECOME_VERTICAL_DEGREES
	return (
		Vector2i(tilt.sign())
		* (Vector2i.DOWN if _degrees_from_vertical() < limit else Vector2i.RIGHT)
	)


func _tilt_needed_for(wanted: Vector2i) -> float:
	if direction != Vector2i.ZERO:
		return FIRM_TILT if wanted == -direction else TURN_TILT
	return (
		LIGHT_TILT
		if (
			_degrees_from_vertical() >= HORIZONTAL_DEGREES
			and Engine.get_physics_frames() >= _steady_from
		)
		else FIRM_TILT
	)


func _degrees_from_vertical() -> float:
	return rad_to_deg(atan2(absf(tilt.x), absf(tilt.y)))
