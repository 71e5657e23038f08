extends Enemy
## The special enemy of the Marrowkin race. Its shield blocks everything but magic from the front,
## except while it attacks with it.


func _is_guarding() -> bool:
	return state in [State.FREE, State.GUARD]


func _attack(rule: String) -> void:
	super(rule)
	motor.rush(Vector2(facing * 110.0, 0), 0.2, _hit())


func _windup_sound() -> StringName:
	return &"tell_bonewall"


func _strike_sound() -> StringName:
	return &"bash"
