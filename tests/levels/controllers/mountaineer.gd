extends CharacterBody2D
## Rises while the button is held, hangs at the top, slides and jumps on walls, and dashes any way.

const RUN = 130.0
const ACCELERATION = 1200.0
const AIR_CONTROL = 0.65
const GRAVITY = 1100.0
const JUMP = 190.0
const DASH = 330.0

var facing = 1.0
var rise_left = 0.0
var grace_left = 0.0
var buffer_left = 0.0
var forced_left = 0.0
var dash_left = 0.0
var can_dash = true


func _physics_process(delta):
	var aim = Vector2(
		Input.get_axis("hero_left", "hero_right"), Input.get_axis("hero_up", "hero_down")
	)
	grace_left = 0.09 if is_on_floor() else grace_left - delta
	buffer_left = 0.07 if Input.is_action_just_pressed("hero_jump") else buffer_left - delta
	if dash_left > 0:
		dash_left -= delta
		if dash_left <= 0:
			velocity.y = 0
	if dash_left <= 0:
		facing = signf(aim.x) if aim.x else facing
		can_dash = can_dash or is_on_floor()
		if can_dash and Input.is_action_just_pressed("hero_dash"):
			velocity = (aim.normalized() if aim else Vector2(facing, 0)) * DASH
			can_dash = false
			dash_left = 0.16
			rise_left = 0.0
			forced_left = 0.0
		else:
			_fall(aim, delta)
			_jump()
			_run(aim, delta)
	move_and_slide()


func _fall(aim, delta):
	var is_held = Input.is_action_pressed("hero_jump")
	rise_left = rise_left - delta if is_held and not is_on_ceiling() else 0.0
	if rise_left > 0 or is_on_floor():
		return
	var pull = GRAVITY / 2 if is_held and absf(velocity.y) < 45 else GRAVITY
	var is_sliding = is_on_wall() and aim.x * get_wall_normal().x < 0
	velocity.y = minf(velocity.y + pull * delta, 50 if is_sliding else 260)


func _jump():
	if Input.is_action_just_pressed("hero_jump") and is_on_wall_only():
		velocity.x = get_wall_normal().x * 170
		forced_left = 0.16
	elif buffer_left <= 0 or grace_left <= 0:
		return
	velocity.y = -JUMP
	rise_left = 0.21
	buffer_left = 0.0
	grace_left = 0.0


func _run(aim, delta):
	if forced_left > 0 and not is_on_floor():
		forced_left -= delta
		return
	forced_left = 0.0
	var grip = 1.0 if is_on_floor() else AIR_CONTROL
	velocity.x = move_toward(velocity.x, aim.x * RUN, ACCELERATION * grip * delta)
