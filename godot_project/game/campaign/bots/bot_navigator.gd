class_name BotNavigator
extends RefCounted
## The part of a bot that walks and jumps to a goal. The addon's `PlatformerPilot` chooses the stick
## and the jump button, and this class adds a person's errors of timing.

var _body: CharacterBody2D
var _pilot := PlatformerPilot.new()
var _any_way: PlatformerNavigation
var _preferred_way: PlatformerNavigation
var _jump_noise: int
var _random: RandomNumberGenerator
var _was_on_floor := false


## It takes off up to `jump_noise` ticks early or late. With `prefers_right`, it goes left only
## where it has no other way. The body's origin is between its feet.
func _init(
	body: CharacterBody2D,
	movement: MovementProfile,
	layout: LevelLayout,
	prefers_right: bool,
	jump_noise: int,
	random: RandomNumberGenerator
) -> void:
	var geometry := LevelGeometry.from_layout(layout, Ground.TILE)
	_body = body
	_any_way = PlatformerNavigation.create(geometry, movement)
	_preferred_way = _any_way
	if prefers_right:
		_preferred_way = PlatformerNavigation.create(geometry, movement, false)
	_pilot.navigation = _preferred_way
	_jump_noise = jump_noise
	_random = random


## Sets `move` and `jump` for this tick. It stops at `goal`, and stays put if there is no way there.
func press(controls: Controls, goal: Vector2) -> void:
	if _body.is_on_floor() and not _was_on_floor:
		_pilot.navigation = _preferred_way
		_pilot.take_off_error = _random.randi_range(-_jump_noise, _jump_noise)
	elif _pilot.status == PlatformerPilot.NO_ROUTE:
		_pilot.navigation = _any_way
	_was_on_floor = _body.is_on_floor()
	var inputs := _pilot.steer(_body, goal)
	controls.move = inputs.x
	controls.jump = inputs.z != 0


## Returns whether stopping now would be dangerous: in a leap, on a machine or on a crumbling floor.
func is_committed() -> bool:
	if _body.is_on_floor():
		return not _any_way.can_wait_at(_body.position)
	return _pilot.is_committed()


## Call it when something else has moved the body.
func forget_route() -> void:
	_pilot.reset()
	_was_on_floor = false
