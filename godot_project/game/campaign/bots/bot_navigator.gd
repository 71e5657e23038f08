class_name BotNavigator
extends RefCounted
## The part of a bot that walks and jumps to a goal, using only the stick and the jump button. It
## follows the route that a `LedgePathfinder` finds.

## When it may not go left, a goal that is at most this far behind it counts as reached.
const OVERSHOOT := Ground.TILE / 2.0
## It stops when it is within this share of one tick's step from its goal.
const NEAR_ENOUGH := 0.25

var _body: CharacterBody2D
var _movement: MovementProfile
var _ground: Ground
var _jump_noise: int
var _random: RandomNumberGenerator
var _stride: float
## One pathfinder for routes that may go left (`true`), and one for routes that may not (`false`).
var _pathfinders: Dictionary[bool, LedgePathfinder] = {}
var _pathfinder: LedgePathfinder
var _leap_input: BotLeapInput
## The final goal of the route that the current leap belongs to.
var _leap_goal: Ledge
var _was_jumping := false


## It takes off up to `jump_noise` ticks early or late. The body's origin is between its feet.
func _init(
	body: CharacterBody2D,
	movement: MovementProfile,
	ground: Ground,
	jump_noise: int,
	random: RandomNumberGenerator
) -> void:
	_body = body
	_movement = movement
	_ground = ground
	_jump_noise = jump_noise
	_random = random
	_stride = movement.run_speed / movement.ticks_per_second


## Sets `move` and `jump` for this tick. It stops at `goal`, and stays put if there is no way there.
func press(controls: Controls, goal: Vector2, may_go_left: bool) -> void:
	_pathfinder = _pathfinder_for(may_go_left)
	controls.move = 0.0
	controls.jump = false
	if _body.is_on_floor():
		_choose(controls, _safe_goal(goal, may_go_left))
	if _leap_input != null:
		_leap_input.press(controls, _was_jumping)
	_was_jumping = controls.jump


## Returns whether stopping now would be dangerous: in a leap, on a machine or on a crumbling floor.
func is_committed() -> bool:
	if not _body.is_on_floor():
		return _leap_input != null
	# Only levels in which the hero cannot go back have machines.
	var graph := (_pathfinder if _pathfinder != null else _pathfinder_for(false)).graph
	var ledge := graph.ledges.under(_body.position)
	return (ledge != null and ledge.is_crumbling) or graph.crossing_at(_body.position) != null


## Call it when something else has moved the body.
func forget_route() -> void:
	_leap_input = null


## Returns whether there is a route to `goal` from where the body stands, or is about to land.
func can_reach(goal: Vector2, may_go_left: bool) -> bool:
	var pathfinder := _pathfinder_for(may_go_left)
	var feet := _body.position
	var underway: LedgeLink = pathfinder.graph.crossing_at(feet)
	if _leap_input != null and not _body.is_on_floor():
		underway = _leap_input.leap
	if underway != null:
		feet = Vector2(underway.end_x, underway.to.y)
	var ledge := pathfinder.graph.ledges.below(feet)
	var target := pathfinder.graph.ledges.below(goal)
	if ledge == null or target == null or (not may_go_left and goal.x < feet.x - OVERSHOOT):
		return false
	return ledge == target or pathfinder.next(ledge, feet.x, target) != null


func _pathfinder_for(may_go_left: bool) -> LedgePathfinder:
	if not _pathfinders.has(may_go_left):
		_pathfinders[may_go_left] = LedgePathfinder.new(_ground, _movement, may_go_left)
	return _pathfinders[may_go_left]


## It must not wait on a crumbling floor, so if `goal` cannot be reached it goes to the exit.
func _safe_goal(goal: Vector2, may_go_left: bool) -> Vector2:
	var ledge := _pathfinder.graph.ledges.under(_body.position)
	if ledge != null and ledge.is_crumbling and not can_reach(goal, may_go_left):
		return _ground.feet_in(_ground.layout.exit)
	return goal


## Sets `controls` to walk, wait or ride a platform. If a leap is needed, it sets `_leap_input`.
func _choose(controls: Controls, goal: Vector2) -> void:
	var feet := _body.position
	var graph := _pathfinder.graph
	var ledge := graph.ledges.under(feet)
	var target := graph.ledges.below(goal)
	if _leap_input != null and not _leap_input.has_landed() and target == _leap_goal:
		if ledge == _leap_input.leap.from and _is_safe(_leap_input.leap, target):
			return
	_leap_input = null
	var link: LedgeLink = graph.crossing_at(feet)
	if link != null and ledge != null and ledge == link.from:
		link = null
	if link == null and ledge != null and target != null and ledge != target:
		link = _pathfinder.next(ledge, feet.x, target)
	if link is MachineCrossing:
		controls.move = link.steer(feet)
	elif link is Leap and _is_safe(link, target):
		_begin(link, target)
	elif ledge == null:
		# It stands on something that is not in the tiles, and can only walk off.
		_walk(controls, goal.x)
	elif ledge == target:
		_walk(controls, clampf(goal.x, ledge.left, ledge.right))


func _walk(controls: Controls, x: float) -> void:
	var strides := (x - _body.position.x) / _stride
	if absf(strides) > NEAR_ENOUGH:
		controls.move = clampf(strides, -1.0 if _pathfinder.graph.may_go_left else 0.0, 1.0)


func _begin(leap: Leap, target: Ledge) -> void:
	var best_x := _pathfinder.graph.simulator.best_take_off(leap) if leap.is_jump else leap.start_x
	var error := _random.randi_range(-_jump_noise, _jump_noise) * _stride
	_leap_input = BotLeapInput.new(_body, leap, best_x, error, _movement.air_jumps)
	_leap_goal = target


## Returns whether every crumbling floor after `leap` is intact. Once on one, the bot cannot wait.
func _is_safe(leap: Leap, target: Ledge) -> bool:
	var link: LedgeLink = leap
	while not leap.from.is_crumbling and link != null and link.to.is_crumbling:
		if not _ground.is_floor_whole(link.to.cell):
			return false
		link = _pathfinder.known_link(link.to, target)
	return true
