class_name HeroAttacks
extends Node
## A hero's attacks with the sword, the bow and magic. Each is an ability of his sheet, whose stats
## and triggers change it.

signal mana_lacked
## An attack with `weapon` is about to hit or to fly.
signal attacked(weapon: int)
## He has stopped a sword combo after this many blows.
signal combo_ended(blows: int)

const COMBO: Array[StringName] = [&"sword_strike", &"sword_strike_2", &"sword_strike_3"]
const ARCS: Array[StringName] = [&"slash_1", &"slash_2", &"slash_3"]
## These two arrays have one sound for each weapon.
const SOUNDS: Array[StringName] = [&"sword", &"bow", &"magic"]
const HEAVY_SOUNDS: Array[StringName] = [&"sword_heavy", &"bow_heavy", &"magic"]
const FINISHER_RECOVERY := 1.5

## The animation of the current attack. If it is empty, the weapon's usual one plays.
var strike_animation := &""

var _combo_step := 0
var _combo_time := 0.0
var _was_charged := false
var _last_weapon := Hit.NO_WEAPON

@onready var aim := AimAssist.new(get_parent())
@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
@onready var _sheet := _hero.sheet


func tick(delta: float) -> void:
	if _combo_time > 0.0 and _combo_time <= delta:
		_cut_combo_short()
	_combo_time -= delta
	var is_charged := is_fully_charged()
	if is_charged and not _was_charged:
		_field.effects.play(&"block", aim.muzzle() + Vector2(_hero.facing * 10.0, 0))
		Sounds.cue(self, &"charged")
	_was_charged = is_charged


func can_pay_for(weapon: int) -> bool:
	return _sheet.can_use(WeaponSpec.NAMES[weapon])


## Returns whether he can pay for an attack. If he cannot, a trigger may first give him the mana.
func can_attack() -> bool:
	var refusal := _sheet.why_not_use(WeaponSpec.NAMES[_hero.weapon])
	if refusal.get("code") == "cost":
		_sheet.raise("lacks_mana", null, refusal["needed"] - refusal["current"])
	if can_pay_for(_hero.weapon):
		return true
	mana_lacked.emit()
	Sounds.cue(self, &"mana_lack")
	return false


func windup() -> float:
	return _spec().windup / _sheet.value("attack_speed")


func recovery() -> float:
	return _spec().recovery / _sheet.value("attack_speed")


func reach() -> float:
	return _hero.spec.weapons[EnemyBrain.Weapon.SWORD].reach + _sheet.value("extra_reach")


## Returns whether he is charging the bow. The arrow is shot when the button is released.
func is_charging() -> bool:
	return _is_winding_up_bow() and _hero.controls.attack == EnemyBrain.Weapon.BOW


func is_fully_charged() -> bool:
	return (
		_is_winding_up_bow()
		and _hero.state_age >= _spec().charge_time / _sheet.value("attack_speed")
	)


## Returns the animation that leads to the next blow of the combo.
func next_windup() -> StringName:
	return COMBO[_next_step()].replace("strike", "windup")


func attack() -> void:
	var is_sword := _hero.weapon == EnemyBrain.Weapon.SWORD
	if not is_sword and _combo_time > 0.0:
		_cut_combo_short()
	_combo_step = _next_step() if is_sword else 0
	var is_finisher := _combo_step == COMBO.size() - 1
	var hit := _basic_hit(is_finisher or is_fully_charged())
	var seconds := recovery() * (FINISHER_RECOVERY if is_finisher else 1.0)
	strike_animation = COMBO[_combo_step] if is_sword else &""
	_combo_time = seconds + _hero.spec.combo_window + windup() if is_sword else 0.0
	_hero.enter(Fighter.State.STRIKE, seconds)
	_sheet.use(WeaponSpec.NAMES[_hero.weapon])
	attacked.emit(_hero.weapon)
	if is_finisher:
		combo_ended.emit(COMBO.size())
	Sounds.cue(self, (HEAVY_SOUNDS if hit.is_heavy else SOUNDS)[_hero.weapon])
	[_slash, _loose, _cast][_hero.weapon].call(hit)
	_sheet.raise("attack", null, hit.damage, hit.all_tags())


## Returns a plain hit with `weapon`, before `empower`.
func new_hit(weapon: int) -> Hit:
	var hit := Hit.of(_hero, _sheet.value(WeaponSpec.NAMES[weapon] + "_damage"))
	hit.weapon = weapon
	hit.passes_guard = weapon == EnemyBrain.Weapon.MAGIC
	return hit


## Multiplies the damage of `hit` by what the triggers on `before_attack` make of 1, and returns it.
func empower(hit: Hit) -> Hit:
	hit.damage *= _sheet.raise("before_attack", null, 1.0, hit.all_tags())["value"]
	return hit


## `turn` is its angle from his aim, in radians.
func shoot_arrow(kind: StringName, hit: Hit, turn: float = 0.0) -> void:
	var arrow := _shoot(kind, hit, turn)
	arrow.pierces = _sheet.value("arrow_piercing") > 0.0
	arrow.growth = _sheet.value("arrow_growth")
	hit.passes_guard = arrow.pierces


## Destroys fragile shots in `area`. With the stat `reflection`, it sends every shot back instead.
func parry(area: Rect2) -> void:
	for shot: Projectile in _field.shots.duplicate():
		if not shot.hit.is_hostile or not shot.hitbox().intersects(area):
			continue
		if _sheet.value("reflection") > 0.0:
			var returned := Hit.raw(_hero, shot.hit.damage * _sheet.value("reflection"))
			returned.tags.append("triggered")
			shot.reflect(returned)
		elif shot.animation in Projectile.FRAGILE:
			shot.shatter()
		else:
			continue
		Sounds.cue(self, &"parry")


func _basic_hit(is_heavy: bool) -> Hit:
	var hit := new_hit(_hero.weapon)
	hit.is_heavy = is_heavy
	hit.damage *= _spec().heavy_factor if is_heavy else 1.0
	hit.tags.append("basic")
	if _last_weapon != Hit.NO_WEAPON:
		hit.tags.append("same_weapon" if _last_weapon == hit.weapon else "other_weapon")
	_last_weapon = hit.weapon
	return empower(hit)


func _slash(hit: Hit) -> void:
	var area := _hero.sweep(reach() + (_sheet.value("finisher_reach") if hit.is_heavy else 0.0))
	hit.passes_guard = hit.is_heavy and _sheet.value("finisher_piercing") > 0.0
	FighterEffects.slash(ARCS[_combo_step], _hero, area.size.x - 4.0)
	_field.strike(area, hit)
	parry(area)


func _loose(hit: Hit) -> void:
	shoot_arrow(&"charged_arrow" if hit.is_heavy else Projectile.ARROW, hit)


func _cast(hit: Hit) -> void:
	_shoot(&"bolt", hit).blast_radius = _sheet.value("spell_burst_radius")


func _shoot(kind: StringName, hit: Hit, turn: float = 0.0) -> Projectile:
	var velocity := aim.direction().rotated(turn) * _hero.spec.weapons[hit.weapon].shot_speed
	var shot := _field.shoot(kind, hit, aim.muzzle(), velocity)
	shot.landed.connect(_hero.events.raise_at.bind("shot_landed", hit))
	return shot


func _is_winding_up_bow() -> bool:
	return _hero.state == Fighter.State.WINDUP and _hero.weapon == EnemyBrain.Weapon.BOW


func _cut_combo_short() -> void:
	if _combo_step < COMBO.size() - 1:
		combo_ended.emit(_combo_step + 1)


func _next_step() -> int:
	return (_combo_step + 1) % COMBO.size() if _combo_time > 0.0 else 0


func _spec() -> WeaponSpec:
	return _hero.spec.weapons[_hero.weapon]
