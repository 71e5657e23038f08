class_name HuntBot
extends RunnerBot
## The base of the bots for a `Hunt`. As often as its reaction time allows, it compares a few
## `EscapePlan`s, and follows the one with the lowest cost. Being hit at once costs 1.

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
var _move := EscapePlan.Move.RUN
var _move_tick := 0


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
	if tick == _move_tick and _move == EscapePlan.Move.DROP:
		controls.down = true
		controls.jump = true
	elif tick == _move_tick and _move != EscapePlan.Move.RUN:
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
func _cost(_explosive: Explosive, _escape: EscapePlan) -> float:
	return 0.0


func _choose_escape(seen: Array[Explosive]) -> void:
	var best: EscapePlan
	var lowest := INF
	for escape: EscapePlan in _escapes():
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
	var wait := (
		EscapePlan.LATE_STEPS * EscapePlan.STEP if _move == EscapePlan.Move.LATE_JUMP else 0.0
	)
	var extra_delay := absf(random.randfn()) * skill.sloppiness * 0.4
	_move_tick = stage.clock.tick + RoundClock.ticks_in(wait + extra_delay)
	_next_plan_tick = maxi(_next_plan_tick, _move_tick + 1)


func _escapes() -> Array[EscapePlan]:
	var moves: Array[EscapePlan.Move] = [EscapePlan.Move.RUN, EscapePlan.Move.LATE_JUMP]
	if runner.is_on_floor():
		moves.append(EscapePlan.Move.JUMP)
		if not stage.field.ground.is_solid(runner.position + Vector2.DOWN):
			moves.append(EscapePlan.Move.DROP)
	var escapes: Array[EscapePlan] = []
	for move: EscapePlan.Move in moves:
		escapes.append(EscapePlan.new(runner, direction, move))
		escapes.append(EscapePlan.new(runner, -direction, move))
	return escapes


func _effort(escape: EscapePlan) -> float:
	var effort := 0.0 if escape.move == EscapePlan.Move.RUN else JUMP_COST * random.randf()
	if escape.direction != direction:
		effort += TURN_COST * (1.0 if runner.fuse_fraction == 1.0 else 4.0 / runner.fuse_fraction)
	var x := escape.path[EscapePlan.LATE_STEPS].x
	var room := minf(x, stage.layout.width * Ground.TILE - x)
	return effort + (WALL_COST if room < WALL_ROOM else 0.0)
