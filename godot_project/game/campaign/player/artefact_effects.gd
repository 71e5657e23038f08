class_name ArtefactEffects
extends Node2D
## Applies the effects of artefacts to a hero during a fight, and holds the shield that absorbs one
## hit.

var _last_weapon := Hit.NO_WEAPON
var _repeats := 0
var _ward_time := 0.0
var _dash: Hit
## The instance ids of the foes that the current dodge has already hit.
var _passed: Array[int] = []

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
@onready var _gear := _field.run.gear
## `Abilities` counts them down.
@onready var _cooldowns: Dictionary = _field.run.cooldowns[_hero.player]
@onready var _bubble: AnimatedSprite2D = $Bubble


func tick(delta: float) -> void:
	_ward_time -= delta
	_bubble.visible = _hero.is_alive() and (_ward_time > 0.0 or _is_veiled())
	if _hero.state == Fighter.State.DODGE:
		_cut_through()
	else:
		_dash = null
		_passed.clear()


func ward(seconds: float) -> void:
	_ward_time = seconds


## Makes the current dodge deal `hit` to every foe that it passes through.
func arm_dodge(hit: Hit) -> void:
	_dash = hit


func absorbs_a_hit() -> bool:
	if _ward_time > 0.0:
		_ward_time = 0.0
	elif _is_veiled():
		_cooldowns["veil"] = _gear.power("veil")
	else:
		return false
	_field.effects.clash(_hero.center(), Vector2.UP)
	Sounds.cue(self, &"ward_break")
	return true


func pay_with_health(mana: float) -> bool:
	return _gear.power("chalice") > 0.0 and _hero.pay_health(ceili(mana * _gear.power("chalice")))


## Returns the factor by which artefacts multiply all the damage that he deals.
func damage_factor() -> float:
	var bonus := _gear.power("glass_heart")
	bonus += minf(_field.run.souls * _gear.power("purse"), _gear.power("purse", "most"))
	if _hero.health < _hero.max_health * _gear.power("brand", "below"):
		bonus += _gear.power("brand")
	if not _hero.is_on_floor():
		bonus += _gear.power("comet")
	return 1.0 + bonus


## Counts an attack with the weapon in hand, and returns what that multiplies its damage by.
func count_attack() -> float:
	var has_changed := _last_weapon not in [Hit.NO_WEAPON, _hero.weapon]
	_repeats = _repeats + 1 if _last_weapon == _hero.weapon else 0
	_last_weapon = _hero.weapon
	var chained := minf(_repeats * _gear.power("chain"), _gear.power("chain", "most"))
	return 1.0 + (_gear.power("mask") if has_changed else chained)


## Applies the effects of wounding or killing `enemy`. `can_drain` is false once the enemy has taken
## as much damage as its maximum health, which can happen when it is healed.
func on_wound_dealt(enemy: Enemy, hit: Hit, can_drain: bool) -> void:
	var is_third_blow := hit.is_heavy and hit.weapon == EnemyBrain.Weapon.SWORD
	if is_third_blow and can_drain and not enemy.is_summoned:
		_hero.heal(roundi(_gear.power("fang")))
	if enemy.is_alive():
		return
	if not enemy.is_summoned:
		_hero.heal(roundi(_field.run.stats.valor("sed")))
		_hero.attacks.gain_mana(_gear.power("lantern"))
	if _gear.power("keg") > 0.0:
		var blast := Hit.raw(_hero, enemy.max_health * _gear.power("keg"))
		var area := enemy.hitbox().grow(_gear.power("keg", "radius"))
		_field.spawn_hazard(&"explosion", blast, area, 0.0, 0.0)


func _is_veiled() -> bool:
	return _gear.power("veil") > 0.0 and "veil" not in _cooldowns


func _cut_through() -> void:
	if _dash == null and _gear.power("cloak") > 0.0:
		_dash = _hero.attacks.new_hit(EnemyBrain.Weapon.SWORD).scaled(_gear.power("cloak"))
	if _dash == null:
		return
	for foe: Fighter in _field.fighters_in(_hero.hitbox(), false):
		if foe.get_instance_id() not in _passed:
			_passed.append(foe.get_instance_id())
			foe.take_hit(_dash)
