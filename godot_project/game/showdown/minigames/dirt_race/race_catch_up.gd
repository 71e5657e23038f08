class_name RaceCatchUp
extends Node
## Keeps every runner within a screen of the leader. A cloud of spores follows the leader, and a
## runner who falls back into it is moved forward. This is called a catch-up.
##
## Each machine decides this for its own runners. It sees the other runners late, and so further
## back than they are. The error is therefore always in favour of the runner who is behind.

## A catch-up moves a runner at least this far, and leaves `ROOM` behind the next runner.
const MIN_CATCH_UP_DISTANCE := 32.0
const ROOM := 10.0

@onready var _race: DirtRace = owner


func leader_x() -> float:
	var furthest := _race.course.finish.x if _race.finishers else 0.0
	for runner: Runner in _race.runners:
		if runner.is_in_round():
			furthest = maxf(furthest, runner.position.x)
	return furthest


## A runner who is left of this x position is moved forward.
func spores_x() -> float:
	return leader_x() - _race.tuning.max_distance_behind


## Returns where to move this runner, or `Vector2.INF` if it stays. A catch-up never passes a rival.
func catch_up_position(runner: Runner) -> Vector2:
	var x := runner.position.x
	var spores := spores_x()
	if x >= spores + _race.tuning.catch_up_margin:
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
