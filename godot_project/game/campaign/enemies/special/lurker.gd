extends Enemy
## The special enemy of the Sedge race. It leaps from far away to where the hero stood, and is slow
## to get up. It climbs walls.

const LEAP_SPEED := 230.0

var _landing := 0.0


func _situation() -> Dictionary:
	return super().merged({"can_pounce": _can_pounce()})


func _wind_up() -> void:
	super()
	_landing = _nearest_landing()


func _wants_to_throw() -> bool:
	return super() or not _can_pounce()


func _can_pounce() -> bool:
	return absf(_nearest_landing() - target.position.x) <= body_size.x / 2.0


# It leaps only where it could have walked, so it never lands in a pit.
func _nearest_landing() -> float:
	var room := navigation.get_room_to_walk(position, side_of_target()) - body_size.x / 4.0
	return move_toward(position.x, target.position.x, maxf(room, 0.0))


func _attack(_rule: String) -> void:
	motor.leap(_landing, LEAP_SPEED, _hit())


func _windup_sound() -> StringName:
	return &"tell_lurker"


func _strike_sound() -> StringName:
	return &"pounce"
