class_name Arsenal
extends Node
## What the hero's weapons and abilities do, given the run's stats and unlocks.

signal mana_changed(mana: float, maximum: float)
signal mana_lacked
## Taunt has become ready, or has been used.
signal taunt_changed(is_ready: bool)

const SHOT_HEIGHT := 19.0
## Shots bend towards a foe within this slope, so that a step up or down is no shield.
const AIM_SLOPE := 0.6
## The stat of which half is added to each weapon's damage.
const DAMAGE_STATS: PackedStringArray = ["fuerza", "destreza", "poder"]

var mana := 0.0

var _taunt_cooldown := 0.0

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
@onready var _stats := _field.run.stats


func _ready() -> void:
	mana = max_mana()


func max_mana() -> float:
	return _stats.valor("mana")


func tick(delta: float, wants_taunt: bool) -> void:
	_set_mana(mana + _stats.valor("flujo") * delta)
	if _taunt_cooldown > 0.0:
		_taunt_cooldown -= delta
		if _taunt_cooldown <= 0.0:
			taunt_changed.emit(true)
	elif wants_taunt and _has("provocar"):
		_taunt()


func can_attack() -> bool:
	if mana < _spec().mana_cost:
		mana_lacked.emit()
		return false
	return true


func windup() -> float:
	return _spec().windup / _haste()


func recovery() -> float:
	return _spec().recovery / _haste()


func reach() -> float:
	return _hero.spec.weapons[EnemyBrain.Weapon.SWORD].reach + _stats.valor("alcance")


func attack() -> void:
	_set_mana(mana - _spec().mana_cost)
	_show_to_enemies()
	Sounds.cue(self, Fighter.WEAPON_NAMES[_hero.weapon])
	var hit := _new_hit()
	match _hero.weapon:
		EnemyBrain.Weapon.SWORD:
			_slash(hit)
		EnemyBrain.Weapon.BOW:
			hit.passes_guard = _has("perforar")
			_shoot(Projectile.ARROW, hit).pierces = _has("perforar")
		EnemyBrain.Weapon.MAGIC:
			_shoot(&"bolt", hit).blast_radius = (
				_hero.spec.blast_radius if _has("estallido") else 0.0
			)


func _new_hit() -> Hit:
	var damage := _spec().damage + _stats.valor(DAMAGE_STATS[_hero.weapon]) / 2.0
	if _hero.weapon != EnemyBrain.Weapon.MAGIC:
		damage += _stats.valor("ataque")
	var hit := Hit.of(_hero, damage)
	hit.is_critical = _field.random.randf() < _stats.valor("critico")
	if hit.is_critical:
		hit.damage *= _stats.valor("dano_critico")
	return hit


func _slash(hit: Hit) -> void:
	var area := _hero.sweep(reach())
	_field.strike(area, hit)
	for shot: Projectile in _field.shots(true):
		if shot.animation == Projectile.ARROW and shot.hitbox().intersects(area):
			shot.shatter()
			Sounds.cue(self, &"block")
	if _has("onda") and _hero.health == _hero.max_health and _hero.is_on_floor():
		var from := _hero.position + Vector2(_hero.facing * 8.0, -Projectile.WAVE_HEIGHT)
		var velocity := Vector2(_hero.facing * _spec().shot_speed, 0.0)
		_field.shoot(Projectile.WAVE, Hit.of(_hero, hit.damage / 2.0), from, velocity)


func _shoot(kind: StringName, hit: Hit) -> Projectile:
	var from := _hero.position + Vector2(_hero.facing * 4.0, -SHOT_HEIGHT)
	var target := _nearest_foe_ahead()
	var aim := Vector2(_hero.facing, 0.0)
	if target != null and absf(target.position.y - _hero.position.y) > 4.0:
		aim = from.direction_to(target.center())
	return _field.shoot(kind, hit, from, aim * _spec().shot_speed)


## Whether a shot would be aimed at `foe`, if the hero faced it.
func can_aim_at(foe: Fighter) -> bool:
	var offset := (foe.position - _hero.position).abs()
	return (
		_field.view.has_point(foe.center())
		and offset.y <= offset.x * AIM_SLOPE + 4.0
		and _field.ground.is_clear(_hero.position + Vector2(0, -SHOT_HEIGHT), foe.center())
	)


func _nearest_foe_ahead() -> Fighter:
	var nearest: Fighter = null
	var shortest := INF
	for foe: Fighter in _field.foes:
		var ahead := (foe.position.x - _hero.position.x) * _hero.facing
		if ahead > 0.0 and ahead < shortest and can_aim_at(foe):
			nearest = foe
			shortest = ahead
	return nearest


# Only an attack at somebody teaches the enemies; swinging at the air cannot fool them.
func _show_to_enemies() -> void:
	var target := _nearest_foe_ahead()
	if target is not Enemy:
		return
	var attack_seen := {
		"weapon": _hero.weapon,
		"distance": absf(target.position.x - _hero.position.x) / Ground.TILE,
		"time": _field.run.seconds(),
		"target_weapon": target.weapon,
		"target_health": float(target.health) / target.max_health,
		"player_health": float(_hero.health) / _hero.max_health,
	}
	_field.run.memory.witness(attack_seen)


func _taunt() -> void:
	_taunt_cooldown = _hero.spec.taunt_cooldown
	taunt_changed.emit(false)
	Sounds.cue(self, &"slam")
	_field.jolt(0, 2.0)
	for foe: Fighter in _field.fighters_in(_field.view, false):
		if foe is Enemy:
			(foe as Enemy).enrage(_hero.spec.taunt_time)


func _set_mana(value: float) -> void:
	mana = clampf(value, 0.0, max_mana())
	mana_changed.emit(mana, max_mana())


func _spec() -> WeaponSpec:
	return _hero.spec.weapons[_hero.weapon]


func _haste() -> float:
	return 1.0 + _stats.valor("velocidad") / 100.0


func _has(unlock: String) -> bool:
	return _field.run.progression.tiene_desbloqueo(unlock)
