class_name HeroMotor
extends Node
## Moves a hero with his `MovementProfile`, the same one that levels are checked against. After a
## fall into a pit, it puts him back on safe ground. A dodge, a bounce and the step of a blow
## replace the profile's speed only while they last.

## He has touched a pit, spikes or a fire trap.
signal fell

## If his head hits a corner by at most this many pixels, he slides past it.
const CORNER_SLIP := 4
## He drops through a platform only onto safe ground at most this many tiles below.
const LONGEST_DROP := 8
## The step of a blow takes this many seconds.
const STEP_SECONDS := 0.15

var safe_feet := Vector2.ZERO
## Whether he may still dodge before he lands or bounces.
var has_air_dodge := true

var _is_dropping := false
var _is_dodge_in_air := false
## His vertical speed while a bounce lifts him, which the jump button does not change. Otherwise 0.
var _rise := 0.0
## Whether he has bounced since he last stood on a floor.
var _has_bounced := false
## The run's time from which a pit costs health again.
var _falls_hurt_from := 0.0
var _step_speed := 0.0
var _step_seconds := 0.0

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field


func _ready() -> void:
	safe_feet = _hero.position
	_hero.jumped.connect(Sounds.cue.bind(self, &"jump"))
	_hero.jumped.connect(func() -> void: _rise = 0.0)


func move(before: Controls) -> void:
	var hero := _hero
	var controls := hero.controls
	var was_on_floor := hero.is_on_floor()
	_is_dropping = _is_dropping and controls.jump
	if controls.down and controls.jump and not before.jump and _can_drop():
		_is_dropping = true
		hero.position.y += 2.0
	var holds_jump := controls.jump and hero.has_control() and not _is_dropping
	var is_slowed := was_on_floor and hero.state != Fighter.State.FREE and not holds_jump
	var direction := controls.move * (hero.spec.attack_speed_share if is_slowed else 1.0)
	var knockback := hero.velocity.x
	hero.steer(direction, holds_jump)
	_keep_rising()
	_is_dodge_in_air = is_air_dodging()
	_step_seconds = _step_seconds - get_physics_process_delta_time() if is_stepping() else 0.0
	match hero.state:
		Fighter.State.DODGE when _is_dodge_in_air:
			hero.velocity = Vector2(hero.facing * hero.spec.dodge_speed, 0.0)
		Fighter.State.DODGE:
			hero.velocity.x = _stopped_at_a_ledge(hero.facing * hero.spec.dodge_speed)
		Fighter.State.STRIKE when is_stepping():
			hero.velocity.x = _stopped_at_a_ledge(_step_speed)
		Fighter.State.HURT:
			hero.velocity.x = knockback
		Fighter.State.DEAD:
			hero.velocity.x = 0.0
	_slip_past_a_corner()
	hero.slide()
	_keep_in_bounds()
	if hero.is_on_floor():
		has_air_dodge = true
		_has_bounced = false
	if hero.is_on_floor() and not was_on_floor:
		_field.effects.play(&"dust", hero.position)
		Sounds.cue(self, &"land")
	_check_ground()


func put_at(feet: Vector2) -> void:
	_hero.position = feet
	_hero.velocity = Vector2.ZERO
	safe_feet = feet
	_rise = 0.0
	_is_dodge_in_air = false


func begin_dodge() -> void:
	_is_dodge_in_air = not _hero.is_on_floor()
	if _is_dodge_in_air:
		has_air_dodge = false
		_field.effects.play(&"air_dodge", _hero.center(), _hero.facing)
		Sounds.cue(self, &"air_dodge")
	else:
		_field.effects.play(&"dust", _hero.position)
		Sounds.cue(self, &"dodge")


func is_air_dodging() -> bool:
	return _is_dodge_in_air and _hero.state == Fighter.State.DODGE


func bounce() -> void:
	_rise = -_hero.spec.bounce_speed
	_has_bounced = true
	has_air_dodge = true


## Moves him forward by `pixels` during a blow, if he is on a floor.
func step(pixels: float) -> void:
	_step_speed = _hero.facing * pixels / STEP_SECONDS
	_step_seconds = STEP_SECONDS if pixels != 0.0 else 0.0


func is_stepping() -> bool:
	return _step_seconds > 0.0 and _hero.state == Fighter.State.STRIKE and _hero.is_on_floor()


func _stopped_at_a_ledge(speed: float) -> float:
	return speed if _field.ground.can_walk(_hero.position, signf(speed) * 6.0) else 0.0


func _keep_rising() -> void:
	if _hero.is_on_ceiling() or not _hero.has_control():
		_rise = 0.0
	if _rise < 0.0:
		_hero.velocity.y = _rise
		_rise = minf(_rise + _hero.profile.gravity * get_physics_process_delta_time(), 0.0)


func _keep_in_bounds() -> void:
	var half := _hero.body_size / 2.0
	var right_edge := _field.ground.layout.width * Ground.TILE
	_hero.position.x = clampf(_hero.position.x, _field.left_edge + half.x, right_edge - half.x)
	# A bounce must not take him over a level's walls, nor up a dungeon's one-way drop.
	var highest := _field.enemy_limits().position.y + _hero.body_size.y
	if _has_bounced and _hero.position.y < highest and _hero.velocity.y < 0.0:
		_hero.velocity.y = 0.0
		_rise = 0.0


func _can_drop() -> bool:
	var ground := _field.ground
	var feet := _hero.position
	if not _hero.is_on_floor() or not _hero.has_control() or ground.is_solid(feet + Vector2.DOWN):
		return false
	for tiles: int in range(2, LONGEST_DROP + 1):
		var below := feet + Vector2(0, tiles * Ground.TILE)
		if ground.is_footing(below):
			return ground.is_clear(feet, below)
	return false


func _slip_past_a_corner() -> void:
	var rise := Vector2(0, _hero.velocity.y / _hero.spec.movement.ticks_per_second)
	if rise.y >= 0.0 or not _hero.test_move(_hero.transform, rise):
		return
	for pixels: int in range(1, CORNER_SLIP + 1):
		for side: float in [-1.0, 1.0]:
			var slip := Vector2(side * pixels, 0)
			var is_against_stick := side * _hero.controls.move < 0.0
			if is_against_stick or _hero.test_move(_hero.transform, slip):
				continue
			if not _hero.test_move(_hero.transform.translated(slip), rise):
				_hero.position += slip
				return


func _check_ground() -> void:
	var ground := _field.ground
	var hero := _hero
	var danger := ground.danger_to(hero.hitbox())
	if danger.is_empty():
		if hero.is_on_floor() and ground.is_footing(hero.position):
			safe_feet = ground.feet_in(ground.cell_at(hero.position + Vector2.UP))
		return
	if _field.run.seconds() >= _falls_hurt_from:
		_falls_hurt_from = _field.run.seconds() + hero.spec.pit_grace_time
		hero.take_damage(ceili(hero.max_health * hero.sheet.value("pit_share")), ["pit", danger])
	if hero.is_alive():
		hero.enter(Fighter.State.HURT, hero.spec.pit_stagger_time)
	put_at(safe_feet)
	Sounds.cue(self, &"pit")
	fell.emit()
