extends Boss
## The last boss: the god Hue, in Emeric's body. He attacks with a teleport and a slash, a beam, a
## ring of orbs, and meteors.

const ORBS := 10
const BEAM_HEIGHT := Vector2(8, 18)
const SIGHT := Color("ff66cf")
const SIGHT_EDGE := Color("0b0814")


func _ready() -> void:
	super()
	set_process(Effects.are_visible)


func _process(_delta: float) -> void:
	queue_redraw()


# The beam crosses the arena instantly, so its path is shown during the whole wind-up.
func _draw() -> void:
	if state != State.WINDUP or weapon != EnemyBrain.Weapon.BOW or _is_special:
		return
	var path := Rect2(_beam().position - position, _beam().size)
	draw_rect(path, Color(SIGHT, 0.25))
	for y: float in [path.position.y, path.end.y]:
		var from := Vector2(path.position.x, y)
		var to := Vector2(path.end.x, y)
		draw_line(from, to, SIGHT_EDGE, 2.0)
		draw_dashed_line(from, to, SIGHT, 2.0, 6.0, false)


func speaker() -> String:
	return super() if is_alive() else "Emeric"


func threatened_area() -> Rect2:
	return _beam() if weapon == EnemyBrain.Weapon.BOW and not _is_special else super()


# He teleports before the wind-up, so that the player sees all of it where the attack will land.
func _wind_up() -> void:
	if weapon == EnemyBrain.Weapon.SWORD and brain.rule != "special":
		field.effects.play(&"blink", center())
		position.x = _inside(target.position.x + side_of_target() * spec.reach * 0.7, body_size.x)
		field.effects.play(&"blink", center())
		Sounds.cue(self, &"blink")
	super()


func _bow_pattern() -> void:
	field.spawn_hazard(&"beam", _hit(), _beam(), 0.0, 0.15)
	Sounds.cue(self, &"beam")


func _magic_pattern() -> void:
	Sounds.cue(self, &"orbs")
	for ring: int in 2 if is_in_second_phase else 1:
		for orb: int in ORBS:
			var heading := aim.rotated(TAU * (orb + ring / 2.0) / ORBS)
			_shoot(&"orb", heading * (HEX_PACE - 0.25 * ring), 0.7)


func _special() -> void:
	_drop_from_above(&"orb", 7)
	Sounds.cue(self, _roar_sound())


func _beam() -> Rect2:
	var hand := position + Vector2(facing * body_size.x / 2.0, -BEAM_HEIGHT.x)
	var end := Vector2(_inside(position.x + facing * 1000.0, 0.0), position.y - BEAM_HEIGHT.y)
	return Rect2(hand, end - hand).abs()


func _roar_sound() -> StringName:
	return &"roar_hue"


# In the second phase the portrait is the god's mask. After his death it is Emeric's face.
func _face() -> Vector2:
	if not is_in_second_phase:
		return super()
	return Vector2(2, -86) if is_alive() else Vector2(3, -44)
