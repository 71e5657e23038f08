class_name BotCombat
extends RefCounted
## The part of a bot that fights: it chooses a target and a weapon, and presses the attack buttons.

const SIGHT := 190.0
## It gives up on a foe after this many seconds without wounding it, unless it is locked in.
const PATIENCE := 5.0
## With the bow or magic, it steps back when a foe is nearer than `x`, until the foe is `y` away.
const BACK_OFF_DISTANCES := Vector2(20, 64)
## It charges a bow fully when the foe is further away than this, and a blade at half of it.
const FULL_CHARGE_DISTANCE := 48.0
const ABILITY_DISTANCE := 44.0
const STRIDE := 2.0
## How often it takes the weapon of its build, when that weapon suits the foe.
const FAVOURITE_RATE := 0.9
## That weapon does not suit a foe that it has failed to wound for this many seconds.
const FAVOURITE_PATIENCE := 2.0
## It shoots from within this share of a shot's range, since the foe may move away.
const RANGE_SHARE := 0.8
## It comes near enough for a slow shot to arrive within this many seconds.
const LONGEST_FLIGHT := 1.4

var _hero: Hero
var _field: Battlefield
var _skill: BotSkill
var _random: RandomNumberGenerator
var _reads: BotReads
var _is_in_arena: bool
var _target: Fighter
var _can_walk := false
## For each foe's instance id: the lowest health seen (`x`), and the seconds spent since then (`y`).
var _efforts: Dictionary[int, Vector2] = {}
var _weapon: int = EnemyBrain.Weapon.SWORD
## Whether it charges a blade even at close range.
var _charges_blade := false
var _next_look := 0.0
var _backs_off_until := 0.0
## How many of its looks in a row have shown a boss's shell.
var _shell_looks := 0


func _init(
	hero: Hero, skill: BotSkill, random: RandomNumberGenerator, reads: BotReads, is_arena: bool
) -> void:
	_hero = hero
	_field = hero.field
	_skill = skill
	_random = random
	_reads = reads
	_is_in_arena = is_arena


## Sets `controls` for the fight, and returns whether there is a fight.
func press(controls: Controls) -> bool:
	if _field.run.seconds() >= _next_look:
		_next_look = _field.run.seconds() + _skill.reaction
		_choose_target()
		if _target != null and not _hero.attacks.is_charging():
			_weapon = _choose_weapon()
			_charges_blade = _random.randf() < 0.5
		_look_for_shell()
	if not is_instance_valid(_target) or not _target.is_alive():
		return _is_in_arena and not _field.foes.is_empty()
	if _break_shell(controls):
		return true
	var read := _reads.of_weapon()
	if read != null and read.enemy == _target and _weapon == read.weapon:
		_weapon = _other_weapon(read.weapon)
	if read == null or read.enemy != _target or _weapon != read.weapon:
		_attack(controls)
	return true


func _look_for_shell() -> void:
	_shell_looks = _shell_looks + 1 if _target is Boss and (_target as Boss).shell.is_up else 0


## Takes another weapon, or else rolls, once it has seen a shell for its whole reaction time.
## Returns whether it rolls.
func _break_shell(controls: Controls) -> bool:
	if _shell_looks < 2 or (_target as Boss).shell.weapon != _weapon:
		return false
	if _skill.only_weapon == Hit.NO_WEAPON and _other_weapon(_weapon) != _weapon:
		_weapon = _other_weapon(_weapon)
		return false
	if _hero.dodge_cooldown > 0.0:
		return false
	controls.move = _reads.side_to_dodge(_hero, 1.0 if _random.randf() < 0.5 else -1.0)
	controls.dodge = not _hero.controls.dodge
	return true


func _choose_target() -> void:
	_target = null
	var shortest := INF if _is_in_arena else SIGHT
	for foe: Fighter in _field.foes:
		var distance := _hero.position.distance_to(foe.position)
		if distance < shortest and _is_worth_attacking(foe):
			_target = foe
			shortest = distance
	if _target != null:
		_can_walk = _can_walk_to(_target)
		var effort: Vector2 = _efforts.get(_target.get_instance_id(), Vector2(INF, 0))
		var seconds := 0.0 if _target.health < effort.x else effort.y + _skill.reaction
		_efforts[_target.get_instance_id()] = Vector2(minf(effort.x, _target.health), seconds)


func _is_worth_attacking(foe: Fighter) -> bool:
	if _is_in_arena:
		return foe.is_exposed()
	var effort: Vector2 = _efforts.get(foe.get_instance_id(), Vector2.ZERO)
	var has_given_up := effort.y >= PATIENCE and not _field.is_locked_in
	if foe is Effigy or has_given_up or not _field.view.has_point(foe.center()):
		return false
	var can_shoot := _skill.only_weapon != EnemyBrain.Weapon.SWORD
	return _can_walk_to(foe) or (can_shoot and _hero.attacks.aim.can_aim_at(foe))


func _can_walk_to(foe: Fighter) -> bool:
	var offset := foe.position - _hero.position
	return offset.y < 4.0 and offset.y > -30.0 and _field.ground.can_walk(_hero.position, offset.x)


func _choose_weapon() -> int:
	if _skill.only_weapon != Hit.NO_WEAPON:
		return _skill.only_weapon
	var favourite := _skill.favourite_weapon
	if _suits(favourite):
		if _hero.attacks.is_in_combo(favourite) or _random.randf() < FAVOURITE_RATE:
			return favourite
	var easiest := EnemyBrain.Weapon.SWORD if _can_walk else EnemyBrain.Weapon.BOW
	if _target is not Enemy or _random.randf() >= _skill.counter_rate:
		return easiest
	var wanted: Array[int] = [Hit.counter_to(_target.weapon), _target.weapon]
	if _target is Boss:
		# It tries the weapons at random until the HUD shows which is the weakness.
		var boss := _target as Boss
		if not boss.is_weakness_known:
			wanted.push_front(_random.randi() % WeaponSpec.NAMES.size())
		else:
			wanted.push_front(boss.boss_spec.weakness)
	for weapon: int in wanted:
		if _can_use(weapon):
			return weapon
	return easiest


func _suits(weapon: int) -> bool:
	if weapon == Hit.NO_WEAPON or not _can_use(weapon):
		return false
	if _target is not Enemy:
		return true
	var boss := _target as Boss
	if boss != null and boss.is_weakness_known and boss.boss_spec.weakness == weapon:
		return true
	var is_guarded := _target.state == Fighter.State.GUARD and weapon != EnemyBrain.Weapon.MAGIC
	var has_failed := _efforts[_target.get_instance_id()].y > FAVOURITE_PATIENCE and boss == null
	return not (is_guarded or has_failed or _target.weapon == Hit.counter_to(weapon))


## Returns a weapon that it can use instead of `expected`, or `expected` if it has none.
func _other_weapon(expected: int) -> int:
	for weapon: int in [EnemyBrain.Weapon.MAGIC, EnemyBrain.Weapon.BOW, EnemyBrain.Weapon.SWORD]:
		if weapon != expected and _can_use(weapon):
			return weapon
	return expected


func _can_use(weapon: int) -> bool:
	var has_mana := _hero.attacks.can_pay_for(weapon)
	var distance := _hero.position.distance_to(_target.position)
	var is_in_range := weapon != EnemyBrain.Weapon.SWORD and distance < _range_of(weapon)
	return has_mana and (_can_walk or is_in_range)


## Returns the gap from which it attacks with `weapon`.
func _range_of(weapon: int) -> float:
	var move := _hero.attacks.move_of(weapon)
	if weapon == EnemyBrain.Weapon.SWORD:
		return _hero.attacks.reach() - 4.0 + (move.charged.step if move.charged else 0.0)
	var longest := move.charged if move.charged else move.blows[0]
	var speed := _hero.spec.weapons[weapon].shot_speed * longest.speed
	return speed * minf(longest.flight.get("seconds", INF) * RANGE_SHARE, LONGEST_FLIGHT)


func _attack(controls: Controls) -> void:
	var offset := _target.position.x - _hero.position.x
	var side := -1.0 if offset < 0.0 else 1.0
	# Turning also moves it one step, so at the exact centre of a seal it would turn for ever.
	if _target is Seal and absf(offset) < STRIDE and _hero.state == Fighter.State.FREE:
		side = _hero.facing
	var gap := absf(offset) - _target.body_size.x / 2.0
	var reach := _range_of(_weapon)
	if reach > 2.0 * BACK_OFF_DISTANCES.y and _backs_off(gap, side):
		controls.move = -side
		return
	var is_too_far := gap > reach
	var is_free := _hero.state == Fighter.State.FREE
	if is_too_far or (side != _hero.facing and is_free):
		controls.move = side if _is_in_arena or _can_step(side) or not is_too_far else 0.0
	if not is_too_far and side == _hero.facing and not _should_release(gap):
		controls.attack = _weapon
	if gap < ABILITY_DISTANCE and _target is Enemy and _skill.only_weapon == Hit.NO_WEAPON:
		_use_an_ability(controls)


func _backs_off(gap: float, side: float) -> bool:
	var now := _field.run.seconds()
	var is_beneath := _target.position.y < _hero.position.y - absf(gap) - 20.0
	if (gap < BACK_OFF_DISTANCES.x or is_beneath) and now > _backs_off_until + 1.5:
		_backs_off_until = now + 0.6
	return now < _backs_off_until and gap < BACK_OFF_DISTANCES.y and _can_step(-side)


func _can_step(side: float) -> bool:
	var ahead := _hero.position + Vector2(side * Ground.TILE, -1.0)
	return _field.view.has_point(ahead) and _field.ground.can_walk(_hero.position, side * 10.0)


func _should_release(gap: float) -> bool:
	var attacks := _hero.attacks
	if attacks.is_charging() and _reads.of_weapon() != null:
		return true
	var is_hurried := gap < FULL_CHARGE_DISTANCE and _target.weapon != EnemyBrain.Weapon.MAGIC
	if _weapon == EnemyBrain.Weapon.SWORD:
		is_hurried = gap < FULL_CHARGE_DISTANCE / 2.0 and not _charges_blade
	return (
		attacks.is_charging()
		and (attacks.is_fully_charged() or (is_hurried and _target is not Boss))
	)


func _use_an_ability(controls: Controls) -> void:
	var abilities := _hero.abilities
	if abilities.is_ready(abilities.chosen) and not _is_wasted(abilities.chosen_info()):
		controls.ability = not _hero.controls.ability
	elif abilities.is_any_ready():
		controls.next_ability = _random.randf() < 0.05


func _is_wasted(ability: Dictionary) -> bool:
	return "healing" in ability["tags"] and _hero.health > _hero.max_health * 0.7
