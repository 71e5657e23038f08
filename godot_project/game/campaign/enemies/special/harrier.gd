extends Enemy
## The special enemy of the Corvane race. It hovers out of a sword's reach, and dives at the hero.

const DIVE_SPEED := 220.0

var _dive_target := Vector2.ZERO


func _ready() -> void:
	super()
	motor.flight = EnemyFlight.new(self)


func _situation() -> Dictionary:
	var can_dive := motor.flight.dive_from(position).is_finite()
	return super().merged({"reachable": motor.flight.has_place, "can_dive": can_dive}, true)


func _wind_up() -> void:
	_dive_target = motor.flight.dive_from(position)
	super()


func _wants_to_throw() -> bool:
	return super() or not _dive_target.is_finite()


func _attack(_rule: String) -> void:
	var path := _dive_target - position
	motor.rush(path.normalized() * DIVE_SPEED, path.length() / DIVE_SPEED, _hit())


func _windup_sound() -> StringName:
	return &"tell_harrier"


func _strike_sound() -> StringName:
	return &"dive"
