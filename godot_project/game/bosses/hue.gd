extends Boss
## The god, in Emeric's body: a blink and a slash, a beam, a ring of orbs, and meteors.

const ORBS := 10
const BEAM_HEIGHT := Vector2(8, 18)


func threatened_area() -> Rect2:
	return _beam() if weapon == EnemyBrain.Weapon.BOW and not _is_special else super()


# He blinks before the wind-up, so that all of it is shown where the blow will fall.
func _wind_up() -> void:
	if weapon == EnemyBrain.Weapon.SWORD and brain.rule != "special":
		field.effects.play(&"blink", center())
		position.x = _inside(target.position.x + side_of_target() * spec.reach * 0.7, body_size.x)
		field.effects.play(&"blink", center())
	super()


func _bow_pattern() -> void:
	field.endanger(&"beam", _hit(), _beam(), 0.0, 0.15)
	Sounds.cue(self, &"beam")


func _magic_pattern() -> void:
	for ring: int in 2 if is_roused else 1:
		for orb: int in ORBS:
			var heading := aim.rotated(TAU * (orb + ring / 2.0) / ORBS)
			_shoot(&"orb", heading * (HEX_PACE - 0.25 * ring), 0.7)


func _special() -> void:
	_shower(&"orb", 7)
	Sounds.cue(self, &"roar")


func _beam() -> Rect2:
	var hand := position + Vector2(facing * body_size.x / 2.0, -BEAM_HEIGHT.x)
	var end := Vector2(_inside(position.x + facing * 1000.0, 0.0), position.y - BEAM_HEIGHT.y)
	return Rect2(hand, end - hand).abs()
