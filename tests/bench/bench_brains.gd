extends "benchmark.gd"

const CALLS = 20_000
const RECORDS = 1000
const ENEMIES = 1000
const FRAMES = 600
## Each enemy decides in every sixth frame of 60.
const SHIFTS = 6

var _random = RandomNumberGenerator.new()
var _history = AttackHistory.new()
var _book = RuleBook.new()
var _time = 0.0


class Empty:
	func nothing() -> void:
		pass


func _init():
	_random.seed = 1
	for attack in 300:
		_time += _random.randf_range(0.5, 2.0)
		_history.record(_attack(attack % 3 if _random.randf() < 0.7 else 0))


func bench_decision():
	var brain = _brain(3, 1)
	var situation = {
		distance = 4.0,
		height = 0.0,
		time = 0.0,
		health = 0.8,
		player_health = 0.6,
		player_attacking = false,
		line_of_sight = true,
		can_advance = true,
		can_retreat = true
	}
	var jobs: Array[Callable] = [
		_loop_only,
		_call_empty.bind(Empty.new()),
		_decide.bind(null, situation, 0.1),
		_decide.bind(brain, situation, 0.1),
		_decide.bind(brain, situation, 3.0),
		_record,
	]
	var best = fastest(jobs, 15)
	var empty = best[1] - best[0]
	report("an empty GDScript call", empty * 1e6 / CALLS, "ns")
	var costs = [3, 4].map(func(job): return (best[job] - best[2]) / empty)
	report("decide with nine keys, ten times a second", costs[0], "empty calls", 50)
	report("the same with a new draw in every call", costs[1], "empty calls", 50)
	report("AttackHistory.record", best[5] * 1e3 / RECORDS, "µs")


func bench_thousand_enemies():
	var shifts = []
	for shift in SHIFTS:
		shifts.append(range(shift, ENEMIES, SHIFTS).map(func(at): return _brain(at % 3 + 1, at)))
	var everyone = []
	shifts.map(everyone.append_array)
	var jobs: Array[Callable] = [_run_frames.bind(shifts, 1), _run_frames.bind([everyone], SHIFTS)]
	var best = fastest(jobs, 5)
	report("a frame, a sixth of 1,000 deciding in each", best[0] / FRAMES, "ms", 1)
	report("all 1,000 in one call", best[1] * SHIFTS / FRAMES, "ms")


func _brain(level, brain_seed):
	var brain = EnemyBrain.create(level, _history, brain_seed)
	brain.rules = _book
	return brain


func _attack(weapon):
	return {
		weapon = weapon,
		distance = _random.randf_range(1, 9),
		time = _time,
		target_weapon = _random.randi() % 3,
		target_health = _random.randf(),
		player_health = _random.randf()
	}


func _loop_only():
	for _call: int in CALLS:
		pass


func _call_empty(empty: Empty):
	for _call: int in CALLS:
		empty.nothing()


func _decide(brain: EnemyBrain, situation: Dictionary, step: float):
	for call: int in CALLS:
		_time += step
		situation.time = _time
		situation.distance = 5.0 + 4.0 * sin(_time)
		situation.player_attacking = call % 16 < 5
		if brain != null:
			brain.decide(situation)


func _record():
	for attack in RECORDS:
		_time += 1.0
		_history.record(_attack(attack % 3))


# Filling the columns is timed too, since a game must do it.
func _run_frames(shifts: Array, frames_a_call: int):
	var distances := PackedFloat32Array()
	var healths := PackedFloat32Array()
	var attacking := PackedByteArray()
	for frame: int in range(0, FRAMES, frames_a_call):
		var brains: Array = shifts[frame % shifts.size()]
		_time += frames_a_call / 60.0
		distances.resize(brains.size())
		healths.resize(brains.size())
		attacking.resize(brains.size())
		for at: int in brains.size():
			distances[at] = 5.0 + 4.0 * sin(_time + at)
			healths[at] = 0.8
			attacking[at] = int((frame + at) % 96 < 30)
		var situations := {
			distance = distances,
			health = healths,
			player_attacking = attacking,
			time = _time,
			player_health = 0.6
		}
		EnemyBrain.decide_all(brains, situations)
