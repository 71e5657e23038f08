class_name RaceCatchUp
extends Node
## Keeps the runners within a screen of the leader, and the camera on them.
##
## A haul is decided by the laggard's owner. He sees other machines' runners late, and so further
## back than they are, which can only spare him.

## A haul is worth at least this, and ends this far behind the next runner.
const MIN_CATCH_UP_DISTANCE := 32.0
const ROOM := 10.0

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
