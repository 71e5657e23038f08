class_name HeroSenses
extends RefCounted
## Tells a hero's sheet how he moves among his foes, so that items can reward it. It raises `pulse`,
## `dodged_through` and `close_call`.

## His dodge has reached `foe`. It comes once for each foe in a dodge.
signal dodged_through(foe: Fighter)

const PULSE_TICKS := 30
const STILL_TICKS := 40
const RUNNING_SECONDS := 0.8
## A foe within this many pixels gives a pulse the tag `near_a_foe`.
const NEAR := 110.0
## A dodge is a close call if a foe strikes within this many pixels of him.
const STRIKE_GAP := 30.0

var _hero: Hero
var _field: Battlefield
var _ticks := 0
var _still_ticks := 0
## The instance ids of the foes that the current dodge has passed through.
var _passed: Array[int] = []
var _had_close_call := false


func _init(hero: Hero) -> void:
	_hero = hero
	_field = hero.field
	hero.dodged.connect(begin_dodge)


func begin_dodge() -> void:
	_passed.clear()
	_had_close_call = false


func tick() -> void:
	if not _hero.is_alive():
		return
	_ticks += 1
	var is_still := _hero.is_on_floor() and is_zero_approx(_hero.velocity.x)
	_still_ticks = _still_ticks + 1 if is_still else 0
	if _ticks % PULSE_TICKS == 0:
		_hero.sheet.raise("pulse", null, 0.0, _pulse_tags())
	if _hero.state == Fighter.State.DODGE:
		_follow_the_dodge()


func _pulse_tags() -> Array[String]:
	var tags: Array[String] = []
	if _still_ticks >= STILL_TICKS:
		tags.append("still")
	if _hero.running_for >= RUNNING_SECONDS:
		tags.append("running")
	if _field.fighters_in(_hero.hitbox().grow(NEAR), false):
		tags.append("near_a_foe")
	return tags


func _follow_the_dodge() -> void:
	for foe: Fighter in _field.fighters_in(_hero.hitbox(), false):
		if foe.get_instance_id() not in _passed:
			_passed.append(foe.get_instance_id())
			_hero.sheet.raise("dodged_through", foe.sheet)
			dodged_through.emit(foe)
	if not _had_close_call and _is_under_attack():
		_had_close_call = true
		_hero.sheet.raise("close_call")


func _is_under_attack() -> bool:
	var body := _hero.hitbox()
	for shot: Projectile in _field.shots:
		if shot.hit.is_hostile and shot.hitbox().intersects(body):
			return true
	for foe: Fighter in _field.fighters_in(body.grow(STRIKE_GAP), false):
		if foe.state == Fighter.State.STRIKE and foe.state_age <= _hero.state_age:
			return true
	return false
