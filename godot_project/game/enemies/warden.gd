class_name Warden
extends Enemy
## The keeper of the seal. Its brain picks the weapon and the moment; each weapon has a pattern.

signal roused

const WAVE_SPEED := 130.0
const VOLLEY_SPREAD := 0.22
const LEAP_SPEED := 400.0

var _is_roused := false
var _is_leaping := false


func _is_staggered_by(_edge: int) -> bool:
	return false


func _lose_health(amount: int) -> void:
	super(amount)
	if is_alive() and not _is_roused and health * 2 <= max_health:
		_is_roused = true
		field.jolt(10, 5.0)
		Sounds.cue(self, &"slam")
		roused.emit()


func _act(delta: float) -> void:
	super(delta)
	if _is_leaping and is_on_floor():
		_land()


func _attack(rule: String) -> void:
	if rule == "pounce":
		_leap()
	elif weapon == EnemyBrain.Weapon.SWORD:
		super(rule)
		_send_wave(facing)
	elif weapon == EnemyBrain.Weapon.BOW:
		for step: int in 3:
			_shoot(_aim.rotated((step - 1) * VOLLEY_SPREAD))
	else:
		_shoot(_aim)
		_send_wave(facing)


func _leap() -> void:
	var airtime := 2.0 * LEAP_SPEED / GRAVITY
	var margin := body_size.x
	var target := clampf(field.hero.position.x, field.left_edge + margin, field.view.end.x - margin)
	enter(State.FREE)
	velocity = Vector2((target - position.x) / airtime, -LEAP_SPEED)
	move_and_slide()
	_is_leaping = true


func _land() -> void:
	_is_leaping = false
	if is_alive():
		enter(State.STRIKE, brain.busy_for)
		field.strike(hitbox(), Hit.of(self, spec.damage))
		_send_wave(-1.0)
		_send_wave(1.0)


func _send_wave(direction: float) -> void:
	var hit := Hit.of(self, spec.damage / 2.0)
	hit.direction = direction
	var from := position + Vector2(direction * body_size.x / 2.0, -Projectile.WAVE_HEIGHT)
	field.shoot(Projectile.WAVE, hit, from, Vector2(direction * WAVE_SPEED, 0.0))
	field.jolt(0, 3.0)
	Sounds.cue(self, &"slam")
