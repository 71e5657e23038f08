class_name BotArms
extends RefCounted
## Makes a bot fight what it can see, and dodge what it has had time to notice.

const SIGHT := 190.0
## It gives up on a foe after this many ticks without wounding it, unless a boss bars the way.
const PATIENCE := 240
## It dodges this many seconds before a blow or a shot would land.
const DODGE_LEAD := 0.16

var _field: Battlefield
var _skill: BotSkill
var _random: RandomNumberGenerator
var _target: Fighter
## By a foe's instance id: its health when last seen, and the ticks spent on it since that changed.
var _efforts: Dictionary[int, Vector2i] = {}
var _weapon: int = EnemyBrain.Weapon.SWORD
var _next_choice := 0.0
var _will_dodge := false
var _was_threatened := false
var _was_dodging := false


func _init(field: Battlefield, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_field = field
	_skill = skill
	_random = random


## Presses what the fight needs, and returns whether there is one.
func press(controls: Controls) -> bool:
	if not _field.hero.is_on_floor():
		return false
	if _dodge(controls):
		return true
	_choose_target()
	if _target == null:
		return false
	if _field.run.seconds() >= _next_choice:
		_next_choice = _field.run.seconds() + _skill.reaction
		_weapon = _choose_weapon()
	_attack(controls)
	return true


func _dodge(controls: Controls) -> bool:
	var danger_side := _danger_side()
	if danger_side != 0.0 and not _was_threatened:
		_will_dodge = _random.randf() < _skill.dodge_rate
	_was_threatened = danger_side != 0.0
	controls.dodge = _was_threatened and _will_dodge and not _was_dodging
	_was_dodging = controls.dodge
	if controls.dodge:
		controls.move = danger_side
	return _was_threatened and _will_dodge


## The side from which something noticed is about to land, or 0.
func _danger_side() -> float:
	var hero := _field.hero
	for shot: Projectile in _field.shots(true):
		var path := shot.hitbox().merge(
			Rect2(shot.position + shot.velocity * DODGE_LEAD, Vector2.ZERO)
		)
		if shot.age >= _skill.reaction and path.intersects(hero.hitbox()):
			return -signf(shot.velocity.x)
	for foe: Fighter in _field.foes:
		var enemy := foe as Enemy
		if enemy == null or enemy.state != Fighter.State.WINDUP:
			continue
		var is_imminent := enemy.state_age >= maxf(_skill.reaction, enemy.windup - DODGE_LEAD)
		if is_imminent and enemy.sweep(enemy.spec.reach + 8.0).intersects(hero.hitbox()):
			return -enemy.facing
	return 0.0


func _choose_target() -> void:
	var nearest: Fighter = null
	var shortest := INF if _field.run.has_reached_arena else SIGHT
	for foe: Fighter in _field.foes:
		var distance := _field.hero.position.distance_to(foe.position)
		if distance < shortest and _is_worth_attacking(foe):
			nearest = foe
			shortest = distance
	_target = nearest
	if nearest != null:
		var effort: Vector2i = _efforts.get(nearest.get_instance_id(), Vector2i.ZERO)
		var ticks := effort.y + 1 if effort.x == nearest.health else 0
		_efforts[nearest.get_instance_id()] = Vector2i(nearest.health, ticks)


func _is_worth_attacking(foe: Fighter) -> bool:
	if _field.run.has_reached_arena:
		return foe is not Seal or foe.is_exposed()
	var effort: Vector2i = _efforts.get(foe.get_instance_id(), Vector2i.ZERO)
	var can_shoot := _skill.only_weapon != EnemyBrain.Weapon.SWORD
	var is_in_reach := _can_walk_to(foe) or (can_shoot and _field.hero.arsenal.can_aim_at(foe))
	return effort.y < PATIENCE and is_in_reach


func _can_walk_to(foe: Fighter) -> bool:
	var hero := _field.hero
	var offset := foe.position - hero.position
	return absf(offset.y) < 4.0 and _field.ground.can_walk(hero.position, offset.x)


func _choose_weapon() -> int:
	if _skill.only_weapon != Hit.NO_WEAPON:
		return _skill.only_weapon
	var can_reach := _can_walk_to(_target)
	var handiest := EnemyBrain.Weapon.SWORD if can_reach else EnemyBrain.Weapon.BOW
	if _target is not Enemy or _random.randf() >= _skill.counter_rate:
		return handiest
	for weapon: int in [Hit.counter_to(_target.weapon), _target.weapon]:
		var has_mana := _field.hero.arsenal.mana >= _field.hero.spec.weapons[weapon].mana_cost
		if has_mana and (can_reach or weapon != EnemyBrain.Weapon.SWORD):
			return weapon
	return handiest


func _attack(controls: Controls) -> void:
	var hero := _field.hero
	var offset := _target.position.x - hero.position.x
	var side := -1.0 if offset < 0.0 else 1.0
	var gap := absf(offset) - _target.body_size.x / 2.0
	var is_too_far := _weapon == EnemyBrain.Weapon.SWORD and gap > hero.arsenal.reach() - 4.0
	if is_too_far or (side != hero.facing and hero.state == Fighter.State.FREE):
		controls.move = side
	if not is_too_far and side == hero.facing:
		controls.attack = _weapon
