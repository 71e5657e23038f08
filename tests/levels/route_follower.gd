extends CharacterBody2D
## A real body that presses what a level's route says, and notes what it touches.

var layout
var movement
var outcome = ""

var _moves = []
var _tick = -1
var _has_left_ground = false


func _init(level, profile):
	layout = level
	movement = profile
	_moves = level.route.filter(func(move): return move.kind != "walk")
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = profile.body_size
	collider.position.y = -profile.body_size.y / 2.0
	add_child(collider)
	position = (Vector2(level.start) + Vector2(0.5, 1.0)) * profile.tile_size


func _physics_process(_delta):
	var input = _next_input()
	var jumps = input.jump and _tick == 1
	velocity = movement.next_velocity(velocity, input.direction, is_on_floor(), jumps, input.jump)
	move_and_slide()
	_has_left_ground = _has_left_ground or not is_on_floor()
	if _tick >= 0 and _has_left_ground and is_on_floor():
		_moves.pop_front()
		_tick = -1
	_look_around()


func _next_input():
	if _tick < 0 and is_on_floor() and _moves and position.x >= _moves[0].from.x - 0.5:
		_tick = 0
		_has_left_ground = false
	if _tick < 0:
		return {direction = 1, jump = false}
	_tick += 1
	var elapsed = 0
	for input in _moves[0].inputs:
		elapsed += input.ticks
		if _tick <= elapsed:
			return input
	return _moves[0].inputs[-1]


func _look_around():
	var body = Rect2(position - movement.body_size * Vector2(0.5, 1.0), movement.body_size)
	var first = Vector2i((body.position / movement.tile_size).floor())
	var last = Vector2i(((body.end - Vector2(0.01, 0.01)) / movement.tile_size).floor())
	for x in range(first.x, last.x + 1):
		for y in range(first.y, last.y + 1):
			outcome = {"^": "spikes", "E": "exit"}.get(layout.symbol_at(Vector2i(x, y)), outcome)
	if first.y > layout.height:
		outcome = "fell"
	set_physics_process(outcome == "")
