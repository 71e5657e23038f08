class_name RaceMover
extends RefCounted
## Moves one runner in Dirt Race, on the machine that owns it. It applies the launch, mud, boosts,
## pits, spikes and catch-ups.
##
## It stores the distance reached in `Runner.extra_bits`, together with the two flags below.

const IN_MUD := 1 << 15
const BOOSTED := 1 << 14
const BOOST_REACH := 9.0

var _runner: Runner
var _race: DirtRace
var _mud_ticks := 0
var _boost_ticks := 0
## Each runner can collect each boost once.
var _next_boost := 0
var _stood_at := 0.0
var _penalty_tick := -RoundClock.NEVER


static func distance_in(extra_bits: int) -> int:
	return extra_bits & (BOOSTED - 1)


func _init(race: DirtRace, runner: Runner) -> void:
	_runner = runner
	_race = race
	resume()


func resume() -> void:
	_stood_at = _runner.position.x
	_next_boost = _race.course.boosts.bsearch(_runner.position)


func move() -> void:
	_runner.run(_launch() + _speed_from_ground())
	var course := _race.course
	if _runner.is_on_floor() and course.is_muddy(_runner.position):
		_mud_ticks = RoundClock.ticks_in(_race.tuning.mud_seconds)
		_boost_ticks = 0
	_collect_boost()
	_update_extra_bits()
	var has_fallen := _runner.position.y > _race.layout.height * Ground.TILE + Ground.TILE
	if has_fallen or _race.field.ground.is_deadly(_runner.hitbox()):
		_take_penalty()
		_respawn(course.respawn_point_before(_stood_at + 1.0))
	elif _runner.position.x >= course.finish.x:
		_race.report_exit(_runner, Runner.Exit.FINISH)
	elif _race.manager.phase == RoundManager.Phase.PLAY:
		if _runner.is_on_floor():
			_stood_at = _runner.position.x
		_catch_up_if_behind()


func _launch() -> float:
	var ticks := RoundClock.ticks_in(_race.tuning.launch_seconds)
	if _race.clock.tick < 0 or _race.clock.tick >= ticks:
		return 0.0
	return _race.handicap(_runner.lane) / (ticks * RoundClock.TICK)


# A boost works only on the ground, so that it cannot carry a jump past its landing place.
func _speed_from_ground() -> float:
	if _mud_ticks > 0:
		_mud_ticks -= 1
		return _runner.velocity.x * (_race.tuning.mud_speed_scale - 1.0)
	if _boost_ticks > 0 and _runner.is_on_floor() and _runner.velocity.x > 0.0:
		_boost_ticks -= 1
		return _race.tuning.boost_speed
	return 0.0


func _collect_boost() -> void:
	var boosts := _race.course.boosts
	var reach := _runner.hitbox().grow(BOOST_REACH)
	var index := maxi(boosts.bsearch(reach.position), _next_boost)
	if index < boosts.size() and reach.has_point(boosts[index]):
		_next_boost = index + 1
		_boost_ticks = RoundClock.ticks_in(_race.tuning.boost_seconds)


# The distance does not change during a stagger. Otherwise a catch-up that knocks a runner out would
# improve its rank.
func _update_extra_bits() -> void:
	var distance := clampi(roundi(_runner.position.x), 0, BOOSTED - 1)
	if _runner.mover.is_staggered():
		distance = distance_in(_runner.extra_bits)
	_runner.extra_bits = distance | IN_MUD * signi(_mud_ticks) | BOOSTED * signi(_boost_ticks)


func _catch_up_if_behind() -> void:
	var to := _race.catch_up.catch_up_position(_runner)
	if not to.is_finite():
		return
	var is_rested := (
		_race.clock.tick - _penalty_tick >= RoundClock.ticks_in(_race.tuning.catch_up_cooldown)
	)
	if is_rested and _runner.position.x < _race.catch_up.spores_x():
		_take_penalty()
	_respawn(to)


func _take_penalty() -> void:
	_penalty_tick = _race.clock.tick
	_race.report_penalty(_runner)


func _respawn(feet: Vector2) -> void:
	if not _runner.is_in_round():
		return
	_runner.teleport(feet)
	_runner.stagger(0.0)
	_stood_at = feet.x
	_mud_ticks = 0
	_boost_ticks = 0
