class_name EnemyEvents
extends FighterEvents
## Adds the events that only an enemy can perform. The traits of elites use most of them.

## A summoned helper appears this many pixels to one side.
const HELPER_GAP := 24.0

var _helpers := 0
var _enemy: Enemy:
	get:
		return _fighter


func _do_turn_on(hero: Fighter, _value: float, _details: Dictionary) -> void:
	_enemy.target = hero
	_enemy.agent.wake()
	_field.effects.say("!", _enemy.hitbox().position, Effects.PAIN)


func _do_hazard(target: Fighter, damage: float, details: Dictionary) -> void:
	var feet := target.position
	if details.get("on_floor", false):
		feet = _enemy.navigation.get_ground_below(feet + Vector2.UP)
		if not feet.is_finite():
			return
	var size := Vector2(details["width"], details["height"])
	var area := Rect2(feet - size * Vector2(0.5, 1.0), size)
	var hit := Hit.raw(_enemy, damage)
	hit.tags.assign(details.get("tags", []))
	_field.spawn_hazard(details["effect"], hit, area, details["warning"], details["seconds"])


# It stays on its own floor, so a hero who could reach it still can.
func _do_blink(_target: Fighter, _value: float, details: Dictionary) -> void:
	var is_busy := _enemy.motor.is_rushing() or _enemy.agent.is_committed()
	if is_busy or _enemy.health == 0 or not _enemy.is_exposed():
		return
	var away: float = _enemy.side_of_target() * details["distance"]
	for x: float in [_enemy.target.position.x + away, _enemy.position.x - away]:
		if _can_stand_at(x):
			_field.effects.play(&"blink", _enemy.center())
			_enemy.put_at(Vector2(x, _enemy.position.y))
			_field.effects.play(&"blink", _enemy.center())
			Sounds.cue(_enemy, &"blink")
			return


func _do_heal_allies(_target: Fighter, share: float, details: Dictionary) -> void:
	for ally: Fighter in _field.fighters_in(_enemy.hitbox().grow(details["radius"]), false):
		if ally is Enemy and ally != _enemy and ally.health < ally.max_health:
			ally.sheet.heal(roundi(ally.max_health * share))
			_field.effects.play(&"mend", ally.center())
			_field.effects.play(&"mend", _enemy.center())
			Sounds.cue(_enemy, &"mend")


func _do_summon(_target: Fighter, health_share: float, _details: Dictionary) -> void:
	if not _enemy.is_alive():
		return
	for side: float in [-1.0, 1.0]:
		var x := _enemy.position.x + side * HELPER_GAP
		var feet := Vector2(x, _enemy.position.y) if _can_stand_at(x) else _floor_below()
		if not feet.is_finite():
			continue
		var helper := EnemySpawner.spawn(_field, _field.run.rules.enemies[0], feet)
		helper.is_summoned = true
		helper.is_awake = true
		helper.sheet.set_base("base_health", helper.spec.health * health_share)
		helper.died.connect(_count_helpers.bind(-1))
		_enemy.died.connect(helper.dismiss)
		_count_helpers(1)
		_field.effects.play(&"blink", helper.center())


func _count_helpers(change: int) -> void:
	_helpers += change
	if is_instance_valid(_fighter):
		_fighter.sheet.set_tag("escorted", _helpers > 0)


## Returns the safe ground under it, or `Vector2.INF`.
func _floor_below() -> Vector2:
	var feet := _enemy.navigation.get_ground_below(_enemy.position + Vector2.UP)
	return feet if feet.is_finite() and _field.ground.is_footing(feet) else Vector2.INF


## Returns whether it could walk to `x`, and be seen there.
func _can_stand_at(x: float) -> bool:
	var feet := Vector2(x, _enemy.position.y)
	var way := x - _enemy.position.x
	return (
		_field.view.grow_individual(-Ground.TILE, 0.0, -Ground.TILE, 0.0).has_point(feet)
		and _enemy.hunting_ground().has_point(feet)
		and _enemy.motor.has_floor_for(way + signf(way) * _enemy.body_size.x / 2.0)
	)
