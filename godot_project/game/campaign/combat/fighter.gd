@warning_ignore("missing_tool")
class_name Fighter
extends ProfileBody2D
## The base class of heroes, enemies and seals: a body with health, a weapon and a state. Its origin
## is between its feet.

signal health_changed(health: int, maximum: int)
signal weapon_changed(weapon: int)
signal died

enum State { FREE, WINDUP, STRIKE, GUARD, DODGE, HURT, DEAD }

## The radius of the light around a fighter that is about to cast a spell.
const CASTING_LIGHT_RADIUS := 48.0
## `running_for` stops counting here.
const LONGEST_RUN := 3.0

var field: Battlefield
## Whether it fights against the heroes.
var is_hostile := true
var body_size := Vector2(12, 28)
var max_health := 1
var health := 1
## −1 when it faces left, and 1 when it faces right.
var facing := 1.0
var weapon: int = EnemyBrain.Weapon.SWORD:
	set(held):
		if held != weapon:
			weapon = held
			weapon_changed.emit(held)
var state := State.FREE
## For how many seconds it has been in this state.
var state_age := 0.0
## For how many seconds it has run, without stopping to fight. A hit does not count as a stop.
var running_for := 0.0

var _state_length := INF

@onready var sprite: FighterSprite = $Sprite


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
	_count_running(delta)
	_animate()


func hitbox() -> Rect2:
	return Rect2(position - Vector2(body_size.x / 2.0, body_size.y), body_size)


func center() -> Vector2:
	return hitbox().get_center()


## Returns −1 if `other` is to its left, and otherwise 1.
func side_of(other: Fighter) -> float:
	return -1.0 if other.position.x < position.x else 1.0


## Returns the area that a blade of this reach sweeps.
func sweep(reach: float) -> Rect2:
	var area := Rect2(
		position.x - facing * 4.0, position.y, facing * (reach + 4.0), -body_size.y - 8.0
	)
	return area.abs()


func is_alive() -> bool:
	return state != State.DEAD


## Returns whether attacks can hit it at this moment.
func is_exposed() -> bool:
	return state != State.DEAD and state != State.DODGE


func take_hit(hit: Hit) -> void:
	_lose_health(roundi(hit.damage))


## Called on the attacker after its `hit` has wounded `victim`. Effects that drain health work only
## if `can_drain` is true.
func on_wound_dealt(_victim: Fighter, _hit: Hit, _can_drain: bool) -> void:
	pass


## Returns the light that it gives off at this moment, or null.
func carried_lamp(_look: Look) -> Lamp:
	if state == State.WINDUP and weapon == EnemyBrain.Weapon.MAGIC:
		return Lamp.pool(center(), CASTING_LIGHT_RADIUS, Color(Glows.HEX, 0.5))
	return null


func enter(next: State, seconds: float = INF) -> void:
	state = next
	state_age = 0.0
	_state_length = seconds


## Returns the seconds until its current state ends by itself.
func time_left() -> float:
	return _state_length - state_age


## Returns whether it moves fast enough to leave after-images.
func is_dashing() -> bool:
	return state == State.DODGE


func animation_for(pose: String) -> StringName:
	return sprite.find_animation(pose)


## Subclasses override this to act and move for one tick.
func _act(_delta: float) -> void:
	pass


func _count_running(delta: float) -> void:
	if state == State.FREE:
		# A short stop, as before a jump, takes off only a part.
		var change := delta if velocity.x != 0.0 else -4.0 * delta
		running_for = clampf(running_for + change, 0.0, LONGEST_RUN)
	elif state != State.HURT:
		running_for = 0.0


func _finish_state() -> void:
	enter(State.FREE)


func _lose_health(amount: int) -> void:
	if not is_alive():
		return
	_set_health(health - amount)
	sprite.flash()
	if health == 0:
		enter(State.DEAD)
		died.emit()


func _set_health(value: int) -> void:
	health = clampi(value, 0, max_health)
	health_changed.emit(health, max_health)


func _animate() -> void:
	sprite.follow()
