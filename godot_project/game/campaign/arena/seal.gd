class_name Seal
extends Fighter
## The target that the heroes break to finish a chapter. It cannot be hit until the boss is dead.

var _is_guarded := true


func _ready() -> void:
	body_size = Vector2(26, 60)
	max_health = field.run.rules.seal_health
	health = max_health
	super()


func expose() -> void:
	_is_guarded = false
	create_tween().tween_property(self, ^"modulate", Color.WHITE, 0.6)


func is_exposed() -> bool:
	return super() and not _is_guarded


func take_hit(hit: Hit) -> void:
	super(hit)
	FighterEffects.wound(self, hit, hit.is_heavy)
	if not is_alive():
		_shatter()
	field.hit_stop(4, 3.0 if is_alive() else 8.0)
	Sounds.cue(self, &"seal_hit" if is_alive() else &"seal_break")


func _shatter() -> void:
	var effects := field.effects
	effects.play(&"seal_break", center())
	effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.STEEL, center(), Vector2(0, -300), 30, 1.2
	)
	effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, center(), Vector2(320, 0), 50
	)
	field.screen_flashed.emit()


func _animate() -> void:
	visible = is_alive()
