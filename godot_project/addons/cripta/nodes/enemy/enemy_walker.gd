@tool
extends RefCounted
## Takes the body of an [EnemyAgent] to a place. It changes its goal, or stops, only where that is
## safe, so nothing that the enemy decides can make it fall.

const BodyCheck := preload("enemy_body_check.gd")
const BodyShape := preload("../body/body_shape.gd")
const NOWHERE := Vector2.INF
## A hop must have left the ground after this many ticks, and must be over after that many.
const TAKE_OFF_TICKS := 30
const LONGEST_HOP_TICKS := 240
## A body that has no way to firm ground looks for one again after this many ticks.
const RETRY_TICKS := 15
## A body is stuck if it has not got to firm ground, nor moved by a pixel, for this long.
const STUCK_SECONDS := 2.0
## A new body or navigation is checked in this tick, when the body has moved at least once.
const CHECK_TICK := 3

var body: CharacterBody2D:
	set(value):
		if value != body:
			_unchecked_ticks = CHECK_TICK
		body = value
		size = Vector2.ZERO
## Where it should stand, or NOWHERE to stop.
var wanted := NOWHERE
## The area in which it looks for ways.
var area := Rect2()
var feet := Vector2.ZERO
var size := Vector2.ZERO
## Whether it can let go of every input now.
var is_steady := true:
	set(value):
		is_steady = value
		has_been_steady = has_been_steady or value
var has_been_steady := false

var _navigation: PlatformerNavigation
var _pilot := PlatformerPilot.new()
var _goal := NOWHERE
var _last_firm_feet := NOWHERE
var _precision := 1.0
var _hop_ticks := 0
var _stranded_ticks := 0
var _unchecked_ticks := CHECK_TICK
## The profile's body that the collider was last compared with.
var _checked_shape := []
var _still_at := NOWHERE
var _still_ticks := 0
var _stuck_ticks := 0


func use(navigation: PlatformerNavigation) -> void:
	_navigation = navigation
	_pilot.navigation = navigation
	_last_firm_feet = NOWHERE
	if navigation:
		var profile := navigation.get_profile()
		_precision = maxf(profile.run_speed / profile.ticks_per_second / 2.0, 0.5)
		_stuck_ticks = ceili(STUCK_SECONDS * profile.ticks_per_second)
		if _checked_shape != [profile.body_shape, profile.body_size]:
			_checked_shape = [profile.body_shape, profile.body_size]
			_unchecked_ticks = CHECK_TICK


## Updates [member feet], and returns them.
func locate() -> Vector2:
	if size == Vector2.ZERO:
		var rect := BodyShape.rect_of(body)
		size = (body.global_transform * rect).size
		_pilot.feet = Vector2(rect.get_center().x, rect.end.y)
	feet = body.global_transform * _pilot.feet
	return feet


## Finds out whether the body is steady. Call it first in each tick.
func feel() -> void:
	locate()
	_stranded_ticks = maxi(_stranded_ticks - 1, 0)
	if _navigation == null:
		is_steady = true
		return
	_unchecked_ticks -= 1
	if _unchecked_ticks == 0:
		BodyCheck.report(body, _navigation.get_profile())
	_still_ticks += 1
	if feet.distance_to(_still_at) >= 1.0:
		_still_at = feet
		_still_ticks = 0
	is_steady = _can_let_go() or _still_ticks > _stuck_ticks


## Returns this tick's inputs, in the form of [method PlatformerPilot.steer].
func steer() -> Vector4i:
	if _navigation == null:
		return Vector4i.ZERO
	if _hop_ticks > 0:
		_hop_ticks = _hop_ticks - 1 if body.is_on_floor() else int(body.velocity.y < 0.0)
		if _hop_ticks > 0:
			return Vector4i(0, 0, 1, 0)
	if is_steady:
		_set_goal(NOWHERE if _is_at(wanted) else wanted)
	elif _goal == NOWHERE:
		_goal = feet if _last_firm_feet == NOWHERE else _last_firm_feet
	elif wanted == NOWHERE and _pilot.is_committed():
		_end_at_landing()
	if _goal == NOWHERE:
		return Vector4i.ZERO
	_pilot.bounds = area
	return _pilot.steer(body, _goal)


## Jumps straight up, if it would come down safely. Returns whether it does.
func hop() -> bool:
	var inputs := [{"ticks": LONGEST_HOP_TICKS, "jump": true}]
	var path := _navigation.predict(feet, body.velocity, inputs)
	if path.size() < LONGEST_HOP_TICKS or not _navigation.can_wait_at(path[-1]):
		return false
	if area.has_area() and not area.has_point(path[-1]):
		return false
	_set_goal(NOWHERE)
	_last_firm_feet = path[-1]
	_hop_ticks = TAKE_OFF_TICKS
	is_steady = false
	return true


func has_arrived() -> bool:
	var is_there := wanted == NOWHERE or _is_at(wanted)
	return (
		is_steady and (is_there or (_goal == wanted and _pilot.status == PlatformerPilot.ARRIVED))
	)


## Whether the pilot has found no way to its goal.
func is_lost() -> bool:
	return (
		_goal != NOWHERE and _pilot.status in [PlatformerPilot.NO_ROUTE, PlatformerPilot.NO_GROUND]
	)


func _can_let_go() -> bool:
	if not body.is_on_floor() or _hop_ticks > 0 or _pilot.is_committed():
		return false
	if not _navigation.can_stop_at(feet, body.velocity.x):
		return (_goal == NOWHERE or is_lost()) and not _find_firm_ground()
	_last_firm_feet = feet
	_stranded_ticks = 0
	_still_ticks = 0
	return true


func _is_at(place: Vector2) -> bool:
	return feet.distance_to(place) <= _precision and absf(body.velocity.x) < 1.0


func _set_goal(goal: Vector2) -> void:
	if goal == NOWHERE and _goal != NOWHERE:
		_pilot.reset()
	_goal = goal


# Otherwise the pilot could begin its next jump in the tick in which it lands.
func _end_at_landing() -> void:
	var moves := _pilot.get_moves()
	if not moves.is_empty() and _navigation.can_wait_at(moves[-1]["to"]):
		_goal = moves[-1]["to"]


# The body stands on something that it should not stay on. If there is no way off, it fights there.
func _find_firm_ground() -> bool:
	if _stranded_ticks > 0:
		return false
	_stranded_ticks = RETRY_TICKS
	var place := _navigation.find_place(feet, feet, {"bounds": area})
	_set_goal(NOWHERE)
	_goal = place.get("position", NOWHERE)
	if _goal == NOWHERE:
		_still_ticks = 0
	return _goal != NOWHERE
