extends CharacterBody2D
## An ordinary player script, which knows nothing about Cripta. It stands for yours.

const SPEED := 260.0
const ACCELERATION := 2000.0
const JUMP_SPEED := 560.0
const GRAVITY := 1400.0


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -JUMP_SPEED
	elif Input.is_action_just_released("ui_accept") and velocity.y < 0.0:
		velocity.y *= 0.5
	velocity.y += GRAVITY * delta
	var wanted := Input.get_axis("ui_left", "ui_right") * SPEED
	velocity.x = move_toward(velocity.x, wanted, ACCELERATION * delta)
	move_and_slide()
