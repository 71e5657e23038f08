class_name AimAssist
extends RefCounted
## Chooses the foe that a hero's attack is aimed at, and bends his shots towards it.

const SHOT_HEIGHT := 19.0
## Shots bend towards a foe up to this slope, so that foes on a step or in the air can be hit.
const SLOPE := 1.0

var _hero: Hero
var _field: Battlefield


func _init(hero: Hero) -> void:
	_hero = hero
	_field = hero.field


func muzzle() -> Vector2:
	return _hero.position + Vector2(_hero.facing * 4.0, -SHOT_HEIGHT)


func direction() -> Vector2:
	var foe := target()
	if foe == null or foe.hitbox().grow(-3.0).has_point(Vector2(foe.position.x, muzzle().y)):
		return Vector2(_hero.facing, 0.0)
	return muzzle().direction_to(foe.center())


## Returns whether a shot would be aimed at `foe`, if he faced it.
func can_aim_at(foe: Fighter) -> bool:
	var offset := (foe.position - _hero.position).abs()
	return (
		_field.view.has_point(foe.center())
		and offset.y <= offset.x * SLOPE + 4.0
		and _field.ground.is_clear(_hero.position + Vector2(0, -SHOT_HEIGHT), foe.center())
	)


## Returns the nearest foe ahead, or null.
func target() -> Fighter:
	var nearest: Fighter = null
	var shortest := INF
	for foe: Fighter in _field.foes:
		var ahead := (foe.position.x - _hero.position.x) * _hero.facing
		if ahead > 0.0 and ahead < shortest and foe.is_exposed() and can_aim_at(foe):
			nearest = foe
			shortest = ahead
	return nearest
