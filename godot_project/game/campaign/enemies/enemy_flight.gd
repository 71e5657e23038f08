class_name EnemyFlight
extends RefCounted
## Flies an enemy to a place from which it can dive at the hero, around walls and between floors.

## It chooses its place again after this many ticks.
const PLANNING_TICKS := 20
## The places that it tries, the best first: tiles to the hero's side, and shares of its hover.
const PLACES: Array[Vector2] = [
	Vector2(4.75, 1.0),
	Vector2(3.75, 0.6),
	Vector2(3.75, 0.15),
	Vector2(2.0, 1.0),
	Vector2(1.5, 0.3)
]
## A dive ends this far before the hero's feet, so that a wall behind him is not in the way.
const DIVE_GAP := Vector2(8, 2)

## Whether it has found a way to such a place.
var has_place := true
## The side of the hero that it has chosen: −1 or 1.
var side := 0.0

var _body: Enemy
var _way := PackedVector2Array()
var _ticks := 0


func _init(body: Enemy) -> void:
	_body = body


## Returns where a dive from `feet` would end, or `Vector2.INF` if something is in its way.
func dive_from(feet: Vector2) -> Vector2:
	return _dive(feet, _body.target.position)


## Returns its velocity for this tick.
func velocity(delta: float) -> Vector2:
	if _body.state != Fighter.State.FREE:
		_ticks = 0
		return Vector2.ZERO
	_ticks -= 1
	if _ticks <= 0:
		_ticks = PLANNING_TICKS
		_plan()
	if not _way.is_empty() and _body.position.distance_to(_way[0]) < 0.1:
		_way.remove_at(0)
	if _way.is_empty():
		return Vector2.ZERO
	var speed := _body.profile.run_speed * _body.pace.value
	return ((_way[0] - _body.position) / delta).limit_length(speed)


func _plan() -> void:
	var hero := _body.target.position
	var ground := _body.navigation.get_ground_below(hero)
	if ground.is_finite() and not _body.target.is_on_floor():
		hero = ground
	var first := _free_side()
	for place: Vector2 in PLACES:
		for trial: float in [first, -first]:
			var feet := hero + place * Vector2(trial * Ground.TILE, -_body.spec.hover)
			if _dive(feet, hero).is_finite() and _fly_to(feet):
				has_place = true
				side = trial
				return
	has_place = false
	# It cannot dive, so it only looks for a place from which to throw.
	for place: Vector2 in PLACES:
		for trial: float in [first, -first]:
			var feet := hero + place * Vector2(trial * Ground.TILE, -_body.spec.hover)
			if _body.field.ground.is_clear(feet, _body.target.center()) and _fly_to(feet):
				return
	_way.clear()


func _fly_to(feet: Vector2) -> bool:
	_way = _body.navigation.find_flight(_body.position, feet, _body.hunting_ground())
	return not _way.is_empty()


func _dive(from: Vector2, hero: Vector2) -> Vector2:
	var end := hero + DIVE_GAP * Vector2(signf(from.x - hero.x), -1.0)
	return end if _body.navigation.find_flight(from, end).size() == 1 else Vector2.INF


# The older of two fliers keeps its side.
func _free_side() -> float:
	for foe: Fighter in _body.field.foes.slice(0, _body.field.foes.find(_body)):
		var flight := (foe as Enemy).motor.flight if foe is Enemy else null
		if flight != null and flight.side != 0.0:
			return -flight.side
	return -_body.side_of_target()
