extends CharacterBody2D
## A plain body that a `BotNavigator` steers to each of its goals. After a fall into a pit, it is
## put back on safe ground.

var navigator
var goals = []
var falls = 0
var jumps = 0
var has_pressed_left = false
## For this many ticks it presses nothing, as in a fight.
var idle_ticks = 0

var _ground
var _size
var _state
var _safe_feet


func _init(ground, movement, jump_noise, prefers_right):
	var random = RandomNumberGenerator.new()
	random.seed = ground.layout.seed
	navigator = BotNavigator.new(self, movement, ground.layout, prefers_right, jump_noise, random)
	_ground = ground
	_size = movement.body_size
	_state = MovementState.create(movement)
	collision_layer = 0
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = _size
	collider.position.y = -_size.y / 2.0
	add_child(collider)
	position = ground.feet_in(ground.layout.start)
	_safe_feet = position


func step():
	var controls = Controls.new()
	if idle_ticks > 0:
		idle_ticks -= 1
		navigator.forget_route()
	elif goals:
		navigator.press(controls, goals[0])
	has_pressed_left = has_pressed_left or controls.move < 0.0
	jumps += int(controls.jump and is_on_floor())
	velocity = _state.step(velocity, is_on_floor(), controls.move, controls.jump)
	move_and_slide()
	if _ground.is_deadly(Rect2(position - _size * Vector2(0.5, 1.0), _size)):
		falls += 1
		position = _safe_feet
		velocity = Vector2.ZERO
		idle_ticks = 10
	elif is_on_floor():
		if _ground.is_footing(position):
			_safe_feet = _ground.feet_in(_ground.cell_at(position + Vector2.UP))
		if goals and position.distance_to(goals[0]) < Ground.TILE / 2.0:
			goals.pop_front()
