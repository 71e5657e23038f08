class_name EnemyMotor
extends RefCounted
## Moves an enemy's body: by its agent's inputs, along its flight, or straight, as a boss walks and
## as every enemy rushes. A dodge, a knockback or a rush stops at the end of the ledge.

## A leap has landed, or a rush has ended.
signal rush_ended

const GRAVITY := 900.0
const HOP_SPEED := 260.0
const DODGE_SPEED := 150.0
const DODGE_TIME := 0.3
const CLIMB_SPEED := 60.0
const SKID := 240.0
const HIGHEST_JUMP := 64.0

## The height of the floor that a flier hovers over.
var floor_y := 0.0
## If this is set, it flies by this.
var flight: EnemyFlight

var _body: Enemy
var _field: Battlefield
var _rush: Hit
## Seconds left of a rush; infinite in a leap.
var _rush_time := 0.0
var _was_idle := false


func _init(body: Enemy) -> void:
	_body = body
	_field = body.field
	floor_y = body.position.y


func is_rushing() -> bool:
	return _rush != null


## Moves in a straight line, and deals `hit` to whoever it touches.
func rush(velocity: Vector2, seconds: float, hit: Hit) -> void:
	_body.velocity = velocity
	_rush = hit
	_rush_time = seconds


## Ends a rush early.
func stop_rush() -> void:
	_rush = null
	_body.velocity.x = 0.0


## A rush in an arc, which comes down at `x`.
func leap(x: float, speed: float, hit: Hit) -> void:
	var room := _body.hunting_ground() if _body.navigation else _field.view.grow(-_body.body_size.x)
	var distance := clampf(x, room.position.x, room.end.x) - _body.position.x
	rush(Vector2(distance * GRAVITY / (2.0 * speed), -speed), INF, hit)


## Starts a dodge, or the jump of an enemy that has no navigation. It ignores every other action.
func begin(action: int) -> void:
	if action == EnemyBrain.Action.DODGE:
		_body.velocity.x = -_body.side_of_target() * DODGE_SPEED
		_body.enter(Fighter.State.DODGE, DODGE_TIME)
	elif action == EnemyBrain.Action.JUMP and _body.navigation == null:
		_body.velocity = Vector2(0.0, -HOP_SPEED)


func can_step(direction: float) -> bool:
	var ahead := direction * (_body.body_size.x / 2.0 + 4.0)
	var x := _body.position.x + ahead
	var limits := _field.enemy_limits()
	if (x < limits.position.x and ahead < 0.0) or (x > limits.end.x and ahead > 0.0):
		return false
	if _body.spec.hover > 0.0:
		return not _field.ground.is_solid(_body.center() + Vector2(ahead, 0))
	return _field.ground.can_walk(_body.position, ahead)


## Returns whether a safe, level floor with room for its head goes `distance` pixels to the right.
func has_floor_for(distance: float) -> bool:
	var head := _body.position - Vector2(0, _body.body_size.y - 1.0)
	var ground := _field.ground
	return (
		ground.can_walk(_body.position, distance)
		and ground.is_clear(head, head + Vector2(distance, 0))
	)


## Returns whether it could walk straight to its target, who may be in a jump.
func shares_floor_with_target() -> bool:
	var offset := _body.target.position - _body.position
	var highest := 4.0 if _body.target.is_on_floor() else HIGHEST_JUMP
	return offset.y < 4.0 and offset.y > -highest and has_floor_for(offset.x)


func move(delta: float) -> void:
	if _body.agent.navigation != null and _body.is_alive() and not is_rushing():
		_obey_the_agent(delta)
	elif flight != null and _body.is_alive() and not is_rushing():
		_body.velocity = flight.velocity(delta)
		_body.move_and_slide()
	else:
		_move_straight(delta)


func _obey_the_agent(delta: float) -> void:
	var body := _body
	var agent := body.agent
	# A jump that has begun is finished, whatever hits the enemy, so that it lands where it meant to.
	var is_pushed := (
		body.state in [Fighter.State.DODGE, Fighter.State.HURT]
		and not (agent.is_committed() or agent.jump)
	)
	var push := _run_speed(delta) if is_pushed else 0.0
	var is_idle := agent.direction == 0.0 and not agent.jump and not agent.is_committed()
	# Most enemies stand still most of the time, and moving a body costs more than deciding.
	if is_idle and _was_idle and body.is_on_floor() and body.velocity == Vector2.ZERO:
		return
	_was_idle = is_idle
	body.steer(agent.direction, agent.jump, agent.dash, agent.vertical)
	if is_pushed:
		body.velocity.x = push if can_step(signf(push)) else 0.0
	body.slide()


## How bosses move, and how every enemy rushes and falls dead.
func _move_straight(delta: float) -> void:
	var body := _body
	var flies := body.spec.hover > 0.0 and body.is_alive()
	var is_leaping := is_rushing() and is_inf(_rush_time)
	if not is_rushing() and (flies or body.is_on_floor()):
		body.velocity.x = _run_speed(delta)
	if body.velocity.x != 0.0 and not is_leaping and (flies or body.is_on_floor()):
		body.velocity.x *= float(can_step(signf(body.velocity.x)))
	if not flies:
		if body.is_on_floor() and body.velocity == Vector2.ZERO and not is_rushing():
			return
		body.velocity.y += GRAVITY * delta
	elif not is_rushing():
		var is_grounded := body.state in [Fighter.State.STRIKE, Fighter.State.HURT]
		var climb := floor_y - body.spec.hover - body.position.y
		body.velocity.y = 0.0 if is_grounded else clampf(climb / delta, -CLIMB_SPEED, CLIMB_SPEED)
	body.move_and_slide()
	if is_rushing():
		_rush_on(delta, is_leaping)


func _run_speed(delta: float) -> float:
	var body := _body
	var action := body.agent.action
	match body.state:
		Fighter.State.DODGE:
			return body.velocity.x
		Fighter.State.HURT:
			return move_toward(body.velocity.x, 0.0, SKID * delta)
		Fighter.State.FREE when action == EnemyBrain.Action.RETREAT:
			return -body.facing * body.spec.speed * body.pace.value
		Fighter.State.FREE when action == EnemyBrain.Action.APPROACH:
			var is_apart := absf(body.target.position.x - body.position.x) > body.spec.reach * 0.7
			return body.facing * body.spec.speed * body.pace.value if is_apart else 0.0
	return 0.0


func _rush_on(delta: float, is_leaping: bool) -> void:
	_rush_time -= delta
	if _body.is_alive():
		_field.strike(_body.hitbox(), _rush)
	if _rush_time <= 0.0 or (is_leaping and _body.is_on_floor()):
		_rush = null
		_body.velocity = Vector2.ZERO
		if _body.is_alive():
			rush_ended.emit()
