class_name Hunt
extends Minigame
## A minigame in which the host lets `Explosive`s out of `HuntSpawner`s, ever faster, at each runner
## in turn.

## Further ahead than this, a guess at where a guest is would be worse than none.
const MAX_PREDICTION_SECONDS := 0.6

var spawners: Array[HuntSpawner] = []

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
		release(target, free)
		_turns.pop_back()
		var crowd := lerpf(
			_hunt.duel_rate_scale, 1.0, (remaining_runners().size() - 2.0) / (Seat.COUNT - 2)
		)
		_next_spawn = time + 1.0 / (ramped(_hunt.spawns_per_second) * crowd)


func late_step() -> void:
	if Effects.are_visible:
		for spawner: HuntSpawner in spawners:
			spawner.is_open = spawner.is_in_use(hazards)


## On the host: spawns one hunter, in one of the `free` dens.
func release(_quarry: Runner, _free: Array[HuntSpawner]) -> void:
	pass


## Goes from `span.x` to `span.y` as the pressure grows.
func ramped(span: Vector2) -> float:
	return lerp(span.x, span.y, clampf(time / _hunt.ramp_seconds, 0.0, 1.0))


## Where to aim at a runner. The host sees a guest late, and he sees the hazards as late again, so
## it leads him by both; or he could outrun what nobody at the host can.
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


# Nobody has a second turn before everyone has had one.
func _next_target() -> Runner:
	while not _turns.is_empty() and not _turns[-1].is_in_round():
		_turns.pop_back()
	if _turns.is_empty():
		for runner: Runner in remaining_runners():
			_turns.insert(random.randi_range(0, _turns.size()), runner)
	return _turns[-1]
