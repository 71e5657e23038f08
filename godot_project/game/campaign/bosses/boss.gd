class_name Boss
extends Enemy
## The base class of every boss. Its `EnemyBrain` chooses a weapon and when to attack, and each
## boss's script gives an attack pattern for each weapon. At half health the second phase begins, in
## which its rules can also choose the pattern `special`.

signal second_phase_began
## It has been hit with the weapon that it is weak to, for the first time.
signal weakness_found

const ROAR_SECONDS := 1.2
const WAVE_SPEED := 130.0
## A stun lasts only this share of its usual time on a boss.
const STUN_SHARE := 0.5
## A boss collides only with a floor and walls on this layer, so it never gets stuck on a platform.
const COLLISION_LAYER := 2
## A boss is large and is hit several times a second, so the usual bright flash would strobe.
const FLASH := Color(1.7, 1.6, 1.4)
const LIGHT_RADIUS := 130.0
const PORTRAIT := Vector2(28, 28)

var is_in_second_phase := false
var is_weakness_known := false

var _is_special := false
var _is_roaring := false

@onready var boss_spec: BossSpec = spec


func _ready() -> void:
	super()
	is_awake = true
	collision_mask = COLLISION_LAYER
	sprite.flash_color = FLASH


func is_exposed() -> bool:
	return super() and visible and not _is_roaring


func take_hit(hit: Hit) -> void:
	if hit.weapon == boss_spec.weakness and not is_weakness_known:
		is_weakness_known = true
		say(tr("Weakness!"), Effects.STRONG, -hit.direction)
		Sounds.cue(self, &"weakness")
		weakness_found.emit()
	super(hit.scaled(field.run.rules.weakness_factor) if hit.weapon == boss_spec.weakness else hit)


func stun(seconds: float) -> void:
	if not motor.is_rushing():
		super(seconds * STUN_SHARE)


func carried_lamp(look: Look) -> Lamp:
	return Lamp.pool(center(), LIGHT_RADIUS, look.boss_light)


func threatened_area() -> Rect2:
	return Rect2() if _is_special else super()


func animation_for(pose: String) -> StringName:
	if pose == "hurt":
		return &"roar" if _is_roaring else super("idle")
	if _is_special and pose in ["windup", "strike"]:
		return "special_" + pose
	return super(pose)


## Returns a picture of its face, cut from the first frame of its idle animation.
func portrait() -> Texture2D:
	var face := AtlasTexture.new()
	face.atlas = sprite.sprite_frames.get_frame_texture(sprite.find_animation("idle"), 0)
	var feet := face.atlas.get_size() / 2.0 - spec.sprite_offset
	face.region = Rect2(feet + _face() - PORTRAIT / 2.0, PORTRAIT)
	return face


func speaker() -> String:
	return spec.title


## Returns the centre of its face, relative to its feet.
func _face() -> Vector2:
	return Vector2(4.0, 6.0 - body_size.y)


func _chapter_factor(_property: StringName) -> float:
	return 1.0


func _is_staggered_by(_hit_taken: Hit, _advantage: int) -> bool:
	return false


func _lose_health(amount: int) -> void:
	super(amount)
	if is_alive() and not is_in_second_phase and health * 2 <= max_health:
		is_in_second_phase = true
		_is_roaring = true
		_stagger(ROAR_SECONDS)
		if boss_spec.second_phase_frames != null:
			sprite.sprite_frames = boss_spec.second_phase_frames
		field.hit_stop(6, 5.0)
		field.effects.play(&"shock", center())
		Sounds.cue(self, _roar_sound())
		second_phase_began.emit()


func _finish_state() -> void:
	_is_roaring = false
	super()


func _situation() -> Dictionary:
	return super().merged({"roused": is_in_second_phase, "line_of_sight": true}, true)


func _wind_up() -> void:
	_is_roaring = false
	_is_special = brain.rule == "special"
	super()


func _attack(rule: String) -> void:
	if _is_special:
		_special()
	else:
		super(rule)


func _special() -> void:
	_sword_pattern()


func _windup_sound() -> StringName:
	return &"tell_special" if _is_special else super()


func _roar_sound() -> StringName:
	return &"roar"


func _on_died() -> void:
	super()
	Sounds.cue(self, &"boss_death")
	if Effects.are_visible:
		add_child(BossDeathEffect.new(self))


func _send_wave(kind: StringName, direction: float) -> void:
	var hit := _hit(0.6)
	hit.direction = direction
	var x := position.x + direction * body_size.x / 2.0
	var from := Vector2(x, motor.floor_y - Projectile.WAVE_HEIGHT)
	field.shoot(kind, hit, from, Vector2(direction * WAVE_SPEED, 0.0))
	field.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BONE, from, Vector2(direction * 60, -190), 7, 0.7
	)
	field.hit_stop(0, 3.0)


## Spawns a hazard of this `size` on the floor, centred on `x` but inside the arena's walls.
func _add_floor_hazard(
	kind: StringName, x: float, size: Vector2, delay: float, seconds: float
) -> HazardZone:
	var area := Rect2(
		Vector2(_inside(x, size.x / 2.0) - size.x / 2.0, motor.floor_y - size.y), size
	)
	return field.spawn_hazard(kind, _hit(0.8), area, delay, seconds)


## Drops `count` things one after another, the first on the hero and the rest around him.
func _drop_from_above(kind: StringName, count: int) -> void:
	for drop: int in count:
		var offset := ceilf(drop / 2.0) * 64.0 * (1.0 if drop % 2 == 1 else -1.0)
		_add_floor_hazard(
			kind, target.position.x + offset, Vector2(24, 40), 0.8 + 0.18 * drop, 0.05
		)


func _inside(x: float, margin: float) -> float:
	var wall := Ground.TILE + margin
	return clampf(x, field.view.position.x + wall, field.view.end.x - wall)
