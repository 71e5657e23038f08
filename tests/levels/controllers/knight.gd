extends CharacterBody2D
## A state machine that crouches before a jump, climbs ladders, and drops through platforms.

enum State { WALK, CROUCH, CLIMB }

const SPEED = 150.0
const CLIMB_SPEED = 80.0
const JUMP_SPEED = 470.0
const CROUCH_FRAMES = 4

var state = State.WALK
var frames = 0

@onready var hands = Area2D.new()


func _ready():
	hands.add_child($Shape.duplicate())
	add_child(hands)


func _physics_process(delta):
	var stick = Vector2(
		Input.get_axis("hero_left", "hero_right"), Input.get_axis("hero_up", "hero_down")
	)
	var has_ladder = hands.get_overlapping_areas().any(func(it): return it.is_in_group("ladder"))
	if has_ladder and (stick.y < 0 or (stick.y > 0 and not is_on_floor())):
		state = State.CLIMB
	elif state == State.CLIMB and (not has_ladder or is_on_floor()):
		state = State.WALK
	match state:
		State.WALK:
			_walk(stick.x, delta)
			if is_on_floor() and Input.is_action_just_pressed("hero_jump"):
				_crouch_or_drop(stick.y > 0)
		State.CROUCH:
			_walk(stick.x, delta)
			frames -= 1
			if frames == 0:
				_take_off()
		State.CLIMB:
			if Input.is_action_just_pressed("hero_jump"):
				_walk(stick.x, delta)
				_take_off()
			else:
				velocity = stick * Vector2(CLIMB_SPEED / 2, CLIMB_SPEED)
	move_and_slide()


func _walk(direction, delta):
	var rate = 700 if direction else 1100
	if direction * velocity.x < 0:
		rate *= 2
	velocity.x = clampf(move_toward(velocity.x, direction * SPEED, rate * delta), -SPEED, SPEED)
	if not is_on_floor():
		velocity.y += (1200 if velocity.y < 0 else 1800) * delta


func _crouch_or_drop(is_down):
	if (
		is_down
		and not test_move(transform.translated(Vector2(0, 2)), Vector2(0, 0.1), null, 0.08, true)
	):
		position.y += 2
	else:
		state = State.CROUCH
		frames = CROUCH_FRAMES


func _take_off():
	velocity.y = -JUMP_SPEED
	state = State.WALK
