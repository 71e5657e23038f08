class_name HeroAttacks
extends Node
## A hero's attacks with the sword, the bow and magic. Each is an ability of his sheet, whose stats
## and triggers change it. The `WeaponMove` of the weapon that he holds says how it goes.

signal mana_lacked
## An attack with `weapon` is about to hit or to fly.
signal attacked(weapon: int)
## He has stopped a sword combo after this many blows.
signal combo_ended(blows: int)

## The animation of the current attack. If it is empty, the weapon's usual one plays.
var strike_animation := &""

var _combo_step := 0
var _combo_time := 0.0
var _was_charged := false
var _last_weapon := Hit.NO_WEAPON
## The latest blow of a blade and its hit, and the instance ids of the foes that it has cut.
var _swing: Blow
var _swing_hit: Hit
var _cut: Array[int] = []

@onready var aim := AimAssist.new(get_parent())
@onready var _shots := HeroShots.new(get_parent(), aim)
@onready var _hero: Hero = get_parent()
@onready var _arms: HeroArms = $"../HeroArms"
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
	if _swing != null and _hero.motor.is_stepping():
		_cut_foes()


func move_of(weapon: int) -> WeaponMove:
	return _arms.moves[weapon]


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
	return _spec().windup * _next_blow().windup / _sheet.value("attack_speed")


## Returns how long he will need to recover from his next blow.
func recovery() -> float:
	return _spec().recovery * _next_blow().recovery / _sheet.value("attack_speed")


## Returns the reach of the next blow of his sword.
func reach() -> float:
	var sword := EnemyBrain.Weapon.SWORD
	return _reach_of(move_of(sword).blows[_next_step(sword)])


## Returns whether a blow with `weapon` would now go on with a combo.
func is_in_combo(weapon: int) -> bool:
	return _next_step(weapon) > 0


## Returns whether he is charging his weapon. The blow comes when the button is released.
func is_charging() -> bool:
	return _can_charge() and _hero.controls.attack == _hero.weapon


func is_fully_charged() -> bool:
	if not _can_charge():
		return false
	var seconds := _spec().charge_time * move_of(_hero.weapon).charge
	return _hero.state_age >= seconds / _sheet.value("attack_speed")


## Returns the animation that leads to his next blow.
func next_windup() -> StringName:
	return "%s_windup%s" % [WeaponSpec.NAMES[_hero.weapon], _next_blow().pose]


func attack() -> void:
	var weapon := _hero.weapon
	var blow := _next_blow()
	var seconds := recovery()
	if weapon != _last_weapon:
		_cut_combo_short()
	_combo_step = _next_step(weapon)
	var hit := _basic_hit(blow)
	strike_animation = "%s_strike%s" % [WeaponSpec.NAMES[weapon], blow.pose]
	_hero.enter(Fighter.State.STRIKE, seconds)
	# The next wind-up depends on whether the combo goes on, so it is added afterwards.
	_combo_time = seconds + _hero.spec.combo_window
	_combo_time += windup()
	_sheet.use(WeaponSpec.NAMES[weapon])
	attacked.emit(weapon)
	if weapon == EnemyBrain.Weapon.SWORD and _combo_step > 0 and blow.is_heavy:
		combo_ended.emit(_combo_step + 1)
	Sounds.cue(self, blow.sound)
	if blow.shake > 0.0:
		_field.hit_stop(0, blow.shake)
	_hero.motor.step(blow.step)
	_swing = null
	if blow.shot:
		_shots.shoot(blow, hit)
	else:
		_slash(blow, hit)
	_sheet.raise("attack", null, hit.damage, hit.all_tags())


## Counts a downward strike as an attack with the sword, and returns its hit.
func begin_plunge() -> Hit:
	_cut_combo_short()
	var hit := _basic_hit(Blow.new({"tags": [HeroPlunge.TAG]}))
	_sheet.use(WeaponSpec.NAMES[hit.weapon])
	attacked.emit(hit.weapon)
	return hit


## Returns the living foes in `area` who are not behind a wall.
func foes_in(area: Rect2) -> Array[Fighter]:
	return _field.fighters_in(area, false).filter(
		func(foe: Fighter) -> bool: return _field.ground.is_clear(_hero.center(), foe.center())
	)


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
	_shots.shoot_one(kind, hit, turn)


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


func _basic_hit(blow: Blow) -> Hit:
	var hit := new_hit(_hero.weapon)
	hit.is_heavy = blow.is_heavy
	hit.damage *= blow.damage * (_spec().heavy_factor if blow.is_heavy else 1.0)
	hit.tags.assign(blow.tags)
	hit.tags.append("basic")
	if _last_weapon != Hit.NO_WEAPON:
		hit.tags.append("same_weapon" if _last_weapon == hit.weapon else "other_weapon")
	_last_weapon = hit.weapon
	return empower(hit)


func _slash(blow: Blow, hit: Hit) -> void:
	hit.passes_guard = hit.is_heavy and _sheet.value("finisher_piercing") > 0.0
	FighterEffects.slash(blow.arc, _hero, _reach_of(blow))
	_swing = blow
	_swing_hit = hit
	_cut.clear()
	_cut_foes()


func _cut_foes() -> void:
	var area := _hero.sweep(_reach_of(_swing)).grow_side(SIDE_TOP, _swing.above)
	area = area.grow_side(SIDE_LEFT if _hero.facing > 0.0 else SIDE_RIGHT, _swing.behind)
	for foe: Fighter in foes_in(area):
		if foe.is_alive() and foe.get_instance_id() not in _cut:
			_cut.append(foe.get_instance_id())
			foe.take_hit(_swing_hit)
	parry(area)


func _reach_of(blow: Blow) -> float:
	var extra := _sheet.value("extra_reach")
	extra += _sheet.value("finisher_reach") if blow.is_heavy else 0.0
	return _hero.spec.weapons[EnemyBrain.Weapon.SWORD].reach * blow.reach + extra


func _can_charge() -> bool:
	return _hero.state == Fighter.State.WINDUP and move_of(_hero.weapon).charged != null


func _cut_combo_short() -> void:
	if is_in_combo(EnemyBrain.Weapon.SWORD):
		combo_ended.emit(_combo_step + 1)
	_combo_time = 0.0


func _next_step(weapon: int) -> int:
	var goes_on := _combo_time > 0.0 and weapon == _last_weapon
	return (_combo_step + 1) % move_of(weapon).blows.size() if goes_on else 0


func _next_blow() -> Blow:
	var move := move_of(_hero.weapon)
	return move.charged if is_fully_charged() else move.blows[_next_step(_hero.weapon)]


func _spec() -> WeaponSpec:
	return _hero.spec.weapons[_hero.weapon]
