class_name Hunt
extends Minigame
## The base of Bomb People and Missile Mayhem. The host spawns `Explosive`s from `HuntSpawner`s,
## more and more often, and aims them at each runner in turn.

## A guest's position is predicted at most this far ahead. A longer prediction is usually wrong.
const MAX_PREDICTION_SECONDS := 0.6

var spawners: Array[HuntSpawner] = []
## How a runner moves through the arena. The bots predict their escapes with it.
var runner_navigation: PlatformerNavigation

var _next_spawn := 0.0
var _turns: Array[Runner] = []

@onready var _hunt: HuntSpec = spec


func _ready() -> void:
	super()
	if Effects.are_visible:
		($Arena as HuntArena).light(scenery)


func set_up() -> void:
	spawners.assign($Arena/Spawners.get_children())
	_next_spawn = _hunt.first_spawn
	var movement: MovementProfile = session.rules.movement.duplicate()
	# `RunnerMover` adds this move to the profile's own.
	movement.drops_through_platforms = true
	runner_navigation = navigation_for(movement)


func advance() -> void:
	var is_ended := session.link.is_host and manager.phase > RoundManager.Phase.PLAY
	for explosive: Explosive in hazards.all.duplicate():
		if is_ended:
			explosive.remove_after_play()
		explosive.step()


func host_step() -> void:
	if time < _next_spawn or remaining_runners().is_empty():
		return
	var target := _next_target()
	var free := spawners.filter(
		func(spawner: HuntSpawner) -> bool: return not spawner.is_in_use(hazards)
	)
	if not free.is_empty():
		spawn_explosive(target, free)
		_turns.pop_back()
		var crowd := lerpf(
			_hunt.duel_rate_scale, 1.0, (remaining_runners().size() - 2.0) / (Seat.COUNT - 2)
		)
		_next_spawn = time + 1.0 / (ramped(_hunt.spawns_per_second) * crowd)


func late_step() -> void:
	if Effects.are_visible:
		for spawner: HuntSpawner in spawners:
			spawner.is_open = spawner.is_in_use(hazards)


## On the host: spawns one explosive at one of the `free` spawners.
func spawn_explosive(_quarry: Runner, _free: Array[HuntSpawner]) -> void:
	pass


func navigation_for(movement: MovementProfile) -> PlatformerNavigation:
	return PlatformerNavigation.create(LevelGeometry.from_layout(layout, Ground.TILE), movement)


## Returns a value that goes from `span.x` to `span.y` over `HuntSpec.ramp_seconds`.
func ramped(span: Vector2) -> float:
	return lerp(span.x, span.y, clampf(time / _hunt.ramp_seconds, 0.0, 1.0))


## Returns where to aim at a runner. The host sees a guest's runner late, and the guest sees the
## hazards late too. So it aims ahead by both delays, or guests could escape more easily.
func aim_at(runner: Runner) -> Vector2:
	var at := runner.center()
	if runner.is_local():
		return at
	var late := (
		(clock.tick - runner.snapshots.latest_tick + SnapshotBuffer.DELAY_TICKS) * RoundClock.TICK
	)
	var speed := clampf(runner.velocity.x, -runner.profile.run_speed, runner.profile.run_speed)
	at.x += speed * clampf(2.0 * late, 0.0, MAX_PREDICTION_SECONDS)
	var margin := Ground.TILE + runner.profile.body_size.x / 2.0
	return Vector2(clampf(at.x, margin, layout.width * Ground.TILE - margin), at.y)


# Every runner is the target once before any runner is the target again.
func _next_target() -> Runner:
	while not _turns.is_empty() and not _turns[-1].is_in_round():
		_turns.pop_back()
	if _turns.is_empty():
		for runner: Runner in remaining_runners():
			_turns.insert(random.randi_range(0, _turns.size()), runner)
	return _turns[-1]
