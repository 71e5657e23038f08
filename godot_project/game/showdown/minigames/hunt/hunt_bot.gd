class_name HuntBot
extends RunnerBot
## The base of the bots for a `Hunt`. As often as its reaction time allows, it compares a few
## `Escape`s, and follows the one with the lowest cost. Being hit at once costs 1.

enum Move { RUN, JUMP, LATE_JUMP, DROP }

## The ticks, and the seconds, between the points of an escape's path.
const STEP_TICKS := 3
const STEP := STEP_TICKS * RoundClock.TICK
const STEPS := 18
const LATE_STEPS := 3
const TURN_COST := 0.06
const JUMP_COST := 0.05
const WALL_COST := 0.14
const WALL_ROOM := 64.0
## How wrong its estimate of the danger can be, for each unit of sloppiness.
const MISJUDGEMENT := 1.2
const RANDOM_COST := 0.05
## It tries only this fraction of the barges that a plain `RunnerBot` would.
const BARGE_SHARE := 0.4

var _next_plan_tick := 0
var _move := Move.RUN
var _move_tick := 0


## One thing that the bot could do next, such as running left and jumping.
class Escape:
	var direction: float
	var move: Move
	## The position of the runner's feet after each step.
	var path := PackedVector2Array()
	var bounds: Rect2


## The cost of meeting a danger at this step. A later one costs less, because there is time to make
## another plan.
static func urgency(step: int) -> float:
	return 1.0 - 0.7 * step / STEPS


func play(controls: Controls) -> void:
	var tick := stage.clock.tick
	var seen: Array[Explosive] = []
	for explosive: Explosive in stage.hazards.all:
		if (
			not explosive.has_exploded
			and has_noticed(Vector2i(explosive.id, _notice_key(explosive)))
		):
			seen.append(explosive)
	if tick >= _next_plan_tick:
		_next_plan_tick = tick + RoundClock.ticks_in(skill.reaction * random.randf_range(0.8, 1.2))
		if not makes_mistake():
			_choose_escape(seen)
	if is_blocked():
		direction = -direction
	if tick == _move_tick and _move == Move.DROP:
		controls.down = true
		controls.jump = true
	elif tick == _move_tick and _move != Move.RUN:
		hop()
	controls.move = direction
	controls.dodge = wants_to_barge()


func wants_to_barge() -> bool:
	return random.randf() < BARGE_SHARE and super()


## A number that changes when the explosive does something new, which the bot needs time to notice.
func _notice_key(_explosive: Explosive) -> int:
	return 0


## The danger from this explosive if the bot follows this plan. It is negative if the plan is a
## chance to hurt a rival.
func _cost(_explosive: Explosive, _escape: Escape) -> float:
	return 0.0


func _choose_escape(seen: Array[Explosive]) -> void:
	var best: Escape
	var lowest := INF
	for escape: Escape in _escapes():
		var cost := random.randf() * RANDOM_COST + _effort(escape)
		var danger := 0.0
		for explosive: Explosive in seen:
			danger += _cost(explosive, escape)
		cost += danger * (1.0 + random.randfn() * skill.sloppiness * MISJUDGEMENT)
		if cost < lowest:
			lowest = cost
			best = escape
	direction = best.direction
	_move = best.move
	var wait := LATE_STEPS * STEP if _move == Move.LATE_JUMP else 0.0
	var extra_delay := absf(random.randfn()) * skill.sloppiness * 0.4
	_move_tick = stage.clock.tick + RoundClock.ticks_in(wait + extra_delay)
	_next_plan_tick = maxi(_next_plan_tick, _move_tick + 1)


func _escapes() -> Array[Escape]:
	var moves: Array[Move] = [Move.RUN, Move.LATE_JUMP]
	if runner.is_on_floor():
		moves.append(Move.JUMP)
		if not stage.field.ground.is_solid(runner.position + Vector2.DOWN):
			moves.append(Move.DROP)
	var escapes: Array[Escape] = []
	for move: Move in moves:
		escapes.append(_escape(direction, move))
		escapes.append(_escape(-direction, move))
	return escapes


func _escape(side: float, move: Move) -> Escape:
	var escape := Escape.new()
	escape.direction = side
	escape.move = move
	var feet := _predict(escape, STEPS * STEP_TICKS)
	# The bot turns around where a wall stops it.
	for tick: int in range(1, feet.size()):
		if feet[tick].x == feet[tick - 1].x:
			feet = _predict(escape, tick)
			break
	# A runner that was taken over from a guest can be inside a wall, where nothing is predicted.
	if feet.is_empty():
		feet.append(runner.position)
	escape.bounds.position = runner.position
	for step: int in STEPS:
		escape.path.append(feet[mini((step + 1) * STEP_TICKS, feet.size()) - 1])
		escape.bounds = escape.bounds.expand(escape.path[step])
	return escape


# The feet after each tick of an escape, if the runner turns around at the tick `turn`.
func _predict(escape: Escape, turn: int) -> PackedVector2Array:
	var last_hop_ends := 0 if runner.is_on_floor() else maxi(_jump_ticks, 0)
	var press := LATE_STEPS * STEP_TICKS if escape.move == Move.LATE_JUMP else 0
	var release: int = press + {Move.RUN: 0, Move.DROP: 1}.get(escape.move, HOP_TICKS)
	var changes := PackedInt32Array([0, last_hop_ends, press, release, turn, STEPS * STEP_TICKS])
	changes.sort()
	var inputs: Array[Dictionary] = []
	for index: int in changes.size() - 1:
		var tick := changes[index]
		var is_pressed := tick >= press and tick < release
		var input := {
			"ticks": changes[index + 1] - tick,
			"direction": escape.direction if tick < turn else -escape.direction,
			"jump": is_pressed or tick < last_hop_ends,
			"vertical": int(is_pressed and escape.move == Move.DROP),
		}
		inputs.append(input)
	return (stage as Hunt).runner_navigation.predict(runner.position, runner.velocity, inputs)


func _effort(escape: Escape) -> float:
	var effort := 0.0 if escape.move == Move.RUN else JUMP_COST * random.randf()
	if escape.direction != direction:
		effort += TURN_COST * (1.0 if runner.fuse_fraction == 1.0 else 4.0 / runner.fuse_fraction)
	var x := escape.path[LATE_STEPS].x
	var room := minf(x, stage.layout.width * Ground.TILE - x)
	return effort + (WALL_COST if room < WALL_ROOM else 0.0)
