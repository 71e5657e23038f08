extends CharacterBody2D
## No profile can model this: its thrust comes in waves, and it runs faster in the air.

var fuel = 0.0


func _physics_process(delta):
	velocity.y += 900 * delta
	if is_on_floor():
		fuel = 0.7
	if Input.is_action_pressed("hero_jump") and fuel > 0:
		fuel -= delta
		velocity.y -= (1500 + 900 * sin(fuel * 20)) * delta
	velocity.x = Input.get_axis("hero_left", "hero_right") * (150 if is_on_floor() else 210)
	move_and_slide()
