class_name BotNavigator
extends RefCounted
## The part of a bot that walks and jumps to a goal. The addon's `PlatformerPilot` chooses the stick
## and the jump button, and this class adds a person's errors of timing.

## It looks this many pixels ahead for firm ground, when it has lost its route on a moving platform.
const SHORE_REACH := 64
const SHORE_STEP := 4

var _body: CharacterBody2D
var _movement: MovementProfile
var _prefers_right: bool
var _ground: Ground
var _pilot := PlatformerPilot.new()
var _any_way: PlatformerNavigation
var _preferred_way: PlatformerNavigation
var _jump_noise: int
var _random: RandomNumberGenerator
var _was_on_floor := false
## Whether it has lost its route since it last stood on firm ground.
var _was_disturbed := false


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
	_body = body
	_movement = movement
	_prefers_right = prefers_right
	_jump_noise = jump_noise
	_random = random
	use_layout(layout)


## Call it when the level has changed, as it does when a door opens or shuts.
func use_layout(layout: LevelLayout) -> void:
	var geometry := LevelGeometry.from_layout(layout, Ground.TILE)
	_ground = Ground.new(layout)
	_any_way = PlatformerNavigation.create(geometry, _movement)
	_preferred_way = _any_way
	if _prefers_right:
		_preferred_way = PlatformerNavigation.create(geometry, _movement, false)
	_pilot.navigation = _preferred_way


## Sets `move` and `jump` for this tick. It stops at `goal`, and stays put if there is no way there.
func press(controls: Controls, goal: Vector2) -> void:
	var side := signf(goal.x - _body.position.x)
	var heel := _body.position - Vector2(side * Ground.TILE / 2.0, 0)
	_was_disturbed = _was_disturbed and not _ground.is_footing(heel)
	if _was_disturbed and _can_step_ashore(heel, side):
		forget_route()
		controls.move = side
		controls.jump = false
		return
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
	_was_disturbed = true


# The pilot leaves a moving platform only at the moment that it planned. If a hit makes it miss that
# moment, it rides back, and enemies on the shore can do that to it for ever.
func _can_step_ashore(heel: Vector2, side: float) -> bool:
	var below := _ground.cell_at(heel + Vector2.DOWN)
	if not _body.is_on_floor() or _ground.kind_at(below.x, below.y) != Ground.Cell.AIR:
		return false
	for pixels: int in range(SHORE_STEP, SHORE_REACH, SHORE_STEP):
		var ahead := Vector2(side * pixels, 0)
		if not _body.test_move(_body.global_transform.translated(ahead), Vector2(0, 2)):
			return false
		if _ground.is_footing(_body.position + ahead):
			return true
	return false
