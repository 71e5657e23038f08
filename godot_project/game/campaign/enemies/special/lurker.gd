extends Enemy
## The special enemy of the Sedge race. It leaps from far away to where the hero stood, and is slow
## to get up.

const LEAP_SPEED := 230.0

var _landing := 0.0


# It leaps only where it could have walked, so it never lands in a pit.
func _situation() -> Dictionary:
	var seen := super()
	if state != State.WINDUP:
		var has_ground := field.ground.can_walk(position, target.position.x - position.x)
		seen["line_of_sight"] = seen["line_of_sight"] and has_ground
	return seen


func _wind_up() -> void:
	super()
	_landing = target.position.x


func _attack(_rule: String) -> void:
	motor.leap(_landing, LEAP_SPEED, _hit())


func _windup_sound() -> StringName:
	return &"tell_lurker"


func _strike_sound() -> StringName:
	return &"pounce"
