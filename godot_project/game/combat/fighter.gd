class_name Fighter
extends CharacterBody2D
## Whatever holds a weapon and can be wounded. Its origin is between its feet.

signal health_changed(health: int, maximum: int)
signal weapon_changed(weapon: int)
signal died

enum State { FREE, WINDUP, STRIKE, GUARD, DODGE, HURT, DEAD }

## By `EnemyBrain.Weapon`; animations and icons carry these names.
const WEAPON_NAMES: PackedStringArray = ["sword", "bow", "magic"]
const STATE_ANIMATIONS: Dictionary[State, String] = {
	State.WINDUP: "windup",
	State.STRIKE: "strike",
	State.GUARD: "guard",
	State.DODGE: "dodge",
	State.HURT: "hurt",
	State.DEAD: "death",
}
const FLASH := Color(4, 4, 4)
const FLASH_SECONDS := 0.15

var field: Battlefield
var body_size := Vector2(12, 28)
var max_health := 1
var health := 1
## −1 or 1.
var facing := 1.0
var weapon: int = EnemyBrain.Weapon.SWORD:
	set(held):
		if held != weapon:
			weapon = held
			weapon_changed.emit(held)
var state := State.FREE
## For how many seconds it has been in this state.
var state_age := 0.0

var _state_length := INF
var _pose := ""
var _posed_weapon := 0

@onready var sprite: AnimatedSprite2D = $Sprite
@onready var _shadow: Sprite2D = $Shadow


func _ready() -> void:
	var shape := RectangleShape2D.new()
	shape.size = body_size
	var collider: CollisionShape2D = $Shape
	collider.shape = shape
	collider.position.y = -body_size.y / 2.0
	_animate()


func _physics_process(delta: float) -> void:
	if field.is_frozen():
		return
	state_age += delta
	if state_age >= _state_length:
		_finish_state()
	_act(delta)
	_shadow.visible = is_on_floor()
	_animate()


func hitbox() -> Rect2:
	return Rect2(position - Vector2(body_size.x / 2.0, body_size.y), body_size)


func center() -> Vector2:
	return hitbox().get_center()


## The area that a blade of this reach sweeps.
func sweep(reach: float) -> Rect2:
	var area := Rect2(
		position.x - facing * 4.0, position.y, facing * (reach + 4.0), -body_size.y - 8.0
	)
	return area.abs()


func is_alive() -> bool:
	return state != State.DEAD


## Whether blows and shots touch it at all.
func is_exposed() -> bool:
	return state != State.DEAD and state != State.DODGE


func take_hit(hit: Hit) -> void:
	_lose_health(roundi(hit.damage))


func enter(next: State, seconds: float = INF) -> void:
	state = next
	state_age = 0.0
	_state_length = seconds


## Seconds until its state ends by itself.
func time_left() -> float:
	return _state_length - state_age


## Moves for one tick.
func _act(_delta: float) -> void:
	pass


func _finish_state() -> void:
	enter(State.FREE)


func _lose_health(amount: int) -> void:
	if not is_alive():
		return
	_set_health(health - amount)
	create_tween().tween_property(sprite, ^"self_modulate", Color.WHITE, FLASH_SECONDS).from(FLASH)
	if health == 0:
		enter(State.DEAD)
		died.emit()


func _set_health(value: int) -> void:
	health = clampi(value, 0, max_health)
	health_changed.emit(health, max_health)


func _animate() -> void:
	var pose: String = STATE_ANIMATIONS.get(state, "")
	if pose.is_empty() and (is_on_floor() or velocity.y == 0.0):
		pose = "idle" if is_zero_approx(velocity.x) else "run"
	elif pose.is_empty():
		pose = "jump" if velocity.y < 0.0 else "fall"
	if pose != _pose or weapon != _posed_weapon or state_age == 0.0:
		_pose = pose
		_posed_weapon = weapon
		sprite.stop()
		sprite.play(_animation_for(pose))
	sprite.flip_h = facing < 0.0


## A figure that holds no weapon has no animation for each, and may have fewer poses.
func _animation_for(pose: String) -> StringName:
	for animation: String in [WEAPON_NAMES[weapon] + "_" + pose, pose]:
		if sprite.sprite_frames.has_animation(animation):
			return animation
	return &"idle"
