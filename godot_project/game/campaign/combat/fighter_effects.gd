class_name FighterEffects
extends RefCounted
## Visual effects that are placed by a fighter's body: sword arcs, hit sparks and status loops.

## The arc images are drawn for a blade of this reach, around a point this far above the feet.
const ARC_REACH := 30.0
const ARC_HEIGHT := 16.0


## Plays a looping effect that follows `fighter` for `seconds`.
static func play_on(
	effect: StringName, fighter: Fighter, seconds: float, offset: Vector2 = Vector2.ZERO
) -> void:
	if Effects.are_visible:
		var at := fighter.center() - fighter.position + offset
		var sprite := fighter.field.effects.add_sprite(effect, fighter, at)
		sprite.z_index = fighter.sprite.z_index
		sprite.create_tween().tween_callback(sprite.queue_free).set_delay(seconds)


## Shows the arc of a blade, placed so that it ends `reach` pixels in front of `fighter`.
static func slash(arc: StringName, fighter: Fighter, reach: float) -> void:
	if Effects.are_visible:
		var effects := fighter.field.effects
		var pivot := Vector2(fighter.facing * (reach - ARC_REACH), -ARC_HEIGHT)
		var sprite := effects.add_sprite(arc, fighter.sprite, pivot)
		sprite.flip_h = fighter.facing < 0.0
		sprite.z_index = effects.z_index


## Shows a cut on `fighter`, with sparks and chips that fly in the direction of `hit`.
static func wound(fighter: Fighter, hit: Hit, is_hard: bool) -> void:
	if not Effects.are_visible:
		return
	var effects := fighter.field.effects
	var particles := effects.particles
	var side := hit.direction
	var height := minf(fighter.body_size.y * 0.6, 24.0) + randf_range(-3.0, 3.0)
	var at := fighter.position - Vector2(side * (fighter.body_size.x / 2.0 - 6.0), height)
	var count := 10 if is_hard else 5
	var sparks := (
		PixelParticles.SOUL if hit.weapon == EnemyBrain.Weapon.MAGIC else PixelParticles.FIRE
	)
	effects.play(&"heavy_cut" if is_hard else &"cut", at, side)
	particles.spray(PixelParticles.Kind.SPARK, sparks, at, Vector2(side * 380.0, -70.0), count, 0.6)
	particles.spray(
		PixelParticles.Kind.CHIP,
		PixelParticles.BONE,
		at,
		Vector2(side * 110.0, -150.0),
		count - 2,
		0.6
	)
