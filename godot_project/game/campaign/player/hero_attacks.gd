class_name HeroAttacks
extends Node
## A hero's mana and his attacks with the sword, the bow and magic. It applies the run's stats,
## unlocks and gear to them.

signal mana_changed(mana: float, maximum: float)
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
const FAN_SPREAD := 0.16

var mana := 0.0
## The animation of the current attack. If it is empty, the weapon's usual one plays.
var strike_animation := &""

var _combo_step := 0
var _combo_time := 0.0
var _was_charged := false

@onready var aim := AimAssist.new(get_parent())
@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
@onready var _stats := _field.run.stats
@onready var _gear := _field.run.gear


func _ready() -> void:
	mana = maxf(max_mana() - _field.run.mana_spent[_hero.player], 0.0)
	# Skills change while the game is paused. The spent mana is updated at once, so a save made then
	# is right.
	_stats.cambio.connect(gain_mana.bind(0.0).unbind(2))


func max_mana() -> float:
	return _stats.valor("mana") * _hero.spec.mana_factor


func tick(delta: float) -> void:
	if _combo_time > 0.0 and _combo_time <= delta:
		_cut_combo_short()
	_combo_time -= delta
	if mana != max_mana():
		gain_mana(_stats.valor("flujo") * _hero.spec.mana_factor * delta)
	var is_charged := is_fully_charged()
	if is_charged and not _was_charged:
		_field.effects.play(&"block", aim.muzzle() + Vector2(_hero.facing * 10.0, 0))
		Sounds.cue(self, &"charged")
	_was_charged = is_charged


func gain_mana(amount: float) -> void:
	mana = clampf(mana + amount, 0.0, max_mana())
	_field.run.mana_spent[_hero.player] = max_mana() - mana
	mana_changed.emit(mana, max_mana())


func can_attack() -> bool:
	if (
		mana >= _spec().mana_cost
		or _hero.artefact_effects.pay_with_health(_spec().mana_cost - mana)
	):
		return true
	mana_lacked.emit()
	Sounds.cue(self, &"mana_lack")
	return false


func windup() -> float:
	return _spec().windup / _attack_speed()


func recovery() -> float:
	return _spec().recovery / _attack_speed()


func reach() -> float:
	return _hero.spec.weapons[EnemyBrain.Weapon.SWORD].reach + _stats.valor("alcance")


## Returns whether he is charging the bow. The arrow is shot when the button is released.
func is_charging() -> bool:
	return _is_winding_up_bow() and _hero.controls.attack == EnemyBrain.Weapon.BOW


func is_fully_charged() -> bool:
	return _is_winding_up_bow() and _hero.state_age >= _spec().charge_time / _attack_speed()


## Returns the animation that leads to the next blow of the combo.
func next_windup() -> StringName:
	return COMBO[_next_step()].replace("strike", "windup")


func attack() -> void:
	var is_sword := _hero.weapon == EnemyBrain.Weapon.SWORD
	if not is_sword and _combo_time > 0.0:
		_cut_combo_short()
	_combo_step = _next_step() if is_sword else 0
	var is_finisher := _combo_step == COMBO.size() - 1
	var hit := new_hit(_hero.weapon)
	hit.is_heavy = is_finisher or is_fully_charged()
	hit.damage *= (
		_hero.artefact_effects.count_attack() * (_spec().heavy_factor if hit.is_heavy else 1.0)
	)
	var seconds := recovery() * (FINISHER_RECOVERY if is_finisher else 1.0)
	strike_animation = COMBO[_combo_step] if is_sword else &""
	_combo_time = seconds + _hero.spec.combo_window + windup() if is_sword else 0.0
	_hero.enter(Fighter.State.STRIKE, seconds)
	gain_mana(-_spec().mana_cost)
	attacked.emit(_hero.weapon)
	if is_finisher:
		combo_ended.emit(COMBO.size())
	Sounds.cue(self, (HEAVY_SOUNDS if hit.is_heavy else SOUNDS)[_hero.weapon])
	[_slash, _shoot_arrow, _cast][_hero.weapon].call(hit)


func new_hit(weapon: int) -> Hit:
	var damage := _hero.spec.damage(weapon, _stats) * _field.run.temper_factor(weapon)
	var hit := Hit.of(_hero, damage * _hero.artefact_effects.damage_factor())
	hit.weapon = weapon
	hit.passes_guard = weapon == EnemyBrain.Weapon.MAGIC
	hit.is_critical = _field.random.randf() < _stats.valor("critico")
	if hit.is_critical:
		hit.damage *= _stats.valor("dano_critico")
	return hit


## Destroys fragile shots in `area`. With the mirror artefact, it reflects every shot instead.
func parry(area: Rect2) -> void:
	for shot: Projectile in _field.shots.duplicate():
		if not shot.hit.is_hostile or not shot.hitbox().intersects(area):
			continue
		if _gear.power("mirror") > 0.0:
			shot.reflect(Hit.raw(_hero, shot.hit.damage * _gear.power("mirror")))
		elif shot.animation in Projectile.FRAGILE:
			shot.shatter()
		else:
			continue
		Sounds.cue(self, &"parry")


func _slash(hit: Hit) -> void:
	var is_thorny := hit.is_heavy and _gear.power("thorn_blade") > 0.0
	var area := _hero.sweep(reach() + (_gear.power("thorn_blade") if is_thorny else 0.0))
	hit.passes_guard = is_thorny
	FighterEffects.slash(ARCS[_combo_step], _hero, area.size.x - 4.0)
	_field.strike(area, hit)
	parry(area)
	var share := 0.5 if _has("onda") and _hero.health == _hero.max_health else 0.0
	share += _gear.power("cleaver") if hit.is_heavy else 0.0
	if share > 0.0 and _hero.is_on_floor():
		var from := _hero.position + Vector2(_hero.facing * 8.0, -Projectile.WAVE_HEIGHT)
		var velocity := Vector2(_hero.facing * _spec().shot_speed, 0.0)
		_field.shoot(Projectile.WAVE, Hit.of(_hero, hit.damage * share), from, velocity)


func _shoot_arrow(hit: Hit) -> void:
	var kind := &"charged_arrow" if hit.is_heavy else Projectile.ARROW
	hit.passes_guard = _has("perforar")
	var arrows: Array[Projectile] = [_shoot(kind, hit)]
	if hit.is_heavy and _gear.power("gale_bow") > 0.0:
		for turn: float in [-FAN_SPREAD, FAN_SPREAD]:
			arrows.append(_shoot(Projectile.ARROW, hit.scaled(_gear.power("gale_bow")), turn))
	if hit.is_heavy and _gear.power("tide_bow") > 0.0 and _hero.is_on_floor():
		var from := _hero.position + Vector2(_hero.facing * 8.0, -Projectile.WAVE_HEIGHT)
		var tide := Hit.of(_hero, hit.damage * _gear.power("tide_bow"))
		_field.shoot(Projectile.WAVE, tide, from, Vector2(_hero.facing * 160.0, 0)).pierces = true
	for arrow: Projectile in arrows:
		arrow.pierces = _has("perforar")
		arrow.growth = _gear.power("spyglass")


func _cast(hit: Hit) -> void:
	var bolt := _shoot(&"bolt", hit)
	bolt.blast_radius = _hero.spec.blast_radius if _has("estallido") else 0.0
	if _gear.power("ember_staff") > 0.0:
		bolt.landed.connect(_explode.bind(Hit.raw(_hero, hit.damage * _gear.power("ember_staff"))))


func _explode(at: Vector2, blast: Hit) -> void:
	_field.spawn_hazard(&"explosion", blast, Rect2(at, Vector2.ZERO).grow(22.0), 0.0, 0.0)


func _shoot(kind: StringName, hit: Hit, turn: float = 0.0) -> Projectile:
	return _field.shoot(kind, hit, aim.muzzle(), aim.direction().rotated(turn) * _spec().shot_speed)


func _is_winding_up_bow() -> bool:
	return _hero.state == Fighter.State.WINDUP and _hero.weapon == EnemyBrain.Weapon.BOW


func _cut_combo_short() -> void:
	if _combo_step < COMBO.size() - 1:
		combo_ended.emit(_combo_step + 1)


func _next_step() -> int:
	return (_combo_step + 1) % COMBO.size() if _combo_time > 0.0 else 0


func _spec() -> WeaponSpec:
	return _hero.spec.weapons[_hero.weapon]


func _attack_speed() -> float:
	return 1.0 + _stats.valor("velocidad") / 100.0


func _has(unlock: String) -> bool:
	return _field.run.progression.tiene_desbloqueo(unlock)
