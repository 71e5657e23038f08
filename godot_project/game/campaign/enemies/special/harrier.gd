extends Enemy
## The special enemy of the Corvane race. It hovers out of a sword's reach, and dives at the hero.

const DIVE_SPEED := 220.0

var _dive_target := Vector2.ZERO


func _wind_up() -> void:
	super()
	_dive_target = target.position


func _attack(_rule: String) -> void:
	var path := _dive_target - position
	motor.rush(path.normalized() * DIVE_SPEED, path.length() / DIVE_SPEED, _hit())


func _windup_sound() -> StringName:
	return &"tell_harrier"


func _strike_sound() -> StringName:
	return &"dive"
