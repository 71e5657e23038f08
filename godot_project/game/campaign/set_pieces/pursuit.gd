class_name Pursuit
extends SetPieceDanger
## The base class of a danger that follows the heroes. It wounds a hero whom it catches, but never
## takes his last point of health. It then waits until he goes on, so a slow player gets through.

## It moves again when a hero is this far right of where the caught one was put.
const HEAD_START := 48.0

var _waits_for := -INF


func _is_moving() -> bool:
	if field.nearest_hero(Vector2(1e6, 0)).position.x >= _waits_for:
		_waits_for = -INF
	return age >= numbers["start"] and is_inf(_waits_for)


func _catch(hero: Hero, safe_feet: Vector2) -> void:
	var wound := mini(ceili(hero.max_health * numbers["wound_share"]), hero.health - 1)
	if wound > 0 and hero.invulnerable_seconds() <= 0.0:
		hero.take_damage(wound)
	hero.motor.put_at(safe_feet)
	field.effects.play(&"blink", hero.center())
	if hero.is_alive():
		_waits_for = safe_feet.x + HEAD_START
