@tool
class_name ProfileMover
extends RefCounted
## Moves your own [CharacterBody2D] by a [MovementProfile], exactly as the level generator assumes.
##
## Use it if your player cannot extend [ProfileBody2D]. Call [method steer] and then [method slide]
## in every physics frame:
## [codeblock]
## extends CharacterBody2D
##
## var mover := ProfileMover.new(self, preload("res://movement.tres"))
##
## func _physics_process(_delta):
##     mover.steer(Input.get_axis("left", "right"), Input.is_action_pressed("jump"))
##     mover.slide()
## [/codeblock]
## A tick is one step of the profile. Ticks are counted in game time, so a jump has the same shape
## at any [member Engine.time_scale] and physics rate.

## Emitted when a jump starts, of any kind.
signal jumped
## Emitted when the body lands on a floor.
signal landed
## Emitted before each tick reads the buttons. A bot can call [method hold] in its handler.
signal tick_started

# These are private, so that they do not appear in the help.
# gdlint: disable=load-constant-name
const _TickClock := preload("tick_clock.gd")
const _FloorTracker := preload("floor_tracker.gd")
const _BodyAxes := preload("body_axes.gd")
const _Contacts := preload("body_contacts.gd")
const _FloorSettings := preload("floor_settings.gd")
const _TickButton := preload("tick_button.gd")

## The instance id of each body's mover, by the body's instance id. A level view finds it here.
static var _movers: Dictionary[int, int] = {}

## How the body moves. If this is [code]null[/code], it moves like Godot's template for a
## [CharacterBody2D].
var profile: MovementProfile:
	set(value):
		profile = value
		_state.profile = value if value else MovementProfile.new()

var _id := get_instance_id()
var _body: CharacterBody2D
var _body_id: int
var _floor: _FloorTracker
var _axes: _BodyAxes
var _contacts: _Contacts
var _floor_settings := _FloorSettings.new()
var _state := MovementState.create(MovementProfile.new())
var _direction := 0.0
var _vertical := 0.0
var _facing := 1.0
var _jump := _TickButton.new()
var _dash := _TickButton.new()
var _has_jumped := false
## These two are in the profile's pixels: the velocity before this frame's [method steer], and the
## velocity that the last tick computed.
var _old_velocity := Vector2.ZERO
var _steered_velocity := Vector2.ZERO

## In ticks: the time at the end of this frame, and the frame's length.
var _time := 0.0
var _frame_ticks := 1.0
## The time that [method slide] still has to move for, in ticks: the rest of a tick that began in an
## earlier frame, and the ticks that begin in this frame.
var _old_ticks := 0.0
var _new_ticks := 0.0

## Where the body was at the end of each tick in the physics frame [member _tick_ends_frame],
## relative to where it is now.
var _tick_ends := PackedVector2Array()
var _tick_ends_frame := -1


func _init(body: CharacterBody2D, movement: MovementProfile = null) -> void:
	_body = body
	_body_id = body.get_instance_id()
	_floor = _FloorTracker.new(body)
	_axes = _BodyAxes.new(body)
	_contacts = _Contacts.new(body, _axes)
	profile = movement
	_state.jumped.connect(_on_jumped)
	_movers[_body_id] = _id


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _movers.get(_body_id) == _id:
		_movers.erase(_body_id)


## Sets the body's velocity for this frame. [param direction] is from −1 (left) to 1 (right). [param
## jump] and [param dash] say whether those buttons are held. [param vertical] is from −1 (up) to 1
## (down). For knockback, change the velocity after this call and before [method slide].
func steer(direction: float, jump: bool, dash := false, vertical := 0.0) -> void:
	_axes.update(_state.profile)
	_floor_settings.apply(_state.profile, _body, _axes.to_global.y.length())
	_detect_teleport()
	hold(direction, jump, dash, vertical)
	var start := _time
	_frame_ticks = 1.0
	if _body.is_inside_tree():
		_frame_ticks = _TickClock.ticks_in(_floor.frame_seconds(), _state.profile)
	_time = _TickClock.time_after(start, _frame_ticks)
	_old_ticks = minf(ceilf(start), _time) - start
	_new_ticks = maxf(_time - ceilf(start), 0.0)
	_old_velocity = _velocity()
	if _new_ticks > 0.0:
		_step()
	elif not _has_momentum() and not _body.is_on_wall():
		# Without momentum, each tick replaces the horizontal speed. The frames between two ticks do
		# the same, or a knockback that is added in every frame would accumulate.
		_set_velocity(Vector2(_steered_velocity.x, _old_velocity.y))


## Moves the body with [method CharacterBody2D.move_and_slide]. If several ticks begin in this
## frame, it moves once for each of them.
func slide() -> void:
	_detect_teleport()
	_tick_ends.clear()
	_tick_ends_frame = Engine.get_physics_frames()
	if _body.is_inside_tree() and _floor.frame_seconds() == 0.0:
		_floor.skip_move()
		return
	var speed := _velocity().x
	var is_forced := (
		not is_equal_approx(speed, _steered_velocity.x)
		and (not _has_momentum() or absf(speed) > _state.profile.run_speed)
	)
	_move(true)
	while _new_ticks > 0.0 and _body.is_inside_tree():
		_step()
		# A speed that was set after steering is meant for the whole frame.
		if is_forced and _new_ticks > 0.0:
			_set_velocity(Vector2(speed, _velocity().y))
		_move(false)


## Sets the direction and the buttons that the next tick reads. [method steer] calls this for you.
func hold(direction: float, jump: bool, dash := false, vertical := 0.0) -> void:
	_direction = direction
	_vertical = vertical
	_jump.hold(jump)
	_dash.hold(dash)


## Moves the body's origin to a global position, stops it, and gives back its air jumps and its
## dash.
func teleport(to: Vector2) -> void:
	_body.global_position = to
	_body.velocity = Vector2.ZERO
	_restart()


## Returns [code]true[/code] during a dash.
func is_dashing() -> bool:
	return _state.is_dashing()


## Returns [code]true[/code] while the body holds on to a ladder.
func is_climbing() -> bool:
	return _state.is_climbing()


static func _find_for(body: Node) -> ProfileMover:
	return instance_from_id(_movers.get(body.get_instance_id(), 0)) as ProfileMover


# Returns where the body was at the end of each tick in this frame, relative to where it is now. If
# it did not move, or moved for exactly one tick, that is its current position.
func _offsets_of_tick_ends() -> PackedVector2Array:
	_detect_teleport()
	return (
		_tick_ends
		if _tick_ends_frame == Engine.get_physics_frames()
		else PackedVector2Array([Vector2.ZERO])
	)


# Games also respawn a body by setting its position. A move shorter than the body is not a respawn:
# it may be a drop through a platform.
func _detect_teleport() -> void:
	var size := _axes.to_global.basis_xform(_state.profile.body_size).abs()
	if _floor.was_moved(maxf(size.x, size.y)):
		_restart()


func _restart() -> void:
	_body.reset_physics_interpolation()
	_floor.forget_floor()
	_time = ceilf(_time)
	_old_ticks = 0.0
	_new_ticks = 0.0
	_tick_ends_frame = -1
	_steered_velocity = _velocity()
	_state.reset()
	# A button that is still held must not count as a new press. One step with the default profile
	# records the buttons and has no other effect.
	var kept := _state.profile
	_state.profile = null
	_state.step(Vector2.ZERO, false, _facing, _jump.drop_unread_tap(), _dash.drop_unread_tap())
	_state.profile = kept


func _step() -> void:
	tick_started.emit()
	if _direction != 0.0:
		_facing = signf(_direction)
	_has_jumped = false
	var is_on_floor := _floor.is_on_floor()
	_contacts.update(_state, is_on_floor, _steered_velocity.x, _vertical)
	_steered_velocity = _state.step(
		_velocity(), is_on_floor, _direction, _jump.read(), _dash.read(), _vertical
	)
	if _vertical > 0.0 and _state.is_dropping():
		_contacts.drop_through_platform()
	_set_velocity(_steered_velocity)
	# The signal is emitted only now, so that a handler sees the velocity of the jump and can change
	# it.
	if _has_jumped:
		jumped.emit()


# Moves through the rest of the old tick and at most one new tick.
func _move(is_first: bool) -> void:
	var old_ticks := _old_ticks
	var new_ticks := minf(_new_ticks, 1.0)
	_old_ticks = 0.0
	_new_ticks -= new_ticks
	var from := _body.global_position
	var has_landed := false
	if old_ticks + new_ticks == 0.0 or (old_ticks == 0.0 and _frame_ticks == 1.0):
		has_landed = _floor.move(true, is_first)
		_tick_ends_frame = -1
	else:
		has_landed = _move_for(old_ticks, new_ticks, is_first)
		_record_tick_ends(_body.global_position - from, old_ticks, new_ticks)
	if has_landed:
		landed.emit()
		_detect_teleport()


# move_and_slide always moves for a whole frame. So the body gets a temporary velocity, which covers
# the right distance in that time.
func _move_for(old_ticks: float, new_ticks: float, is_first: bool) -> bool:
	var real := _velocity()
	var temporary := real
	if new_ticks > 0.0:
		temporary = (_old_velocity * old_ticks + real * new_ticks) / _frame_ticks
	elif real.x == 0.0 and _body.is_on_wall():
		# A tiny push against the wall keeps is_on_wall() true for the rest of the tick.
		temporary.x = signf(_steered_velocity.x) * 2.0 * _body.safe_margin / _floor.frame_seconds()
	_set_velocity(temporary)
	var has_landed := _floor.move(old_ticks == 0.0 and new_ticks == 1.0, is_first)
	var after_move := _velocity()
	for axis: int in 2:
		if absf(after_move[axis]) > 0.001 or absf(temporary[axis]) <= 0.001:
			real[axis] += after_move[axis] - temporary[axis]
		elif real[axis] * temporary[axis] > 0.0:
			real[axis] = 0.0
	_set_velocity(real)
	return has_landed


func _record_tick_ends(travel: Vector2, old_ticks: float, new_ticks: float) -> void:
	for index: int in _tick_ends.size():
		_tick_ends[index] -= travel
	if old_ticks > 0.0 and (new_ticks > 0.0 or _time == floorf(_time)):
		_tick_ends.append(-travel * new_ticks / (old_ticks + new_ticks))
	if new_ticks == 1.0:
		_tick_ends.append(Vector2.ZERO)


func _has_momentum() -> bool:
	return _state.profile.has_momentum()


func _velocity() -> Vector2:
	return _axes.to_global.affine_inverse().basis_xform(_body.velocity)


func _set_velocity(value: Vector2) -> void:
	_body.velocity = _axes.to_global.basis_xform(value)


func _on_jumped() -> void:
	_has_jumped = true
