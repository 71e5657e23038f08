class_name SweeperBot
extends RunnerBot
## The bot for Sweeper. It estimates when the arm will arrive from how it was moving a moment ago,
## and jumps at about that time.

## `LEADS` is how many seconds before the arm it jumps, and `HOLDS` is for how many ticks it holds
## Jump. In both, x is for an arm that takes `EASY_TURN` seconds to come around, and y is for one
## that takes `BRISK_TURN`.
const LEADS := Vector2(0.3, 0.18)
const HOLDS := Vector2(20, 2)
const EASY_TURN := 1.25
const BRISK_TURN := 0.65
## Its usual error, as a fraction of its reaction time. A mistake adds seconds in the range `SLIP`.
const TIMING_ERROR := 0.19
const SLIP := Vector2(0.15, 0.42)

## For each of the last ticks, the arm's angle from the runner and how fast that was changing.
var _seen: Array[Vector2] = []
var _error := 0.0
var _arrival := -INF

@onready var _game: Sweeper = stage


func play(_controls: Controls) -> void:
	var closing := _game.arm.speed - _game.tuning.run_speed
	_seen.append(Vector2(_game.arm.angle - _game.angle_of(runner), closing))
	if _seen.size() > RoundClock.ticks_in(skill.reaction):
		_seen.pop_front()
	var pace := maxf(absf(_seen[0].y), 0.01)
	var guess := _seen[0].x + _seen[0].y * _seen.size() * RoundClock.TICK
	var arrival := fposmod(-guess * signf(_seen[0].y), TAU) / pace
	if arrival > _arrival + 0.25:
		_misjudge()
	_arrival = arrival
	var haste := clampf(inverse_lerp(EASY_TURN, BRISK_TURN, TAU / pace), 0.0, 1.0)
	var is_due := arrival <= lerpf(LEADS.x, LEADS.y, haste) + _error
	if is_due and _jump_ticks < 0 and _game.can_jump(runner):
		_jump_ticks = roundi(lerpf(HOLDS.x, HOLDS.y, haste))


func _misjudge() -> void:
	_error = random.randfn(0.0, skill.reaction * TIMING_ERROR)
	if makes_mistake():
		_error += random.randf_range(SLIP.x, SLIP.y) * (1.0 if random.randf() < 0.5 else -1.0)
