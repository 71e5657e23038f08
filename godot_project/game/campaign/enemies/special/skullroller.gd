extends Enemy
## The second enemy of the Marrowkin race. It curls up and rolls through the hero, and nothing hurts
## it from the side meanwhile. A wall, or a blow from above, stops it and dazes it.

const ROLL_SPEED := 185.0
## It rolls this many pixels past where the hero stood.
const OVERSHOOT := 110.0
const LONGEST_ROLL := 1.4
const WALL_GAP := 6.0


func _ready() -> void:
	super()
	motor.rush_ended.connect(enter.bind(State.FREE))


func take_hit(hit: Hit) -> void:
	var is_stomped := motor.is_rushing() and _is_from_above(hit)
	if motor.is_rushing() and not is_stomped and not hit.passes_guard:
		_damage.show_block(hit, tr("Blocked"))
		return
	super(hit)
	if is_stomped and is_alive():
		sheet.apply("dazed")


func threatened_area() -> Rect2:
	return Rect2() if _is_throwing else sweep(spec.reach)


func _is_from_above(hit: Hit) -> bool:
	var is_blade := hit.weapon == EnemyBrain.Weapon.SWORD and is_instance_valid(hit.attacker)
	return is_blade and hit.attacker.position.y < center().y


func _situation() -> Dictionary:
	return super().merged({"can_roll": motor.shares_floor_with_target()})


func _wants_to_throw() -> bool:
	return super() or not motor.shares_floor_with_target()


func _attack(_rule: String) -> void:
	var seconds := (absf(target.position.x - position.x) + OVERSHOOT) / ROLL_SPEED
	motor.rush(Vector2(facing * ROLL_SPEED, 0), minf(seconds, LONGEST_ROLL), _hit())


func _act(delta: float) -> void:
	super(delta)
	if not motor.is_rushing() or velocity.x != 0.0 or not is_alive():
		return
	motor.stop_rush()
	enter(State.FREE)
	var nose := center() + Vector2(facing * (body_size.x / 2.0 + WALL_GAP), 0)
	if is_on_wall() or field.ground.is_solid(nose):
		field.effects.clash(nose, Vector2(-facing, -0.5))
		field.hit_stop(0, 3.0)
		Sounds.cue(self, &"bash")
		sheet.apply("dazed")


func _stagger(seconds: float) -> void:
	motor.stop_rush()
	super(seconds)


func _on_died() -> void:
	motor.stop_rush()
	super()


func _windup_sound() -> StringName:
	return &"tell_bow" if _is_throwing else &"tell_skullroller"


func _strike_sound() -> StringName:
	return &"skull_roll"
