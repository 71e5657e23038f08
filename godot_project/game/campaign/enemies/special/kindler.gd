extends Enemy
## The special enemy of the Cinderborn race. It runs to the hero and explodes, unless it is killed
## first.

var _has_burst := false


func threatened_area() -> Rect2:
	return Rect2() if _is_throwing else hitbox().grow(spec.reach)


func _attack(_rule: String) -> void:
	field.spawn_hazard(&"explosion", _hit(), threatened_area(), 0.0, 0.0)
	field.hit_stop(0, 4.0)
	_has_burst = true
	health = 0


func animation_for(pose: String) -> StringName:
	return super("strike" if _has_burst else pose)


func _windup_sound() -> StringName:
	return &"tell_kindler"
