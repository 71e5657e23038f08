extends Enemy
## The second enemy of the Corvane race. Its bell sends out a ring, which wounds the heroes and
## hastens its allies.

## The bell, from its feet when it faces right.
const BELL := Vector2(14, -22)


func threatened_area() -> Rect2:
	return Rect2() if _is_throwing else hitbox().grow(spec.reach)


func _situation() -> Dictionary:
	var near := field.fighters_in(hitbox().grow(BellRing.RADIUS * 0.7), false)
	var is_slow := func(foe: Fighter) -> bool:
		return foe != self and not foe.sheet.has_tag(BellRing.STATUS)
	return super().merged({"has_slow_ally": near.any(is_slow)})


func _attack(_rule: String) -> void:
	var ring := BellRing.new(self, _hit(), position + BELL * Vector2(facing, 1.0))
	field.hazards.append(ring)
	field.add_child(ring)


func _windup_sound() -> StringName:
	return &"tell_toller"


func _strike_sound() -> StringName:
	return &"hand_bell"
