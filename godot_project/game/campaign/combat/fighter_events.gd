class_name FighterEvents
extends RefCounted
## Does what the data of a fighter's sheet asks for with an `event` action, such as an explosion. It
## knows no item and no ability. `docs/contributors/characters.md` lists the events.

## A shockwave starts this many pixels in front of the fighter.
const WAVE_OFFSET := 8.0

var _fighter: Fighter
var _field: Battlefield
## Where the event that is being raised happened, if that is not at a fighter.
var _place := Vector2.INF
var _last_wave: Projectile
var _areas: AreaAttacks


func _init(fighter: Fighter) -> void:
	_fighter = fighter
	_field = fighter.field
	_areas = AreaAttacks.new(fighter)
	fighter.sheet.event_raised.connect(_on_event_raised)


## Tells the sheet of something that `hit` has done at `place`. An explosion then happens there.
func raise_at(place: Vector2, event: String, hit: Hit) -> void:
	_place = place
	_fighter.sheet.raise(event, null, hit.damage, hit.all_tags())
	_place = Vector2.INF


# The event `name` is handled by the method `_do_name`. One with no method is only for triggers.
func _on_event_raised(
	event: String, sheet: CharacterSheet, value: float, details: Dictionary
) -> void:
	var target := _field.fighter_with(sheet)
	if target != null and has_method("_do_" + event):
		call("_do_" + event, target, value, details)


## Returns the hit that `details` describe. It has the weapon in hand unless they name another.
func _hit(damage: float, details: Dictionary) -> Hit:
	var hit := Hit.of(_fighter, damage)
	if "weapon" in details:
		hit.weapon = WeaponSpec.NAMES.find(details["weapon"])
	hit.passes_guard = details.get("passes_guard", hit.weapon == EnemyBrain.Weapon.MAGIC)
	hit.is_heavy = details.get("is_heavy", false)
	hit.tags.assign(details.get("tags", []))
	return hit


func _area_of(target: Fighter) -> Rect2:
	return Rect2(_place, Vector2.ZERO) if _place.is_finite() else target.hitbox()


func _do_show(target: Fighter, _value: float, details: Dictionary) -> void:
	if "effect" in details:
		_field.effects.play(details["effect"], target.center())
	if "sound" in details:
		Sounds.cue(_fighter, details["sound"])
	if "text" in details:
		target.status_view.announce(details["text"], Color(details["color"]))
	if "shake" in details:
		_field.hit_stop(0, details["shake"])
	if details.get("clash", false):
		_field.effects.clash(target.center(), Vector2.UP)


func _do_explosion(target: Fighter, damage: float, details: Dictionary) -> void:
	var blast := Hit.raw(_fighter, damage)
	blast.tags.assign(details.get("tags", []))
	_field.spawn_hazard(&"explosion", blast, _area_of(target).grow(details["radius"]), 0.0, 0.0)


func _do_blast(target: Fighter, damage: float, details: Dictionary) -> void:
	_areas.blast(_area_of(target), damage, details)


func _do_spread(target: Fighter, stacks: float, details: Dictionary) -> void:
	_areas.blast(target.hitbox(), 0.0, details.merged({"stacks": stacks}))


func _do_arc(target: Fighter, damage: float, details: Dictionary) -> void:
	_areas.arc(target, damage, details)


func _do_zone(target: Fighter, damage: float, details: Dictionary) -> void:
	_areas.leave_zone(_area_of(target).get_center(), damage, details)


func _do_shards(target: Fighter, damage: float, details: Dictionary) -> void:
	_areas.scatter(target, Vector2(target.facing, 0.0), damage, details)


func _do_shockwave(_target: Fighter, damage: float, details: Dictionary) -> void:
	if not _fighter.is_on_floor():
		return
	var from := _fighter.position + Vector2(_fighter.facing * WAVE_OFFSET, -Projectile.WAVE_HEIGHT)
	var velocity := Vector2(_fighter.facing * details["speed"], 0.0)
	var is_fresh := is_instance_valid(_last_wave) and _last_wave.age == 0.0
	# Two waves in one place would look like one, so they are one.
	if is_fresh and _last_wave.velocity == velocity:
		_last_wave.hit.damage += damage
		_last_wave.hit.tags.append_array(details.get("tags", []))
	else:
		_last_wave = _field.shoot(Projectile.WAVE, _hit(damage, details), from, velocity)
	_last_wave.pierces = _last_wave.pierces or details.get("pierces", false)
