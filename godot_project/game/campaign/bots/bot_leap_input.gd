class_name BotLeapInput
extends RefCounted
## Presses the stick and the jump button for one `Leap` of a bot: the run-up, the jump and the
## flight.

var leap: Leap

var _body: CharacterBody2D
var _has_air_jump: bool
var _take_off_x: float
## The direction of the run-up: −1 or 1.
var _approach: int
var _has_jumped := false
var _has_left_ground := false


## It takes off `error` pixels after `best_x`, or before it if that is negative.
func _init(body: CharacterBody2D, way: Leap, best_x: float, error: float, air_jumps: int) -> void:
	leap = way
	_body = body
	_has_air_jump = air_jumps > 0
	var is_past := (body.position.x - leap.start_x) * leap.direction > 0.0
	_approach = -leap.direction if is_past and leap.may_go_left else leap.direction
	# A bot that walks back to the take-off point stops there first, so it makes no timing error.
	_take_off_x = best_x + _approach * error if _approach == leap.direction else leap.start_x


func has_begun() -> bool:
	return _has_jumped or _has_left_ground


func has_landed() -> bool:
	return has_begun() and _body.is_on_floor()


## `was_jumping` is the jump button in the previous tick. It must be released between two jumps.
func press(controls: Controls, was_jumping: bool) -> void:
	var feet := _body.position
	_has_left_ground = _has_left_ground or not _body.is_on_floor()
	if leap.is_jump and not _has_jumped:
		var is_blocked := _body.is_on_wall() and _body.get_wall_normal().x * _approach < 0.0
		if not is_blocked and (_take_off_x - feet.x) * _approach > 1.0:
			controls.move = _approach
		elif not was_jumping:
			_has_jumped = true
			controls.jump = true
			controls.move = leap.steer(feet)
		return
	controls.move = leap.steer(feet)
	controls.jump = was_jumping and _body.velocity.y < 0.0
	var is_falling := _body.velocity.y > 0.0 and not was_jumping
	if _has_air_jump and is_falling and leap.is_falling_short(feet):
		_has_air_jump = false
		controls.jump = true
