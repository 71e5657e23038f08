extends Boss
## The boss Slag, Furnace of the Cinderborn. He attacks with a hammer that makes rocks fall, thrown
## embers, fire breath and a charge.

const BREATH := Vector2(128, 22)
const CHARGE_SPEED := 230.0


func threatened_area() -> Rect2:
	return _breath() if weapon == EnemyBrain.Weapon.MAGIC and not _is_special else super()


func _sword_pattern() -> void:
	super()
	_drop_from_above(&"rock", 3 if is_in_second_phase else 1)
	field.hit_stop(0, 5.0)
	Sounds.cue(self, &"slam")


func _bow_pattern() -> void:
	Sounds.cue(self, &"lob")
	for step: int in 4:
		_lob(&"ember", target.position + Vector2((step - 1) * 48.0 * facing, 0), 1.2, 0.7)


func _magic_pattern() -> void:
	field.spawn_hazard(&"flame", _hit(), _breath(), 0.0, 0.25)
	Sounds.cue(self, &"flame")


func _special() -> void:
	motor.rush(Vector2(facing * CHARGE_SPEED, 0), 1.1, _hit())
	Sounds.cue(self, _roar_sound())


func _breath() -> Rect2:
	var mouth := position + Vector2(facing * body_size.x / 2.0, -4.0)
	return Rect2(mouth, BREATH * Vector2(facing, -1.0)).abs()


func _roar_sound() -> StringName:
	return &"roar_slag"


func _face() -> Vector2:
	return Vector2(4, -37)
