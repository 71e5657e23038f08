extends CharacterBody2D
## A CharacterBody2D that follows a level's route, by pressing the inputs that the route lists.

const IDLE = {direction = 0, jump = false, dash = false}
## It gives up when it is this many ticks later than twice the time of the route.
const MAX_TICKS_LATE = 1200

## Empty until it touches the exit or fails.
var outcome = ""
var moves

var _level
var _movement
var _state
var _move_ticks = 0


func _init(level, profile, route):
	_level = level
	level.bodies.append(self)
	_movement = profile
	_state = MovementState.create(profile)
	moves = route.duplicate()
	collision_layer = 0
	collision_mask = level.collision_layer
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = profile.body_size
	collider.position.y = -profile.body_size.y / 2.0
	add_child(collider)
	position = (Vector2(level.layout.start) + Vector2(0.5, 1.0)) * profile.tile_size


func _physics_process(_delta):
	while moves and _is_over(moves[0]):
		_finish(moves.pop_front())
	var input = _input_of(moves[0]) if moves else IDLE
	_move_ticks += 1
	velocity = _state.step(velocity, is_on_floor(), input.direction, input.jump, input.dash)
	move_and_slide()
	var size = _movement.body_size
	var touched = _level.touch(Rect2(position - size * Vector2(0.5, 1.0), size))
	if touched or _level.tick > 2 * _level.layout.metrics.get("ticks", 0) + MAX_TICKS_LATE:
		_end(touched if touched else "stopped")


func _finish(_move):
	_move_ticks = 0


func _end(cause):
	outcome = cause
	set_physics_process(false)


func _is_over(move):
	match move.kind:
		"walk":
			var is_blocked = is_on_wall() and _move_ticks > 0
			return is_blocked or (position.x - move.to.x) * move.inputs[0].direction >= -0.5
		"wait":
			return _level.tick % move.period == move.phase
	var length = move.inputs.reduce(func(sum, input): return sum + input.ticks, 0)
	return _move_ticks >= length and is_on_floor()


func _input_of(move):
	var elapsed = 0
	for input in move.inputs:
		elapsed += input.ticks
		if _move_ticks < elapsed:
			return input
	return move.inputs[-1] if move.inputs else IDLE
