extends CharacterBody2D
## Adds gravity last and always, multiplies a released jump, and leaps forward in its second jump.

@export var speed = 240.0
@export var acceleration = 1500.0
@export var gravity = 1600.0

var jumps_left = 0


func _physics_process(delta):
	if is_on_floor():
		jumps_left = 1
	if Input.is_action_just_pressed("hero_jump"):
		if is_on_floor():
			velocity.y = -560
		elif jumps_left > 0:
			jumps_left -= 1
			velocity = Vector2(velocity.x * 1.8, -450)
	if Input.is_action_just_released("hero_jump") and velocity.y < 0:
		velocity.y *= 0.45
	velocity.y = min(velocity.y + gravity * delta, 650)
	var target = Input.get_axis("hero_left", "hero_right") * speed
	velocity.x = move_toward(velocity.x, target, acceleration * delta)
	move_and_slide()
