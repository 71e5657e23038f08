extends Enemy
## The special enemy of the Mycel race. It throws spores that leave clouds, and heals nearby
## enemies.

const HEALING_SHARE := 0.3
const HEALING_RANGE := 140.0


func _situation() -> Dictionary:
	return super().merged({"has_patient": not _patients().is_empty()})


func _wants_to_throw() -> bool:
	return brain.rule != "heal"


func _throw() -> Projectile:
	var spore := super()
	spore.landed.connect(SporeCloud.spread.bind(field, _hit(0.6)))
	return spore


func _attack(_rule: String) -> void:
	for patient: Fighter in _patients():
		patient.sheet.heal(roundi(patient.max_health * HEALING_SHARE))
		field.effects.play(&"mend", patient.center())


func _patients() -> Array[Fighter]:
	var near := field.fighters_in(hitbox().grow(HEALING_RANGE), false)
	return near.filter(
		func(foe: Fighter) -> bool: return foe != self and foe.health < foe.max_health
	)


func _windup_sound() -> StringName:
	return &"tell_sporecaller"


func _strike_sound() -> StringName:
	return &"mend"
