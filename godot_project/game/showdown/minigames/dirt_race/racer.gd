class_name Racer
extends RefCounted
## What the course does to one runner, on his owner's machine: the launch, mud, spurts, pits, spikes
## and the spores. His `Runner.detail` is how far he has come, with the flags below.

const MIRED := 1 << 15
const SPURTING := 1 << 14
const SPURT_REACH := 9.0

var _runner: Runner
var _race: DirtRace
var _mired_ticks := 0
var _spurt_ticks := 0
## Each spurt is there for everyone, once.
var _next_spurt := 0
var _stood_at := 0.0
var _paid_at := -RoundManager.NEVER


static func distance_in(detail: int) -> int:
	return detail & (SPURTING - 1)


func _init(runner: Runner) -> void:
	_runner = runner
	_race = runner.stage
	resume()


func resume() -> void:
	_stood_at = _runner.position.x
	_next_spurt = _race.course.spurts.bsearch(_runner.position)


func move() -> void:
	_runner.run(_launch() + _help_of_the_ground())
	var course := _race.course
	if _runner.is_on_floor() and course.is_muddy(_runner.position):
		_mired_ticks = RoundClock.ticks_in(_race.tuning.mud_seconds)
		_spurt_ticks = 0
	_take_a_spurt()
	_describe()
	var has_fallen := _runner.position.y > _race.layout.height * Ground.TILE + Ground.TILE
	if has_fallen or _race.pitch.ground.is_deadly(_runner.hitbox()):
		_pay()
		_put_down(course.foothold_before(_stood_at + 1.0))
	elif _runner.position.x >= course.finish.x:
		_race.report_exit(_runner, Runner.Exit.FINISH)
	elif _race.manager.phase == RoundManager.Phase.PLAY:
		if _runner.is_on_floor():
			_stood_at = _runner.position.x
		_keep_up()


func _launch() -> float:
	var ticks := RoundClock.ticks_in(_race.tuning.launch_seconds)
	if _race.clock.tick < 0 or _race.clock.tick >= ticks:
		return 0.0
	return _race.handicap(_runner.lane) / (ticks * RoundClock.TICK)


# A spurt works only on the ground, so that it carries nobody past a proven landing.
func _help_of_the_ground() -> float:
	if _mired_ticks > 0:
		_mired_ticks -= 1
		return _runner.velocity.x * (_race.tuning.mud_pace - 1.0)
	if _spurt_ticks > 0 and _runner.is_on_floor() and _runner.velocity.x > 0.0:
		_spurt_ticks -= 1
		return _race.tuning.spurt_speed
	return 0.0


func _take_a_spurt() -> void:
	var spurts := _race.course.spurts
	var reach := _runner.hitbox().grow(SPURT_REACH)
	var index := maxi(spurts.bsearch(reach.position), _next_spurt)
	if index < spurts.size() and reach.has_point(spurts[index]):
		_next_spurt = index + 1
		_spurt_ticks = RoundClock.ticks_in(_race.tuning.spurt_seconds)


# While he reels his distance stands, so that a haul which knocks him out adds nothing to it.
func _describe() -> void:
	var distance := clampi(roundi(_runner.position.x), 0, SPURTING - 1)
	if _runner.legs.is_staggered():
		distance = distance_in(_runner.detail)
	_runner.detail = distance | MIRED * signi(_mired_ticks) | SPURTING * signi(_spurt_ticks)


func _keep_up() -> void:
	var to := _race.pack.haul_for(_runner)
	if not to.is_finite():
		return
	var is_rested := _race.clock.tick - _paid_at >= RoundClock.ticks_in(_race.tuning.haul_rest)
	if is_rested and _runner.position.x < _race.pack.spores_x():
		_pay()
	_put_down(to)


func _pay() -> void:
	_paid_at = _race.clock.tick
	_race.report_mishap(_runner)


func _put_down(feet: Vector2) -> void:
	if not _runner.is_standing():
		return
	_runner.teleport(feet)
	_runner.stagger(0.0)
	_stood_at = feet.x
	_mired_ticks = 0
	_spurt_ticks = 0
