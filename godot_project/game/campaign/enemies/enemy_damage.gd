class_name EnemyDamage
extends RefCounted
## Decides which hits an enemy can block, and plays the effects of blocks, wounds, stuns and death.

const CORPSE_SECONDS := 1.2
const FADE_SECONDS := 0.4

var _body: Enemy
var _field: Battlefield


func _init(body: Enemy) -> void:
	_body = body
	_field = body.field


## Returns whether a raised guard would stop `hit`.
func is_blockable(hit: Hit) -> bool:
	return not _body.is_enraged() and hit.direction != _body.facing and not hit.passes_guard


func show_block(hit: Hit, words: String) -> void:
	var guard := _body.center() + Vector2(_body.facing * _body.body_size.x / 2.0, 0)
	_field.effects.clash(guard, Vector2(-hit.direction, -0.4))
	_body.say(words, Effects.WEAK, hit.direction)
	Sounds.cue(_body, &"block")


func show_stun(seconds: float) -> void:
	Sounds.cue(_body, &"stun")
	FighterEffects.play_on(&"stun", _body, seconds, Vector2(0, -_body.body_size.y / 2.0 - 4.0))


func show_wound(hit: Hit, wound: int, tags: Array[String]) -> void:
	if _body.status_view.shows(tags):
		return
	var advantage := Hit.advantage_in(tags)
	var is_critical := "critical" in tags
	if "periodic" not in tags and "triggered" not in tags:
		# A fast weapon would stutter with the usual stop.
		var ticks := 5 if hit.is_heavy else (1 if "light" in tags else 3)
		var shake := 2.0 if advantage > 0 or hit.is_heavy else 0.0
		_field.hit_stop(0 if _field.has_just_frozen() else ticks, shake)
	var words := "%d%s%s" % [wound, Hit.ADVANTAGE_MARKS[advantage + 1], "!" if is_critical else ""]
	var color: Color = [Effects.WEAK, Effects.PLAIN, Effects.STRONG][advantage + 1]
	_body.say(words, color, hit.direction, is_critical)
	FighterEffects.wound(_body, hit, hit.is_heavy or is_critical)
	if is_critical:
		Sounds.cue(_body, &"critical")
	elif hit.is_heavy or advantage > 0:
		Sounds.cue(_body, &"hit_heavy")
	else:
		Sounds.cue(_body, &"hit_weak" if advantage < 0 else &"hit")


func show_death() -> void:
	var middle := _body.center()
	var particles := _field.effects.particles
	_field.effects.play(&"burst", middle)
	particles.spray(
		PixelParticles.Kind.CHIP,
		PixelParticles.BONE,
		middle,
		Vector2(-_body.facing * 70, -210),
		12,
		0.9
	)
	particles.spray(PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, middle, Vector2(110, 0), 10)
	_field.hit_stop(0, 2.0)
	Sounds.cue(_body, &"enemy_death")
	# Its poison and its shots still use the corpse, so frames must not decide when it goes.
	var tween := _body.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(_body, ^"modulate:a", 0.0, FADE_SECONDS).set_delay(CORPSE_SECONDS)
	tween.tween_callback(_body.queue_free)
