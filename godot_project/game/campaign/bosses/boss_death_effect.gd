class_name BossDeathEffect
extends Node2D
## The visual effect of a boss's death: rays of light break out one by one, and then it explodes.

const RAYS := 9
const RAY_LENGTH := 190.0
const RAY_GROWTH_SECONDS := 0.15
## Each ray is drawn as this many shapes, one inside another.
const BANDS := 4
const LIGHT := Color("72ecec", 0.3)
## The effect starts at the first share of the boss's height, and sinks to the second as it falls.
const HEIGHTS := Vector2(0.5, 0.2)

var _boss: Boss
var _field: Battlefield
var _age := 0.0
var _rays := 0


func _init(boss: Boss) -> void:
	_boss = boss
	_field = boss.field
	show_behind_parent = true
	var light := CanvasItemMaterial.new()
	light.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	material = light
	position.y = -boss.body_size.y * HEIGHTS.x


func _ready() -> void:
	_field.effects.play(&"shock", global_position)
	_field.screen_flashed.emit()


func _process(delta: float) -> void:
	_age += delta
	position.y = -_boss.body_size.y * lerpf(HEIGHTS.x, HEIGHTS.y, minf(_age * 1.5, 1.0))
	if _age >= EnemyDamage.CORPSE_SECONDS:
		_blow_apart()
	elif _age >= _birth_of(_rays):
		_rays += 1
		_crack()
	queue_redraw()


func _draw() -> void:
	for ray: int in _rays:
		var grown := minf((_age - _birth_of(ray)) / RAY_GROWTH_SECONDS + 0.1, 1.0)
		# Each ray skips four places, so that it appears far from the one before.
		var heading := -PI * ((ray * 4 + 3) % RAYS + 0.5) / RAYS + _age * 0.08
		var tip := Vector2.from_angle(heading) * RAY_LENGTH * grown * (1.0 - 0.15 * (ray % 3))
		for band: int in BANDS:
			var share := 1.0 - float(band) / BANDS
			var edge := tip.orthogonal() * 0.05 * share * share
			var belly := tip * share * 0.8
			var corners := [Vector2.ZERO, belly - edge, tip * share, belly + edge]
			draw_primitive(corners, [LIGHT], [])


func _birth_of(ray: int) -> float:
	return EnemyDamage.CORPSE_SECONDS * ray / RAYS


func _crack() -> void:
	var at := global_position + _boss.body_size * Vector2(randf() - 0.5, randf() * 0.5 - 0.4)
	_field.effects.play(&"explosion" if _rays % 2 == 0 else &"burst", at)
	_field.effects.particles.spray(
		PixelParticles.Kind.SPARK, PixelParticles.FIRE, at, Vector2(320, 0), 8
	)
	_field.hit_stop(0, 3.0)
	if _rays % 3 == 0:
		_boss.sprite.flash()


func _blow_apart() -> void:
	var effects := _field.effects
	effects.play(&"seal_break", global_position)
	effects.play(&"shock", global_position)
	effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BONE, global_position, Vector2(0, -330), 40, 1.2
	)
	effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, global_position, Vector2(380, 0), 70
	)
	_field.hit_stop(0, 9.0)
	_field.screen_flashed.emit()
	Sounds.cue(self, &"explosion")
	queue_free()
