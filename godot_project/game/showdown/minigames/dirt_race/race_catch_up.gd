class_name RaceCatchUp
extends Node
## Keeps the runners within a screen of the leader, and the camera on them.
##
## A haul is decided by the laggard's owner. He sees other machines' runners late, and so further
## back than they are, which can only spare him.

## A haul is worth at least this, and ends this far behind the next runner.
const MIN_CATCH_UP_DISTANCE := 32.0
const ROOM := 10.0
## From the view's left edge to the middle of the pack.
const MIDDLE := 180.0
## What the view tries to leave behind the last runner and before the first.
const MARGINS := Vector2(36, 120)
## What it always leaves on each side of this machine's players.
const LEAST_MARGIN := 14.0
const EASING := 0.09
## The view's top is above the roof, or a jump from high ground would go behind the HUD.
const TOP := -12.0

var _left := 0.0

@onready var _race: DirtRace = owner


func leader_x() -> float:
	var furthest := _race.course.finish.x if _race.finishers else 0.0
	for runner: Runner in _race.runners:
		if runner.is_in_round():
			furthest = maxf(furthest, runner.position.x)
	return furthest


## Whoever is left of this is hauled forward.
func spores_x() -> float:
	return leader_x() - _race.tuning.max_distance_behind


## Where to put this runner down; INF if he stays. It is behind everyone who is ahead of him.
func catch_up_position(runner: Runner) -> Vector2:
	var x := runner.position.x
	var spores := spores_x()
	if x >= spores + _race.tuning.sweep:
		return Vector2.INF
	var limit := leader_x() - _race.tuning.catch_up_gap
	var rearmost := x
	for rival: Runner in _race.remaining_runners():
		rearmost = minf(rearmost, rival.position.x)
		if rival.position.x > x:
			limit = minf(limit, rival.position.x - ROOM)
	var respawn_point := _race.course.respawn_point_before(limit)
	return (
		respawn_point
		if rearmost < spores and respawn_point.x >= x + MIN_CATCH_UP_DISTANCE
		else Vector2.INF
	)


func aim_the_camera() -> void:
	var standing := _race.remaining_runners()
	var players := standing.filter(func(it: Runner) -> bool: return it.seat.input != null)
	var pack := _span(standing).max(Vector2(-INF, leader_x()))
	var wanted := _left
	if standing:
		wanted = _framing((pack.x + pack.y) / 2.0 - MIDDLE, pack, MARGINS)
	elif _race.finishers:
		wanted = _race.course.finish.x - MIDDLE
	if players:
		wanted = _framing(wanted, _span(players), MARGINS)
	var last := _race.layout.width * Ground.TILE - AreaCamera.SIZE.x
	_left = lerpf(_left, clampf(wanted, 0.0, last), EASING)
	if players:
		_left = _framing(_left, _span(players), Vector2.ONE * LEAST_MARGIN)
	_race.camera.position = Vector2(roundf(clampf(_left, 0.0, last)), TOP)


# The leftmost and the rightmost of them.
func _span(runners: Array) -> Vector2:
	var span := Vector2(INF, -INF)
	for runner: Runner in runners:
		span = Vector2(minf(span.x, runner.position.x), maxf(span.y, runner.position.x))
	return span


# The left edge nearest to `left` that shows `span` with its margins; the rear counts for more.
func _framing(left: float, span: Vector2, margins: Vector2) -> float:
	return minf(maxf(left, span.y + margins.y - AreaCamera.SIZE.x), span.x - margins.x)
