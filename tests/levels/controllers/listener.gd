extends CharacterBody2D
## Reads events, keeps time with Timers, has drag, and is set by jump height and time.

@export var height = 110.0
@export var time_to_peak = 0.4
@export var time_to_fall = 0.32
@export var drag = 12.0
@export var push = 2400.0

var _push = 0.0
var _is_holding = false
var _has_air_jump = false
var _is_air_jump = false

@onready var _gravity = 2 * height / time_to_peak ** 2
@onready var _coyote = _add_timer(0.11)
@onready var _buffer = _add_timer(0.14)


func _unhandled_input(event):
	_push = Input.get_axis("hero_left", "hero_right") * push
	if event.is_action_pressed("hero_jump"):
		_is_holding = true
		if is_on_floor() or not _coyote.is_stopped() or not _has_air_jump:
			_buffer.start()
		else:
			velocity.y = -sqrt(_gravity * height)
			_has_air_jump = false
			_is_air_jump = true
	elif event.is_action_released("hero_jump"):
		_is_holding = false


func _physics_process(delta):
	if is_on_floor():
		_coyote.start()
		_has_air_jump = true
		_is_air_jump = false
	if not _buffer.is_stopped() and not _coyote.is_stopped():
		velocity.y = -2 * height / time_to_peak
		_buffer.stop()
		_coyote.stop()
	if velocity.y > 0:
		velocity.y += 2 * height / time_to_fall ** 2 * delta
	elif velocity.y < 0 and not _is_holding and not _is_air_jump:
		velocity.y += 2.5 * _gravity * delta
	else:
		velocity.y += _gravity * delta
	velocity.x *= 1 / (1 + drag * delta)
	velocity.x += _push * delta
	move_and_slide()


func _add_timer(seconds):
	var timer = Timer.new()
	timer.one_shot = true
	timer.wait_time = seconds
	add_child(timer)
	return timer
