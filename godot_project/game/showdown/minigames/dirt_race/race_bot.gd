class_name RaceBot
extends RunnerBot
## The bot for Dirt Race. It follows the route that the level generator found, with human errors of
## timing. It jumps over mud, barges on flat ground, collects boosts, and plans a new route whenever
## it lands in the wrong place.

## The length of flat ground that it needs ahead before it barges, and before it jumps for a boost.
const BARGE_ROOM := 72.0
const BOOST_ROOM := 100.0
## It jumps this many pixels before the middle of a puddle, and before a boost.
const MUD_LEAD := 42.0
const BOOST_LEAD := 34.0
## It can play a planned move from within this many pixels of the move's start.
const TOLERANCE := 3.0

var _race: DirtRace
var _moves: Array = []
var _move_ticks := 0
## By how many pixels its next take-off is late.
var _error := 0.0
var _takes_upper_path := false
var _barge_due := 0


func enter(minigame: Minigame, played: Runner, played_with: RunnerBotSkill) -> void:
	super(minigame, played, played_with)
	direction = 1.0
	_takes_upper_path = not makes_mistake(3.0)


func play(controls: Controls) -> void:
	_race = stage as DirtRace
	if not has_noticed("go"):
		return
	if runner.mover.is_staggered():
		_moves.clear()
		_move_ticks = 0
		return
	while _moves and _is_done(_moves[0]):
		_moves.pop_front()
		_begin_a_move()
	if runner.is_on_floor() and _move_ticks == 0 and not _is_on_course():
		_plan()
	if _moves.is_empty():
		_move_without_route(controls)
	elif _moves[0]["kind"] == "walk":
		_walk(_moves[0], controls)
	else:
		_leap(_moves[0], controls)


func _plan() -> void:
	var course := _race.course
	var level := course.upper_path_layout if _takes_upper_path else course.layout
	_moves = level.route_from(runner.position, runner.profile, false)
	if _moves.is_empty():
		_moves = course.layout.route_from(runner.position, runner.profile)
	_begin_a_move()


func _begin_a_move() -> void:
	_move_ticks = 0
	var spread := skill.reaction * (55.0 if makes_mistake() else 14.0)
	var is_a_run_up: bool = _moves.size() > 1 and _moves[1]["kind"] == "jump"
	_error = random.randfn(0.0, spread) if is_a_run_up else 0.0
	if _moves and _moves[0]["kind"] == "walk" and is_a_run_up:
		# Move the planned take-off, so that the bot does not notice its own error and plan again.
		_moves[0]["to"] += Vector2(_error, 0)
		_moves[1]["from"] = Vector2.INF


func _is_on_course() -> bool:
	if _moves.is_empty():
		return false
	var from: Vector2 = _moves[0]["from"]
	if not from.is_finite():
		return true
	var is_near: bool = _moves[0]["kind"] == "walk" or absf(from.x - runner.position.x) <= TOLERANCE
	return is_near and absf(from.y - runner.position.y) < 1.0


func _is_done(move: Dictionary) -> bool:
	if move["kind"] != "walk":
		var is_late := _move_ticks >= _length_of(move)
		return runner.is_on_floor() and (is_late or (_move_ticks > 4 and move["kind"] == "jump"))
	direction = move["inputs"][0]["direction"]
	var to: Vector2 = move["to"]
	var is_there := (runner.position.x - to.x) * direction >= -0.5 or is_blocked()
	# Allow for having just run off an edge, when a late jump is still possible.
	var is_level := absf(runner.position.y - to.y) < (1.0 if runner.is_on_floor() else 6.0)
	return is_there and is_level and _jump_ticks < 0


func _walk(move: Dictionary, controls: Controls) -> void:
	var to: Vector2 = move["to"]
	var room := (to.x - runner.position.x) * direction
	controls.move = direction
	if not runner.is_on_floor():
		controls.move = direction if room > 0.0 or runner.position.y > to.y else 0.0
		return
	if direction < 0.0:
		return
	var mud := _gap_to(_race.course.puddles, 1.0)
	var boost := _gap_to(_race.course.boosts, 5.0 * Ground.TILE)
	if mud < MUD_LEAD + _error and mud < room and _pays_attention_to(runner.position.x + mud):
		hop(16)
	elif boost < BOOST_LEAD and room > BOOST_ROOM and _pays_attention_to(runner.position.x + boost):
		hop()
	elif not runner.mover.can_barge():
		_barge_due = stage.clock.tick + RoundClock.ticks_in(random.randf() * skill.sloppiness * 9.0)
	elif minf(room, mud - MUD_LEAD) > BARGE_ROOM:
		controls.dodge = stage.clock.tick >= _barge_due


func _leap(move: Dictionary, controls: Controls) -> void:
	# A jump needs a fresh press.
	if _move_ticks == 0 and runner.controls.jump:
		return
	var elapsed := 0
	for input: Dictionary in move["inputs"]:
		controls.move = input["direction"]
		controls.jump = input["jump"]
		elapsed += input["ticks"]
		if _move_ticks < elapsed:
			break
	_move_ticks += 1


# With no route, it runs right, jumps at gaps and walls, and tries to land on any ground below.
func _move_without_route(controls: Controls) -> void:
	var is_safe_here := _has_ground_below(runner.position)
	var is_safe_ahead := _has_ground_below(runner.position + Vector2(Ground.TILE, 0))
	controls.move = 0.0 if is_safe_here and not (is_safe_ahead or runner.is_on_floor()) else 1.0
	if not is_safe_ahead or runner.is_on_wall():
		hop()


func _has_ground_below(feet: Vector2) -> bool:
	var ground := stage.field.ground
	var cell := ground.cell_at(feet - Vector2(0, 1))
	while cell.y < stage.layout.height and ground.kind_at(cell.x, cell.y) == Ground.Cell.AIR:
		cell.y += 1
	return ground.kind_at(cell.x, cell.y) in [Ground.Cell.SOLID, Ground.Cell.PLATFORM]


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


func _length_of(move: Dictionary) -> int:
	var ticks := 0
	for input: Dictionary in move["inputs"]:
		ticks += input["ticks"]
	return ticks
