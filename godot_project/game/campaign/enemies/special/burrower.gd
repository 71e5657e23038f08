extends Enemy
## The second enemy of the Mycel race. It follows the hero under the floor, where nothing can hit
## it, and bursts up after a warning. It is then slow to recover.

const TUNNEL_SPEED := 135.0
const LONGEST_TUNNEL := 1.3
## The mound is seen moving for at least this many seconds.
const SHORTEST_TUNNEL := 0.4
const WARNING_SECONDS := 0.55
const BURST_SIZE := Vector2(30, 42)
const BURST_SECONDS := 0.12
const RECOVERY := 1.3

var _is_underground := false
var _has_stopped := false
## The warning of its burst, once it has stopped.
var _burst: HazardZone


func is_exposed() -> bool:
	return super() and not _is_underground


func threatened_area() -> Rect2:
	return Rect2()


func animation_for(pose: String) -> StringName:
	return &"tunnel" if _is_underground else super(pose)


func _can_be_stunned() -> bool:
	return not _is_underground


func _is_staggered_by(hit: Hit, advantage: int) -> bool:
	return super(hit, advantage) and not _is_underground


func _situation() -> Dictionary:
	return super().merged({"can_dig": motor.shares_floor_with_target()})


func _wants_to_throw() -> bool:
	return super() or not motor.shares_floor_with_target()


func _attack(_rule: String) -> void:
	_set_underground(true)
	enter(State.STRIKE)


func _act(delta: float) -> void:
	if not _is_underground:
		super(delta)
		return
	agent.interrupt(RECOVERY)
	super(delta)
	if not _has_stopped:
		_tunnel(delta)
	elif not is_instance_valid(_burst):
		# Something has cleared the hazards.
		_surface()


func _tunnel(delta: float) -> void:
	var step := move_toward(0.0, target.position.x - position.x, TUNNEL_SPEED * pace.value * delta)
	var is_moving := absf(step) > 0.1 and motor.can_step(signf(step))
	if is_moving:
		position.x += step
		facing = signf(step)
	var has_arrived := not is_moving or absf(target.position.x - position.x) < 2.0
	if state_age >= LONGEST_TUNNEL or (has_arrived and state_age >= SHORTEST_TUNNEL):
		_has_stopped = true
		var area := Rect2(position - BURST_SIZE * Vector2(0.5, 1.0), BURST_SIZE)
		_burst = field.spawn_hazard(HazardZone.UNSEEN, _hit(), area, WARNING_SECONDS, BURST_SECONDS)
		_burst.fired.connect(_surface)


func _surface() -> void:
	_set_underground(false)
	enter(State.STRIKE, RECOVERY)
	# This can run after its own tick, and the sprite would then miss the new state.
	sprite.follow()
	field.hit_stop(0, 2.0)
	Sounds.cue(self, &"burst_up")


func _set_underground(is_under: bool) -> void:
	_is_underground = is_under
	_badge.visible = not is_under
	_has_stopped = false


func _on_died() -> void:
	if is_instance_valid(_burst):
		_burst.vanish()
	_is_underground = false
	super()


func _windup_sound() -> StringName:
	return &"tell_bow" if _is_throwing else &"tell_burrower"


func _strike_sound() -> StringName:
	return &"crumble"
