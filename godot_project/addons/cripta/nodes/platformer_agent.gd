@tool
@icon("../icons/PlatformerAgent.svg")
class_name PlatformerAgent
extends Node
## Drives its parent, a [CharacterBody2D], to a place or after a target, with a player's inputs.
##
## It never sets the body's position or velocity. A [ProfileBody2D] whose [member
## ProfileBody2D.use_input] is off obeys it by itself. Any other script can read [member direction],
## [member vertical], [member jump] and [member dash], or be played through [member actions].
## [codeblock]
## var geometry := LevelGeometry.from_scene(level)
## agent.navigation = PlatformerNavigation.create(geometry, enemy.profile)
## agent.target = player
## [/codeblock]

## Emitted when the body stands at its goal, or has played a whole route. With a [member target], it
## is emitted each time that the body catches up.
signal arrived
## Emitted when the agent finds no way, or the body does not follow a route. An agent with a [member
## target] or a [member target_position] goes on by itself if a way opens later.
signal failed(reason: String)

# gdlint: ignore=enum-name
enum _Task { NONE, GO, CHASE, FOLLOW }

# These are private, so that they do not appear in the help.
# gdlint: disable=load-constant-name
const _ActionPresser := preload("body/action_presser.gd")
const _BodyShape := preload("body/body_shape.gd")
const _DebugDrawing := preload("agent/debug_drawing.gd")
const _REASONS: Dictionary[int, String] = {
	PlatformerPilot.NO_ROUTE: "There is no route to the target.",
	PlatformerPilot.NO_GROUND: "There is no ground at the target or below it.",
	PlatformerPilot.OFF_ROUTE: "The body did not move as the route says.",
}

## A node to keep following. The agent goes to the ground under it. Set it to [code]null[/code]
## to stop.
@export var target: Node2D:
	set(value):
		var was_chasing := _task == _Task.CHASE
		if was_chasing and value and is_same(value, target):
			return
		target = value
		if value:
			_target_feet = _feet_of(value)
			_begin(_Task.CHASE)
		elif was_chasing:
			stop()
## If this is set, the agent presses input actions, and so can play an unchanged player script. It
## maps "left", "right", "jump", and optionally "dash", "up" and "down", to the names of actions.
@export var actions := {}:
	set(value):
		actions = value
		_connect_body()
## Draws the ledges and jumps that the body can reach, and its next moves.
@export var debug_draw := false:
	set(value):
		debug_draw = value
		_update_drawing()

## The navigation of the body's profile. Many agents can share one.
var navigation: PlatformerNavigation:
	set(value):
		navigation = value
		_pilot.navigation = value
		_update_drawing()
## A place to go to and stop at, in global pixels. Setting it ends any other task.
var target_position := Vector2.ZERO:
	set(value):
		if not value.is_finite():
			push_error("PlatformerAgent.target_position must be finite, not %s" % value)
			return
		if _task == _Task.GO and value == target_position:
			return
		target_position = value
		_begin(_Task.GO)

## This tick's direction: −1 (left), 0 or 1 (right).
var direction := 0.0
## This tick's vertical direction: −1 (up), 0 or 1 (down).
var vertical := 0.0
## Whether the jump button is held in this tick.
var jump := false
## Whether the dash button is held in this tick.
var dash := false

var _pilot := PlatformerPilot.new()
var _task := _Task.NONE
var _inputs := Vector4i.ZERO
var _target_feet := Vector2.ZERO
var _has_news := false
## Counts the tasks, so that a signal is dropped if a new task begins before it is emitted.
var _task_number := 0
var _is_ending := false
var _body: CharacterBody2D
var _has_shape := false
## The parent, if the agent gives it its inputs in each of its ticks.
var _profile_body: ProfileBody2D
## Whether that body still reads the player's input instead.
var _is_overruled := false
var _presser: _ActionPresser
## What is wrong with [member actions].
var _problem := ""
var _drawing: _DebugDrawing


func _init() -> void:
	_pilot.status_changed.connect(_on_status_changed)


# This is not `_ready`, because a subclass would replace that method.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_READY:
		_body = get_parent() as CharacterBody2D
		_connect_body()
		_update_drawing()
	elif what == NOTIFICATION_EXIT_TREE:
		_apply(Vector4i.ZERO)
		_body = null
		_connect_body()
	elif what == NOTIFICATION_PAUSED or what == NOTIFICATION_DISABLED:
		_let_go()
	elif what == NOTIFICATION_UNPAUSED or what == NOTIFICATION_ENABLED:
		if _presser:
			_presser.press(direction, vertical, jump, dash)


func _physics_process(_delta: float) -> void:
	_tick()
	if _presser:
		_presser.press(direction, vertical, jump, dash)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is CharacterBody2D else ["The parent must be a CharacterBody2D."]


## Plays a route from [method PlatformerNavigation.find_route] or [member LevelLayout.route]. The
## body must be at its start. Returns [code]false[/code] if it is not a route.
func follow(route: Array) -> bool:
	if not _pilot.follow(route):
		return false
	_begin(_Task.FOLLOW)
	if route.is_empty():
		_end("The route is empty.")
	return true


## Ends the current task, and lets go of all inputs.
func stop() -> void:
	_task = _Task.NONE
	_task_number += 1
	_is_ending = false
	target = null
	_pilot.reset()
	_apply(Vector4i.ZERO)


## Returns [code]true[/code] while it has a place to go to, a target or a route.
func is_active() -> bool:
	return _task != _Task.NONE or _is_ending


func _begin(task: _Task) -> void:
	# A new goal must not interrupt a jump, but it does get a signal of its own.
	var has_outcome := _pilot.status != PlatformerPilot.MOVING and not _pilot.is_committed()
	if task != _Task.FOLLOW and (_task == _Task.FOLLOW or has_outcome):
		_pilot.reset()
	_task_number += 1
	_is_ending = false
	_task = task
	_pilot.is_chasing = task == _Task.CHASE
	if task != _Task.CHASE:
		target = null
	if _body:
		_measure_body()
	elif is_inside_tree() and not Engine.is_editor_hint():
		_end("The agent's parent is not a CharacterBody2D.")


func _connect_body() -> void:
	if _profile_body:
		_profile_body.tick_started.disconnect(_on_tick_started)
	if _presser:
		_presser.release()
		get_tree().physics_frame.disconnect(_presser.deliver)
	_profile_body = null
	_presser = null
	_problem = ""
	if _body == null or Engine.is_editor_hint():
		set_physics_process(false)
		return
	_measure_body()
	if actions:
		_presser = _ActionPresser.new(_body, actions)
		_problem = " ".join(_presser.problems())
		get_tree().physics_frame.connect(_presser.deliver)
	elif _body is ProfileBody2D:
		# Its ticks are not physics frames in slow motion.
		_profile_body = _body
		_profile_body.tick_started.connect(_on_tick_started)
	# An action must be pressed one frame ahead. Otherwise the inputs are ready before the body runs.
	_pilot.is_for_next_frame = _presser != null
	process_physics_priority = _body.process_physics_priority + (1 if _presser else -1)
	set_physics_process(_profile_body == null)


func _measure_body() -> void:
	_has_shape = _BodyShape.rect_of(_body).has_area()
	_pilot.feet = _feet_of(_body)


# The body may go on without the agent, or the actions may be read by a menu.
func _let_go() -> void:
	if _presser:
		_presser.release()
	if _body and _body.can_process():
		_apply(Vector4i.ZERO)


func _on_tick_started() -> void:
	if can_process():
		_tick()


func _tick() -> void:
	if _task == _Task.NONE:
		return
	if not _has_shape:
		_measure_body()
	var inputs: Vector4i
	if _problem:
		_end(_problem)
	elif _task == _Task.FOLLOW:
		inputs = _pilot.play(_body)
	elif navigation == null:
		inputs = Vector4i.ZERO
	elif _task == _Task.GO:
		inputs = _pilot.steer(_body, target_position)
	elif is_instance_valid(target):
		inputs = _pilot.steer(_body, target.global_transform * _target_feet)
	elif _pilot.is_committed():
		inputs = _pilot.steer(_body, _body.global_position)
	else:
		_end("The target has been freed.")
	if inputs != _inputs or _is_overruled:
		_apply(inputs)
	if _has_news:
		_announce()


func _apply(inputs: Vector4i) -> void:
	_inputs = inputs
	direction = inputs.x
	vertical = inputs.y
	jump = inputs.z != 0
	dash = inputs.w != 0
	_is_overruled = _profile_body != null and _profile_body.use_input
	if _profile_body and not _is_overruled:
		_profile_body.held_direction = direction
		_profile_body.held_vertical = vertical
		_profile_body.held_jump = jump
		_profile_body.held_dash = dash


func _on_status_changed() -> void:
	_has_news = true


# The signals are deferred, since a handler may free the body in the middle of its tick.
func _announce() -> void:
	_has_news = false
	var status := _pilot.status
	if status == PlatformerPilot.OFF_ROUTE:
		_end(_REASONS[status])
	elif status in _REASONS:
		_emit.call_deferred(_task_number, _REASONS[status])
	elif status == PlatformerPilot.ARRIVED and _task == _Task.CHASE:
		_emit.call_deferred(_task_number, "")
	elif status == PlatformerPilot.ARRIVED:
		_end("")


## [param failure] is empty if it has arrived.
func _end(failure: String) -> void:
	stop()
	_is_ending = true
	_emit.call_deferred(_task_number, failure)


func _emit(task_number: int, failure: String) -> void:
	if task_number != _task_number:
		return
	_is_ending = false
	if failure:
		failed.emit(failure)
	else:
		arrived.emit()


func _update_drawing() -> void:
	if _drawing:
		_drawing.queue_free()
		_drawing = null
	if debug_draw and navigation and _body:
		_drawing = _DebugDrawing.new(_body, _pilot)
		add_child(_drawing, false, INTERNAL_MODE_BACK)


static func _feet_of(node: Node2D) -> Vector2:
	var rect := _BodyShape.rect_of(node)
	return Vector2(rect.get_center().x, rect.end.y)
