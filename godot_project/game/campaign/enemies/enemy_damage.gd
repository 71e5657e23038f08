class_name EnemyDamage
extends RefCounted
## Calculates the damage that a hit does to an enemy, and plays the effects of blocks, hits and
## death.

const CORPSE_SECONDS := 1.2
const FADE_SECONDS := 0.4

var _body: Enemy
var _field: Battlefield


func _init(body: Enemy) -> void:
	_body = body
	_field = body.field


## Returns whether a raised guard would stop `hit`.
func is_blockable(hit: Hit) -> bool:
	return _body.rage <= 0.0 and hit.direction != _body.facing and not hit.passes_guard


## Returns the damage of `hit`. `advantage` is its `Hit.advantage_over` the enemy's weapon.
func measure(hit: Hit, advantage: int) -> int:
	var run := _field.run
	var factor: float = [run.rules.disadvantage, 1.0, run.stats.valor("ventaja")][advantage + 1]
	var damage_taken_factor := run.rules.taunted_damage_factor if _body.rage > 0 else 1.0
	var wound := maxi(roundi(hit.damage * factor * damage_taken_factor * _body.vulnerability), 1)
	var is_finished_off := _body.health - wound < _body.max_health * run.gear.power("coin")
	if is_finished_off and _body.spec is not BossSpec:
		return maxi(wound, _body.health)
	return wound


func show_block(hit: Hit, words: String) -> void:
	var guard := _body.center() + Vector2(_body.facing * _body.body_size.x / 2.0, 0)
	_field.effects.clash(guard, Vector2(-hit.direction, -0.4))
	_body.say(words, Effects.WEAK, hit.direction)
	Sounds.cue(_body, &"block")


func show_wound(hit: Hit, advantage: int, wound: int) -> void:
	var words := (
		"%d%s%s" % [wound, Hit.ADVANTAGE_MARKS[advantage + 1], "!" if hit.is_critical else ""]
	)
	var color: Color = [Effects.WEAK, Effects.PLAIN, Effects.STRONG][advantage + 1]
	_body.say(words, color, hit.direction, hit.is_critical)
	FighterEffects.wound(_body, hit, hit.is_heavy or hit.is_critical)
	if hit.is_critical:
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
	var tween := _body.create_tween()
	tween.tween_property(_body, ^"modulate:a", 0.0, FADE_SECONDS).set_delay(CORPSE_SECONDS)
	tween.tween_callback(_body.queue_free)
