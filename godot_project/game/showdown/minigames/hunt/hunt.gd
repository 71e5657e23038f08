class_name Hunt
extends Minigame
## A minigame in which the host lets `Explosive`s out of `Den`s, ever faster, at each runner in
## turn.

## Further ahead than this, a guess at where a guest is would be worse than none.
const LONGEST_LEAD := 0.6

var dens: Array[Den] = []

var _next_release := 0.0
var _turns: Array[Runner] = []

@onready var _hunt: HuntSpec = spec


func _ready() -> void:
	super()
	if Effects.are_visible:
		($Arena as Furnishing).light(scenery)


func set_up() -> void:
	dens.assign($Arena/Dens.get_children())
	_next_release = _hunt.first_release


func advance() -> void:
	var is_ended := table.link.is_host and manager.phase > RoundManager.Phase.PLAY
	for explosive: Explosive in hazards.all.duplicate():
		if is_ended:
			explosive.retire()
		explosive.tend()


func direct() -> void:
	if time < _next_release or standing().is_empty():
		return
	var quarry := _next_quarry()
	var free := dens.filter(func(den: Den) -> bool: return not den.is_in_use(hazards))
	if not free.is_empty():
		release(quarry, free)
		_turns.pop_back()
		var crowd := lerpf(_hunt.duel_pace, 1.0, (standing().size() - 2.0) / (Seat.COUNT - 2))
		_next_release = time + 1.0 / (rising(_hunt.releases_a_second) * crowd)


func present() -> void:
	if Effects.are_visible:
		for den: Den in dens:
			den.is_open = den.is_in_use(hazards)


## On the host: spawns one hunter, in one of the `free` dens.
func release(_quarry: Runner, _free: Array[Den]) -> void:
	pass


## Goes from `span.x` to `span.y` as the pressure grows.
func rising(span: Vector2) -> float:
	return lerp(span.x, span.y, clampf(time / _hunt.full_pressure, 0.0, 1.0))


## Where to aim at a runner. The host sees a guest late, and he sees the hazards as late again, so
## it leads him by both; or he could outrun what nobody at the host can.
func aim_at(runner: Runner) -> Vector2:
	var at := runner.center()
	if runner.is_local():
		return at
	var late := (clock.tick - runner.track.latest_tick + Track.DELAY_TICKS) * RoundClock.TICK
	var speed := clampf(runner.velocity.x, -runner.profile.run_speed, runner.profile.run_speed)
	at.x += speed * clampf(2.0 * late, 0.0, LONGEST_LEAD)
	var margin := Ground.TILE + runner.profile.body_size.x / 2.0
	return Vector2(clampf(at.x, margin, layout.width * Ground.TILE - margin), at.y)


# Nobody has a second turn before everyone has had one.
func _next_quarry() -> Runner:
	while not _turns.is_empty() and not _turns[-1].is_standing():
		_turns.pop_back()
	if _turns.is_empty():
		for runner: Runner in standing():
			_turns.insert(random.randi_range(0, _turns.size()), runner)
	return _turns[-1]
