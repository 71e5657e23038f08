class_name BombPeople
extends Hunt
## The minigame Bomb People. Walking bombs come out of tombs, and go after the nearest runner. They
## prefer a runner who lingers, which means staying in one small area.

## Indices into `Hazards.types`.
enum Type { KEG, TUN }

const TICKS_BETWEEN_SAMPLES := 6
## A tomb that is closer than this to the target is avoided, because the target could not react.
const MIN_SPAWN_DISTANCE := 48.0

## On the host: the recent x positions of each runner, by seat.
var _recent_x: Array[Array] = [[], [], [], []]
var _bomb_navigation: PlatformerNavigation

@onready var _spec: BombPeopleSpec = spec


func set_up() -> void:
	super()
	# A walking bomb cannot jump, and it falls as soon as its middle is past an edge.
	var movement := MovementProfile.new()
	movement.body_size = Vector2(2, Ground.TILE)
	movement.run_speed = _spec.walk_speed.x
	movement.jump_speed = 1.0
	movement.gravity = WalkingBomb.GRAVITY
	_bomb_navigation = navigation_for(movement)


func host_step() -> void:
	if clock.tick % TICKS_BETWEEN_SAMPLES == 0:
		for runner: Runner in remaining_runners():
			var recent_x := _recent_x[runner.seat.index]
			recent_x.append(runner.position.x)
			if (
				recent_x.size() * TICKS_BETWEEN_SAMPLES
				> RoundClock.ticks_in(_spec.linger_seconds) + TICKS_BETWEEN_SAMPLES
			):
				recent_x.pop_front()
	super()


func spawn_explosive(target: Runner, free: Array[HuntSpawner]) -> void:
	var best: HuntSpawner
	var lowest := INF
	for spawner: HuntSpawner in free:
		var gap := target.position.distance_to(spawner.position)
		var cost := gap + random.randf_range(0.0, 160.0)
		# Walking bombs cannot climb, so a tomb below the target is a bad choice too.
		if gap < MIN_SPAWN_DISTANCE or spawner.position.y > target.position.y + Ground.TILE:
			cost += AreaCamera.SIZE.x
		if cost < lowest:
			lowest = cost
			best = spawner
	var type := Type.TUN if random.randf() < ramped(_spec.tun_share) else Type.KEG
	var walker := hazards.spawn(type, best.position)
	if walker != null:
		walker.heading = 0.0 if target.position.x > best.position.x else PI


## On the host: whether the runner has stayed in one small area for a while.
func is_lingering(runner: Runner) -> bool:
	var recent_x := _recent_x[runner.seat.index]
	var is_known := (
		recent_x.size() * TICKS_BETWEEN_SAMPLES > RoundClock.ticks_in(_spec.linger_seconds)
	)
	return is_known and recent_x.max() - recent_x.min() < _spec.linger_width


## The direction in which a walking bomb at `feet` must set out, to get to the ground under `place`.
## It is 0 if no walks and drops lead there.
func direction_to(feet: Vector2, place: Vector2) -> float:
	var ground := _bomb_navigation.get_ground_below(place)
	if not (ground.is_finite() and _bomb_navigation.can_reach(feet, ground)):
		return 0.0
	var route := _bomb_navigation.find_route(feet, ground)
	return route[0]["inputs"][0]["direction"] if route else 0.0


## On the host: the runner that a walking bomb at `feet` goes after. Null if nobody is left.
func choose_target(feet: Vector2) -> Runner:
	var best: Runner
	var lowest := INF
	for runner: Runner in remaining_runners():
		var gap := runner.position - feet
		var cost := absf(gap.x) + gap.y * (1.5 if gap.y > 0.0 else -4.0)
		cost -= _spec.linger_attraction if is_lingering(runner) else 0.0
		if cost < lowest:
			lowest = cost
			best = runner
	return best
