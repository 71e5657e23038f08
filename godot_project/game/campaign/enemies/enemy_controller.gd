class_name EnemyController
extends RefCounted
## Connects an enemy to its `EnemyBrain`. It tells the brain what the enemy sees, and applies the
## brain's decisions to the body.

signal attack_chosen

## The brain is asked once in this many ticks.
const THINKING_TICKS := 3
const WAKE_DISTANCE := 112.0

## What the brain last decided.
var action: int = EnemyBrain.Action.WAIT

var _body: Enemy
var _field: Battlefield
var _ticks := 0


func _init(body: Enemy) -> void:
	_body = body
	_field = body.field
	_ticks = _field.foes.size()
	body.brain.decided.connect(_on_decided)


## Counts a tick, and returns whether the brain should be asked in this one.
func tick() -> bool:
	_ticks += 1
	return _ticks % THINKING_TICKS == 0


## `situation` returns what to tell the brain.
func think(situation: Callable) -> void:
	var body := _body
	if not body.target.is_alive() or (body.rage <= 0.0 and body.state != Fighter.State.WINDUP):
		body.target = _field.nearest_hero(body.position)
	body.is_awake = body.is_awake or _has_noticed_hero()
	if not body.is_awake:
		return
	# The brain is asked even during an attack, because it needs a steady stream of observations to
	# simulate its reaction time.
	var has_target := body.target.is_alive()
	action = body.brain.decide(situation.call()) if has_target else EnemyBrain.Action.WAIT
	if body.state == Fighter.State.WINDUP and action != EnemyBrain.Action.ATTACK:
		body.enter(Fighter.State.FREE)
	if _is_idle_or_guarding():
		body.weapon = body.brain.weapon
		body.facing = body.side_of_target()
		var is_guarding := body.state == Fighter.State.GUARD
		if (action == EnemyBrain.Action.GUARD) != is_guarding:
			body.enter(Fighter.State.FREE if is_guarding else Fighter.State.GUARD)


## Returns the facts that every kind of enemy gives to its brain.
func observe() -> Dictionary:
	var target := _body.target
	var offset := target.position - _body.position
	var side := _body.side_of_target()
	var is_attacking := target.state in [Fighter.State.WINDUP, Fighter.State.STRIKE]
	return {
		"distance": absf(offset.x) / Ground.TILE,
		"height": -offset.y / Ground.TILE,
		"time": _field.run.seconds(),
		"health": float(_body.health) / _body.max_health,
		"player_health": float(target.health) / target.max_health,
		"player_attacking": (is_attacking and target.facing != side) or _field.has_friendly_shot(),
		"line_of_sight": _field.ground.is_clear(_body.center(), target.center()),
		"can_advance": _body.motor.can_step(side),
		"can_retreat": _body.motor.can_step(-side),
		"enraged": _body.rage > 0.0,
	}


func interrupt(seconds: float) -> void:
	_body.brain.interrupt(seconds)
	action = EnemyBrain.Action.WAIT


func _is_idle_or_guarding() -> bool:
	return _body.state in [Fighter.State.FREE, Fighter.State.GUARD]


# At a level's entrance, enemies wake only when a hero is near, so the player can look around.
func _has_noticed_hero() -> bool:
	var is_near := _body.position.distance_to(_body.target.position) < WAKE_DISTANCE
	var is_in_view := _field.view.grow(-_body.body_size.x).has_point(_body.center())
	return (is_near or _field.wakes_enemies_in_view) and is_in_view


func _on_decided(decision: int, held: int) -> void:
	if decision == EnemyBrain.Action.ATTACK:
		_body.weapon = held
		attack_chosen.emit()
	elif _is_idle_or_guarding() and _body.is_on_floor():
		_body.motor.begin(decision)
