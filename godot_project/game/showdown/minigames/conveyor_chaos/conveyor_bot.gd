class_name ConveyorBot
extends RunnerBot
## The bot for Conveyor Chaos. It stays on the half of its belt that is furthest from the drop,
## turns when the belt does, and jumps to another belt when its own is too fast.

## It waits this many ticks between turns, because turning more often would burn its fuse.
const STRIDE_TICKS := 12
## It jumps when it is this many seconds from falling off the end of its belt.
const LAST_MOMENT := 0.12
## It aims to land at least this far from an end.
const LANDING_ROOM := 30.0
## It keeps this far from under a glowing chute.
const CHUTE_DISTANCE := 22.0

var _chaos: ConveyorChaos
var _turned_at := 0
## The bot notices changes late. For each belt, these are the speed that it believes, the newest
## real speed, and the tick at which it will notice that speed.
var _believed: Dictionary[Belt, float] = {}
var _news: Dictionary[Belt, float] = {}
var _news_at: Dictionary[Belt, int] = {}
## By how many pixels it misjudges its own position. This changes at each turn.
var _error := 0.0
## Whether it fails to notice the end of its belt. This also changes at each turn.
var _overlooks_belt_end := false


func play(controls: Controls) -> void:
	_chaos = stage as ConveyorChaos
	for belt: Belt in _chaos.belts:
		_watch(belt)
	var underfoot := _chaos.belt_under(runner.position, runner.profile.body_size.x)
	if underfoot != null and runner.is_on_floor():
		_ride(underfoot, controls)
		controls.move = direction
	else:
		controls.move = _steer_to_land()


func _watch(belt: Belt) -> void:
	if _news.get(belt, 0.0) != belt.target_speed:
		_news[belt] = belt.target_speed
		# Its reaction time starts halfway through the change, when a player would see the belt
		# turn.
		var slowness := (
			random.randf_range(1.8, 3.0) if makes_mistake() else random.randf_range(0.2, 1.2)
		)
		var delay := _chaos.tuning.belts.change_seconds / 2.0 + skill.reaction * slowness
		_news_at[belt] = stage.clock.tick + RoundClock.ticks_in(delay)
	if stage.clock.tick >= _news_at.get(belt, 0):
		_believed[belt] = belt.target_speed


func _ride(belt: Belt, controls: Controls) -> void:
	var speed: float = _believed.get(belt, 0.0)
	var downstream := -1.0 if speed < 0.0 else 1.0
	var strength := minf(absf(speed) / runner.profile.run_speed, 1.0)
	var half := belt.length / 2.0
	var along := (runner.position.x + _error - belt.position.x) * downstream
	var upstream_limit := -half * (0.15 if belt.is_reversing() else 0.55)
	var chute := _chaos.chutes[_chaos.belts.find(belt)]
	var aside := runner.position.x + _error - chute.position.x
	if chute.heat > skill.reaction and absf(aside) < CHUTE_DISTANCE and strength < 1.0:
		_turn(signf(aside))
	elif along < upstream_limit and strength < 1.0:
		_turn(downstream)
	elif along > half * lerpf(0.4, -0.4, strength) or strength == 1.0:
		_turn(-downstream)
	var drift := direction * runner.profile.run_speed + belt.speed
	if not (_overlooks_belt_end or belt.spans(runner.position.x + _error + drift * LAST_MOMENT)):
		hop()
	elif _sees_an_ingot(belt) or _wants_to_climb(belt):
		hop()
	elif strength == 1.0 and along > half * 0.3 and has_noticed([belt, speed, "losing"]):
		controls.dodge = runner.mover.can_barge()
	elif belt.spans(
		runner.position.x + (direction * stage.session.rules.barge_speed + speed) * 0.4
	):
		controls.dodge = wants_to_barge()


func _turn(to: float) -> void:
	if to != direction and stage.clock.tick - _turned_at >= STRIDE_TICKS:
		direction = to
		_turned_at = stage.clock.tick
		_error = random.randfn(0.0, skill.sloppiness * 70.0)
		_overlooks_belt_end = makes_mistake(2.0)


func _wants_to_climb(belt: Belt) -> bool:
	var upper := _chaos.belts[-1]
	var is_in_reach := belt != upper and upper.spans(runner.position.x, -LANDING_ROOM / 2.0)
	var is_losing := absf(_believed.get(belt, 0.0)) > runner.profile.run_speed
	if not is_in_reach or random.randf() > (0.02 if is_losing else 0.003) / (skill.reaction + 0.01):
		return false
	if is_losing:
		return true
	var is_above := func(rival: Runner) -> bool: return rival.position.y < upper.position.y + 1.0
	return stage.remaining_runners().filter(is_above).size() < 2


func _sees_an_ingot(belt: Belt) -> bool:
	for ingot: Hazard in stage.hazards.all:
		var gap := (ingot.position.x - runner.position.x) * direction
		var is_here := ingot.position.y == belt.position.y
		if has_noticed(ingot.id) and is_here and gap > 0.0 and gap < 32.0 + _error / 2.0:
			return true
	return false


# In the air: returns the direction of the belt on which it can land furthest from an end.
func _steer_to_land() -> float:
	var run_speed := runner.profile.run_speed
	var momentum := _chaos.momentum[runner.seat.index] * _chaos.tuning.kept_belt_speed
	var best := -INF
	var miss := 0.0
	var slack := 0.0
	for belt: Belt in _chaos.belts:
		var seconds := _seconds_to_fall_to(belt.position.y)
		if seconds <= 0.0:
			continue
		var adrift := runner.position.x + _error + momentum * seconds
		var reach := run_speed * seconds
		var landing := clampf(belt.position.x, adrift - reach, adrift + reach)
		var room := belt.length / 2.0 - absf(landing - belt.position.x)
		# The upper belt is preferred, because it is safer and would block a fall to a lower one.
		var merit := room + (belt.length if belt == _chaos.belts[-1] and room > 0.0 else 0.0)
		if merit > best:
			best = merit
			miss = belt.position.x - adrift
			slack = belt.length / 2.0 - LANDING_ROOM - reach
	if absf(miss) > maxf(slack, LANDING_ROOM) and not runner.mover.is_staggered():
		_turn(signf(miss))
	return direction


# Returns 0 if the runner will never come down at that height.
func _seconds_to_fall_to(y: float) -> float:
	var profile := runner.profile
	var falling := profile.gravity * profile.fall_gravity_scale
	var gravity := profile.gravity if runner.velocity.y < 0.0 else falling
	var drop := y - runner.position.y + runner.velocity.y ** 2 / (2.0 * gravity)
	if drop < 0.0:
		return 0.0
	return maxf(sqrt(2.0 * drop / falling) - runner.velocity.y / gravity, 0.0)
