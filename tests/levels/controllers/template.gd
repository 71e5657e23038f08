extends CharacterBody2D
## The simplest kind: full speed at once, and a jump for as long as the button is down on a floor.

const SPEED = 180.0
const JUMP_VELOCITY = -420.0


func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	if Input.is_action_pressed("hero_jump") and is_on_floor():
		velocity.y = JUMP_VELOCITY
	velocity.x = Input.get_axis("hero_left", "hero_right") * SPEED
	move_and_slide()
