class_name Missile
extends Explosive
## The enemy of Missile Mayhem: a skull rocket that steers towards one runner. Its origin is the
## middle of the skull.
##
## After the three bits of the phase, its `state` has two bits for the target's seat. Three more
## bits hold 1 plus the seat of another runner that it hit instead, or 0.

## Emitted once on each machine if it hits a runner that is not its target.
signal led(leader: Runner, victim: Runner)

enum Phase { IN_SPAWNER, HOMING, SPENT, GONE = 7 }

const TARGET_SHIFT := 3
const VICTIM_SHIFT := 5
## With no fuel left, it turns downwards by this many radians a second, and explodes after
## `SINK_SECONDS`.
const SINK_TURN_RATE := 1.3
const SINK_SECONDS := 0.7
## Two missiles that come this close to each other explode.
const COLLISION_DISTANCE := 9.0

var _speed := 0.0
var _turn_rate := 0.0
var _is_credited := false

@onready var spec: MissileMayhemSpec = stage.spec
@onready var _game: Hunt = stage


## Turns the heading `from` towards `goal`, as seen from `at`, by at most `turn` radians.
static func steer(from: float, at: Vector2, goal: Vector2, turn: float) -> float:
	return from + clampf(angle_difference(from, at.angle_to_point(goal)), -turn, turn)


## On the host: makes this runner the target.
func lock_on(runner: Runner) -> void:
	state = phase | runner.seat.index << TARGET_SHIFT
	_speed = _game.ramped(spec.speed)
	_turn_rate = deg_to_rad(_game.ramped(spec.turn_rate))


func target() -> Runner:
	return stage.runners[state >> TARGET_SHIFT & 3]


func is_flying() -> bool:
	return phase != Phase.IN_SPAWNER and not has_exploded


func area() -> Rect2:
	return Rect2(position - size / 2.0, size)


func think() -> void:
	match phase:
		Phase.IN_SPAWNER when age() >= spec.warning:
			set_phase(Phase.HOMING)
		Phase.HOMING:
			var turn := _turn_rate * RoundClock.TICK
			heading = steer(heading, position, _game.aim_at(target()), turn)
			if age() >= spec.fuel or not target().is_in_round():
				set_phase(Phase.SPENT)
			_fly()
		Phase.SPENT:
			heading = rotate_toward(heading, PI / 2.0, SINK_TURN_RATE * RoundClock.TICK)
			_fly()
			if age() >= SINK_SECONDS:
				set_phase(Phase.GONE)


func _fly() -> void:
	heading = fposmod(heading, TAU)
	position += Vector2.from_angle(heading) * _speed * RoundClock.TICK
	for other: Explosive in stage.hazards.all:
		if (
			other != self
			and other.is_harmful
			and other.position.distance_to(position) < COLLISION_DISTANCE
		):
			other.set_phase(Phase.GONE)
			set_phase(Phase.GONE)
	if stage.field.ground.is_solid(position):
		set_phase(Phase.GONE)


func _enter(next: int) -> void:
	super(next)
	is_harmful = is_flying()
	var victim := (next >> VICTIM_SHIFT) - 1
	if victim >= 0 and victim < Seat.COUNT and not _is_credited:
		_is_credited = true
		led.emit(target(), stage.runners[victim])


func _on_struck(runner: Runner) -> void:
	if runner != target() and target().is_in_round() and not _is_credited:
		state |= runner.seat.index + 1 << VICTIM_SHIFT
		# A guest's report may arrive late. Restart the wait before removal, so that the other
		# guests still learn of the hit.
		_phase_tick = stage.clock.tick
	super(runner)
