class_name EnemyAttacker
extends EnemyBody
## The part of an enemy that winds up and then strikes, shoots or throws. An enemy with an attack of
## its own overrides `_attack`.

const HEX_PACE := 0.7
## These two arrays have one sound for each weapon.
const WINDUP_SOUNDS: Array[StringName] = [&"tell_sword", &"tell_bow", &"tell_magic"]
const STRIKE_SOUNDS: Array[StringName] = [&"sword", &"bow", &"hex"]

## The length of its current wind-up in seconds. A wind-up is the warning before an attack.
var windup := 0.0
## The direction to the hero when the wind-up began. It is not updated, so the hero can move away.
var aim := Vector2.LEFT

## Whether its current attack is a throw, and not its weapon's usual attack.
var _is_throwing := false
var _has_attacked := false

@onready var _curse := EnemyCurse.new(self)


## Returns the area that its current wind-up will hit. It is empty for a shot.
func threatened_area() -> Rect2:
	return sweep(spec.reach) if weapon == EnemyBrain.Weapon.SWORD and not _is_throwing else Rect2()


func animation_for(pose: String) -> StringName:
	if _is_throwing and sprite.sprite_frames.has_animation("throw_" + pose):
		return "throw_" + pose
	var has_throw := _is_throwing and sprite.sprite_frames.has_animation(&"throw")
	return super("throw" if has_throw and pose == "strike" else pose)


func _wind_up() -> void:
	facing = side_of_target()
	var offset := target.center() - _muzzle()
	# At a hero who is very near, it shoots level, unless he is on another floor.
	var is_steep := navigation != null and absf(offset.y) > Ground.TILE
	aim = Vector2(facing * maxf(offset.x * facing, 0.0 if is_steep else spec.reach), offset.y)
	aim = aim.normalized()
	_is_throwing = navigation != null and _wants_to_throw()
	windup = brain.busy_for
	enter(State.WINDUP)
	Sounds.cue(self, _windup_sound())


# The brain also counts a free arc as a line of sight, and only a throw can follow that.
func _wants_to_throw() -> bool:
	var is_ranged := brain.action_name in ["throw", "curse"]
	return is_ranged or not field.ground.is_clear(_muzzle(), target.center())


func _windup_sound() -> StringName:
	return WINDUP_SOUNDS[weapon]


func _strike_sound() -> StringName:
	return STRIKE_SOUNDS[weapon]


func _on_struck(_held: int, rule: String) -> void:
	_staggers = 0
	_has_attacked = true
	enter(State.STRIKE, brain.busy_for)
	Sounds.cue(self, &"lob" if _is_throwing else _strike_sound())
	if brain.action_name == "curse":
		_curse.cast(_hit(spec.throw_damage_share))
	elif _is_throwing:
		_throw()
	else:
		_attack(rule)


func _throw() -> Projectile:
	var has_own_shots := spec.is_ordinary and weapon != EnemyBrain.Weapon.SWORD
	var shot := Projectile.ARROW if weapon == EnemyBrain.Weapon.BOW else &"hex"
	var kind := shot if has_own_shots else spec.missile
	return EnemyThrow.launch(self, kind, _hit(spec.throw_damage_share), _muzzle())


func _attack(_rule: String) -> void:
	[_sword_pattern, _bow_pattern, _magic_pattern][weapon].call()


func _sword_pattern() -> void:
	# Enemies with their own script have the sword arc drawn in their sprite.
	if spec.behaviour == null:
		FighterEffects.slash(&"slash_foe", self, spec.reach)
	field.strike(sweep(spec.reach), _hit())


func _bow_pattern() -> void:
	_shoot(Projectile.ARROW, aim)


func _magic_pattern() -> void:
	_shoot(&"hex", aim * HEX_PACE)


func _hit(share: float = 1.0) -> Hit:
	return Hit.of(self, damage * share)


## The shot's velocity is `heading` times the shot speed, and its damage is `share` of the usual.
func _shoot(kind: StringName, heading: Vector2, share: float = 1.0) -> Projectile:
	return field.shoot(kind, _hit(share), _muzzle(), heading * spec.shot_speed)


## Throws in an arc that lands at `spot` after `seconds`.
func _lob(kind: StringName, spot: Vector2, seconds: float, share: float = 1.0) -> Projectile:
	var gravity := EnemyMotor.GRAVITY / 2.0
	var speed := (spot - _muzzle()) / seconds - Vector2(0, gravity * seconds / 2.0)
	var shot := field.shoot(kind, _hit(share), _muzzle(), speed)
	shot.gravity = gravity
	return shot


func _muzzle() -> Vector2:
	# A hunter's shot starts at its eyes, so that it hits whatever it can see.
	return position + body_size * Vector2(0.0 if navigation else facing * 0.45, -0.68)
