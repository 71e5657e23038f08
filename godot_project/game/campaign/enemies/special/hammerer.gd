extends Enemy
## The second enemy of the Cinderborn race. Its hammer sends a wave along the floor. It is slow to
## turn round, and `data/characters/hammerer.json` makes it hard in front and soft behind.

const TURNING_SECONDS := 0.9
const WAVE_SHARE := 0.7

## For how many seconds the hero has been behind it.
var _outflanked_for := 0.0


func _act(delta: float) -> void:
	var is_behind := side_of_target() != facing and state in [State.FREE, State.GUARD]
	_outflanked_for = _outflanked_for + delta * pace.value if is_behind else 0.0
	super(delta)


func _turn_to_target() -> void:
	if _outflanked_for >= TURNING_SECONDS:
		super()


# It only stands still with the action "guard", while it turns.
func _is_guarding() -> bool:
	return false


func _situation() -> Dictionary:
	var facts := {"can_slam": _can_slam(), "is_outflanked": side_of_target() != facing}
	return super().merged(facts)


func _can_slam() -> bool:
	return motor.shares_floor_with_target() or sweep(spec.reach).intersects(target.hitbox())


func _wants_to_throw() -> bool:
	return super() or not _can_slam()


func _attack(_rule: String) -> void:
	field.strike(sweep(spec.reach), _hit())
	var from := position + Vector2(facing * body_size.x, -Projectile.WAVE_HEIGHT)
	field.shoot(Projectile.WAVE, _hit(WAVE_SHARE), from, Vector2(facing * spec.shot_speed, 0))
	field.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.FIRE, from, Vector2(facing * 60, -190), 8, 0.7
	)
	field.hit_stop(0, 3.0)


func _windup_sound() -> StringName:
	return &"tell_hammerer"


func _strike_sound() -> StringName:
	return &"hammer_fall"
