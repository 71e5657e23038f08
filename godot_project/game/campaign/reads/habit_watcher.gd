class_name HabitWatcher
extends Node
## Watches how one hero fights, and tells the enemies' memory. What he does with no enemy near is
## not recorded, so a player cannot mislead them in an empty room.

const TOWARD := "toward"
const AWAY := "away"
## An enemy watches a hero who is within this many pixels.
const SIGHT := 260.0
## A roll is early if the blow is still this many seconds away.
const EARLY := 0.25
## He has closed in when he comes from beyond `y` pixels to within `x`.
const CLOSING := Vector2(36, 72)
## The seconds after a wound at which his retreat is judged.
const RETREAT_SECONDS := 1.5
## He has retreated if he is this much higher (`y`), or this much further away (`x`).
const RETREAT := Vector2(32, 24)

var _hero: Hero
var _field: Battlefield
var _was_far := false
var _wounded_at := INF
var _wounded_where := Vector2.ZERO


func _init(hero: Hero) -> void:
	_hero = hero
	_field = hero.field
	hero.dodged.connect(_on_dodged)
	hero.wounded.connect(_on_wounded.unbind(1))
	hero.attacks.attacked.connect(_on_attacked)
	hero.attacks.combo_ended.connect(_on_combo_ended)


func _physics_process(_delta: float) -> void:
	var enemy := _watcher()
	if enemy == null:
		_was_far = false
		_wounded_at = INF
		return
	var gap := absf(enemy.position.x - _hero.position.x) - enemy.body_size.x / 2.0
	if gap > CLOSING.y:
		_was_far = true
	elif gap < CLOSING.x and _was_far:
		_was_far = false
		if _hero.velocity.x * _hero.side_of(enemy) > 0.0:
			_observe("approach", "on_foot" if _hero.is_on_floor() else "jump", enemy)
	if _field.run.seconds() >= _wounded_at + RETREAT_SECONDS and _hero.is_on_floor():
		_wounded_at = INF
		_observe("retreat", _retreat_from(enemy), enemy)


## Returns the direction in which `hero` rolls, if his dodge from `enemy` is `choice`.
static func side_of_dodge(choice: String, hero: Hero, enemy: Enemy) -> float:
	return hero.side_of(enemy) * (1.0 if choice == TOWARD else -1.0)


static func other_dodge(choice: String) -> String:
	return AWAY if choice == TOWARD else TOWARD


## Returns the enemy that `hero` is most likely to be dodging: the nearest of those that attack, or
## else the nearest that is awake. It is null if none can see him.
static func threat_to(hero: Hero) -> Enemy:
	var threat: Enemy = null
	var least := INF
	for foe: Fighter in hero.field.foes:
		var distance := foe.position.distance_to(hero.position)
		var is_attacking := foe.state in [Fighter.State.WINDUP, Fighter.State.STRIKE]
		var score := distance if is_attacking else distance + SIGHT
		if foe is Enemy and (foe as Enemy).is_awake and distance < SIGHT and score < least:
			threat = foe
			least = score
	return threat


func _watcher() -> Enemy:
	return threat_to(_hero) if _hero.is_alive() else null


func _retreat_from(enemy: Enemy) -> String:
	var moved := _hero.position - _wounded_where
	if moved.y < -RETREAT.y:
		return "up"
	return "back" if moved.x * _hero.side_of(enemy) < -RETREAT.x else "never"


func _observe(habit: String, choice: String, enemy: Enemy) -> void:
	if enemy != null and _is_seen():
		_field.run.memory.observe(habit, choice, _situation(enemy))


func _is_seen() -> bool:
	return not _hero.sheet.has_tag("unwatched")


func _situation(enemy: Enemy) -> Dictionary:
	return {
		"distance": absf(enemy.position.x - _hero.position.x) / Ground.TILE,
		"time": _field.run.seconds(),
		"target_weapon": enemy.weapon,
		"target_health": float(enemy.health) / enemy.max_health,
		"player_health": float(_hero.health) / _hero.max_health,
	}


func _on_attacked(weapon: int) -> void:
	var enemy := _hero.attacks.aim.target() as Enemy
	if enemy != null and _is_seen():
		_field.run.memory.record_attack(_situation(enemy).merged({"weapon": weapon}))


func _on_dodged() -> void:
	var enemy := _watcher()
	if enemy == null:
		return
	_observe("dodge", TOWARD if _hero.facing == _hero.side_of(enemy) else AWAY, enemy)
	if enemy.state == Fighter.State.WINDUP:
		_observe("dodge_time", "early" if enemy.brain.busy_for > EARLY else "late", enemy)


func _on_combo_ended(blows: int) -> void:
	_observe(
		"combo",
		"full" if blows == _hero.attacks.move_of(EnemyBrain.Weapon.SWORD).blows.size() else "short",
		_watcher()
	)


func _on_wounded() -> void:
	_wounded_at = _field.run.seconds()
	_wounded_where = _hero.position
