class_name HeroMotor
extends Node
## Moves a hero with his `MovementProfile`, the same one that levels are checked against. After a
## fall into a pit, it puts him back on safe ground.

## He has touched a pit, spikes or a fire trap.
signal fell

## If his head hits a corner by at most this many pixels, he slides past it.
const CORNER_SLIP := 4
## He drops through a platform only onto safe ground at most this many tiles below.
const LONGEST_DROP := 8

var safe_feet := Vector2.ZERO

var _is_dropping := false

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field


func _ready() -> void:
	safe_feet = _hero.position
	_hero.jumped.connect(Sounds.cue.bind(self, &"jump"))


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
	match hero.state:
		Fighter.State.DODGE:
			var has_ground := _field.ground.can_walk(hero.position, hero.facing * 6.0)
			hero.velocity.x = hero.facing * hero.spec.dodge_speed if has_ground else 0.0
		Fighter.State.HURT:
			hero.velocity.x = knockback
		Fighter.State.DEAD:
			hero.velocity.x = 0.0
	_slip_past_a_corner()
	hero.slide()
	hero.position.x = maxf(hero.position.x, _field.left_edge + hero.body_size.x / 2.0)
	if hero.is_on_floor() and not was_on_floor:
		_field.effects.play(&"dust", hero.position)
		Sounds.cue(self, &"land")
	_check_ground()


func put_at(feet: Vector2) -> void:
	_hero.position = feet
	_hero.velocity = Vector2.ZERO
	safe_feet = feet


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
	if not ground.is_deadly(hero.hitbox()):
		if hero.is_on_floor() and ground.is_footing(hero.position):
			safe_feet = ground.feet_in(ground.cell_at(hero.position + Vector2.UP))
		return
	hero.take_damage(ceili(hero.max_health * hero.sheet.value("pit_share")), ["pit"])
	if hero.is_alive():
		hero.enter(Fighter.State.HURT, hero.spec.pit_stagger_time)
	put_at(safe_feet)
	Sounds.cue(self, &"pit")
	fell.emit()
