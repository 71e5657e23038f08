extends CharacterBody2D
## Weak gravity early in a held jump, a brake on a released one, and no friction in the air.

var jump_frames = 0


func _physics_process(delta):
	var direction = Input.get_axis("hero_left", "hero_right")
	if direction or is_on_floor():
		velocity.x = move_toward(velocity.x, direction * 210, 900 * delta)
	if not Input.is_action_pressed("hero_jump") or velocity.y >= 0:
		jump_frames = 0
	if not is_on_floor():
		var gravity = 500 if jump_frames > 0 else 1400
		if abs(velocity.y) < 70:
			gravity *= 0.6
		velocity.y += gravity * delta
	jump_frames -= 1
	if is_on_floor() and Input.is_action_just_pressed("hero_jump"):
		velocity.y = -390
		jump_frames = 10
	elif velocity.y < 0 and not Input.is_action_pressed("hero_jump"):
		velocity.y *= 0.85
	move_and_slide()
