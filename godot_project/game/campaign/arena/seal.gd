class_name Seal
extends Fighter
## The target that the heroes break to finish a chapter. It cannot be hit until the boss is dead.

var _is_guarded := true


func _ready() -> void:
	body_size = Vector2(26, 60)
	sheet = field.run.new_foe_sheet("seal")
	died.connect(_shatter)
	super()


func expose() -> void:
	_is_guarded = false
	create_tween().tween_property(self, ^"modulate", Color.WHITE, 0.6)


func is_exposed() -> bool:
	return super() and not _is_guarded


func _advantage_of(_hit: Hit) -> int:
	return 0


func _on_wounded(hit: Hit, wound: int, tags: Array[String]) -> void:
	super(hit, wound, tags)
	FighterEffects.wound(self, hit, hit.is_heavy)
	field.hit_stop(4, 3.0 if health > 0 else 8.0)
	Sounds.cue(self, &"seal_hit" if health > 0 else &"seal_break")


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
