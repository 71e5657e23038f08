class_name RaceCamera
extends Node
## Moves the stage's camera along the course. It follows the middle of the group of runners, and
## always keeps this machine's players in view.

## From the view's left edge to the middle of the group.
const MIDDLE := 180.0
## The space that the camera tries to leave behind the last runner (x) and ahead of the first (y).
const MARGINS := Vector2(36, 120)
## The space that it always leaves on each side of this machine's players.
const MIN_MARGIN := 14.0
const EASING := 0.09
## The view starts above the roof, so that a jump from high ground does not go behind the HUD.
const TOP := -12.0

var _left := 0.0

@onready var _race: DirtRace = owner


func step() -> void:
	var remaining := _race.remaining_runners()
	var players := remaining.filter(func(it: Runner) -> bool: return it.seat.input != null)
	var group := _span(remaining).max(Vector2(-INF, _race.catch_up.leader_x()))
	var wanted := _left
	if remaining:
		wanted = _framing((group.x + group.y) / 2.0 - MIDDLE, group, MARGINS)
	elif _race.finishers:
		wanted = _race.course.finish.x - MIDDLE
	if players:
		wanted = _framing(wanted, _span(players), MARGINS)
	var last := _race.layout.width * Ground.TILE - AreaCamera.SIZE.x
	_left = lerpf(_left, clampf(wanted, 0.0, last), EASING)
	if players:
		_left = _framing(_left, _span(players), Vector2.ONE * MIN_MARGIN)
	_race.camera.position = Vector2(roundf(clampf(_left, 0.0, last)), TOP)


# The lowest and the highest x position of these runners.
func _span(runners: Array) -> Vector2:
	var span := Vector2(INF, -INF)
	for runner: Runner in runners:
		span = Vector2(minf(span.x, runner.position.x), maxf(span.y, runner.position.x))
	return span


# Returns the left edge nearest to `left` that shows `span` with its margins. If both ends do not
# fit, the rear one is shown.
func _framing(left: float, span: Vector2, margins: Vector2) -> float:
	return minf(maxf(left, span.y + margins.y - AreaCamera.SIZE.x), span.x - margins.x)
