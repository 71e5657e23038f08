extends CharacterBody2D
## Moves by lerp, with less grip in the air, and reads the jump button after it has moved.

const MAX_SPEED = 160
const GRAVITY = 15
const JUMP_FORCE = 380


func _physics_process(_delta):
	var input = Input.get_action_strength("hero_right") - Input.get_action_strength("hero_left")
	if input != 0:
		velocity.x = lerp(velocity.x, input * MAX_SPEED, 0.25 if is_on_floor() else 0.12)
	else:
		velocity.x = lerp(velocity.x, 0.0, 0.2 if is_on_floor() else 0.05)
	velocity.y += GRAVITY
	move_and_slide()
	if is_on_floor():
		if Input.is_action_just_pressed("hero_jump"):
			velocity.y = -JUMP_FORCE
	elif Input.is_action_just_released("hero_jump") and velocity.y < -JUMP_FORCE / 2.0:
		velocity.y = -JUMP_FORCE / 2.0
