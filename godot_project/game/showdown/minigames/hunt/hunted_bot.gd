class_name HuntedBot
extends RunnerBot
## Plays a `Hunt`. As often as its reactions allow, it pictures a few `Escape`s among the hunters
## that it has noticed, and takes the best. A hit costs 1.

const TURN_COST := 0.06
const JUMP_COST := 0.05
const WALL_COST := 0.14
const WALL_ROOM := 64.0
## How far off its judgement of an escape may be, for each unit of sloppiness.
const MISJUDGEMENT := 1.2
const WHIM := 0.05
## Of the barges that a plain bot would try, since it has other things on its mind.
const BARGE_SHARE := 0.4

var _next_thought := 0
var _move := Escape.Move.RUN
var _move_tick := 0


func play(controls: Controls) -> void:
	var tick := stage.clock.tick
	var seen: Array[Explosive] = []
	for explosive: Explosive in stage.hazards.all:
		if not explosive.has_gone_off and has_noticed(Vector2i(explosive.id, _news(explosive))):
			seen.append(explosive)
	if tick >= _next_thought:
		_next_thought = tick + RoundClock.ticks_in(skill.reaction * random.randf_range(0.8, 1.2))
		if not slips():
			_think(seen)
	if is_blocked():
		way = -way
	if tick == _move_tick and _move == Escape.Move.DROP:
		controls.down = true
		controls.jump = true
	elif tick == _move_tick and _move != Escape.Move.RUN:
		hop()
	controls.move = way
	controls.dodge = wants_to_barge()


func wants_to_barge() -> bool:
	return random.randf() < BARGE_SHARE and super()


## Changes when there is something new to notice about it.
func _news(_explosive: Explosive) -> int:
	return 0


## What it fears from that hunter on that way out; less than 0 if it sees a chance.
func _cost(_explosive: Explosive, _escape: Escape) -> float:
	return 0.0


func _think(seen: Array[Explosive]) -> void:
	var best: Escape
	var lowest := INF
	for escape: Escape in _escapes():
		var cost := random.randf() * WHIM + _effort(escape)
		var fear := 0.0
		for explosive: Explosive in seen:
			fear += _cost(explosive, escape)
		cost += fear * (1.0 + random.randfn() * skill.sloppiness * MISJUDGEMENT)
		if cost < lowest:
			lowest = cost
			best = escape
	way = best.way
	_move = best.move
	var wait := Escape.LATE_STEPS * Escape.STEP if _move == Escape.Move.LATE_JUMP else 0.0
	var fumble := absf(random.randfn()) * skill.sloppiness * 0.4
	_move_tick = stage.clock.tick + RoundClock.ticks_in(wait + fumble)
	_next_thought = maxi(_next_thought, _move_tick + 1)


func _escapes() -> Array[Escape]:
	var moves: Array[Escape.Move] = [Escape.Move.RUN, Escape.Move.LATE_JUMP]
	if runner.is_on_floor():
		moves.append(Escape.Move.JUMP)
		if not stage.pitch.ground.is_solid(runner.position + Vector2.DOWN):
			moves.append(Escape.Move.DROP)
	var escapes: Array[Escape] = []
	for move: Escape.Move in moves:
		escapes.append(Escape.new(runner, way, move))
		escapes.append(Escape.new(runner, -way, move))
	return escapes


func _effort(escape: Escape) -> float:
	var effort := 0.0 if escape.move == Escape.Move.RUN else JUMP_COST * random.randf()
	if escape.way != way:
		effort += TURN_COST * (1.0 if runner.fuse_share == 1.0 else 4.0 / runner.fuse_share)
	var x := escape.path[Escape.LATE_STEPS].x
	var room := minf(x, stage.layout.width * Ground.TILE - x)
	return effort + (WALL_COST if room < WALL_ROOM else 0.0)
