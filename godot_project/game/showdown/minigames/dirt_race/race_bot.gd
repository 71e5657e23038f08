class_name RaceBot
extends RunnerBot
## The bot for Dirt Race. A `PlatformerPilot` takes it to the finish, with human errors of timing.
## On the way it jumps over mud, barges on flat ground, and collects boosts.

## The length of flat ground that it needs ahead before it barges, and before it jumps for a boost.
const BARGE_ROOM := 72.0
const BOOST_ROOM := 100.0
## It jumps this many pixels before the middle of a puddle, and before a boost.
const MUD_LEAD := 42.0
const BOOST_LEAD := 34.0
## The usual error of a take-off (x), and that of a mistake (y), in ticks for each second of its
## reaction time.
const TIMING_ERRORS := Vector2(7.0, 27.0)

var _race: DirtRace
var _pilot := PlatformerPilot.new()
var _exit := Vector2.ZERO
var _takes_upper_path := false
var _was_on_floor := false
## Where the pilot's run ends, while the bot is in a hop of its own. Otherwise it is infinite.
var _hop_limit := Vector2.INF
var _barge_due := 0


func enter(minigame: Minigame, played: Runner, played_with: RunnerBotSkill) -> void:
	super(minigame, played, played_with)
	_race = stage as DirtRace
	_exit = stage.field.ground.feet_in(stage.layout.exit)
	_pilot.navigation = _race.course.navigation
	_takes_upper_path = not makes_mistake(3.0)


func play(controls: Controls) -> void:
	if not has_noticed("go"):
		return
	if runner.mover.is_staggered():
		_pilot.reset()
		_hop_limit = Vector2.INF
		_was_on_floor = false
		return
	if runner.is_on_floor() and not _was_on_floor:
		_on_landed()
	_was_on_floor = runner.is_on_floor()
	if _hop_limit.is_finite():
		controls.move = 1.0 if runner.position.x < _hop_limit.x else 0.0
		if runner.position.y > _hop_limit.y + 1.0 or (_was_on_floor and _jump_ticks < 0):
			_hop_limit = Vector2.INF
		return
	var inputs := _pilot.steer(runner, _exit)
	controls.move = inputs.x
	controls.jump = inputs.z != 0
	if runner.is_on_floor() and inputs.x > 0 and not _pilot.is_committed():
		var moves := _pilot.get_moves()
		_use_flat_ground(moves[0]["to"] if moves else _exit, controls)


func _on_landed() -> void:
	var course := _race.course
	var is_high := _takes_upper_path and course.upper_navigation.can_wait_at(runner.position)
	is_high = is_high and course.upper_navigation.can_reach(runner.position, _exit)
	_pilot.navigation = course.upper_navigation if is_high else course.navigation
	var spread := skill.reaction * (TIMING_ERRORS.y if makes_mistake() else TIMING_ERRORS.x)
	_pilot.take_off_error = roundi(random.randfn(0.0, spread))


# Hops or barges, if there is room for that before `end`.
func _use_flat_ground(end: Vector2, controls: Controls) -> void:
	var x := runner.position.x
	var room := end.x - x
	var error := _pilot.take_off_error * runner.profile.run_speed * RoundClock.TICK
	var mud := _gap_to(_race.course.puddles, 1.0)
	var boost := _gap_to(_race.course.boosts, 5.0 * Ground.TILE)
	if mud < MUD_LEAD + error and mud < room and _pays_attention_to(x + mud):
		_hop_towards(end, 16)
	elif boost < BOOST_LEAD and room > BOOST_ROOM and _pays_attention_to(x + boost):
		_hop_towards(end, HOP_TICKS)
	elif not runner.mover.can_barge():
		_barge_due = stage.clock.tick + RoundClock.ticks_in(random.randf() * skill.sloppiness * 9.0)
	elif minf(room, mud - MUD_LEAD) > BARGE_ROOM:
		controls.dodge = stage.clock.tick >= _barge_due


func _hop_towards(end: Vector2, ticks: int) -> void:
	hop(ticks)
	_hop_limit = end
	_pilot.reset()


# The distance to the next of `places`, or `INF` if that is more than `height` above or below.
func _gap_to(places: PackedVector2Array, height: float) -> float:
	var index := places.bsearch(runner.position)
	if index == places.size() or absf(runner.position.y - places[index].y) > height:
		return INF
	return places[index].x - runner.position.x


# Whether it reacts to the puddle or boost at `x`. The answer is always the same for the same one.
func _pays_attention_to(x: float) -> bool:
	var roll := hash([stage.round_seed, runner.seat.index, roundi(x)]) % 1000 / 1000.0
	return roll >= 2.0 * skill.sloppiness
