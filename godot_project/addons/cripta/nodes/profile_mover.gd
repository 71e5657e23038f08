@tool
class_name ProfileMover
extends RefCounted
## Moves any [CharacterBody2D] by a [MovementProfile], just as levels are proven for it.
##
## Call [method steer] and then [method slide] in each [method Node._physics_process]. Every jump
## keeps its shape at any [member Engine.time_scale] and physics rate, since the profile's ticks are
## counted in game time. [ProfileBody2D] moves by one of these.

## A jump began, from the ground or in the air.
signal jumped
## The body has come down on a floor.
signal landed
## One of the profile's ticks is about to read the buttons. A bot may call [method hold] now.
signal tick_started

# Private, so that they stay out of the help.
# gdlint: disable=load-constant-name
const _Clock := preload("tick_clock.gd")
const _Footing := preload("body_footing.gd")
const _Space := preload("body_space.gd")
const _Button := preload("tick_button.gd")

## The id of each body's mover, by the body's id, so that a [LevelView] can find it.
static var _movers: Dictionary[int, int] = {}

## How the body moves; as Godot's stock character if it is [code]null[/code].
var profile: MovementProfile:
	set(value):
		profile = value
		_state.profile = value if value else MovementProfile.new()

var _id := get_instance_id()
var _body: CharacterBody2D
var _body_id: int
var _footing: _Footing
var _space: _Space
var _state := MovementState.create(MovementProfile.new())
var _direction := 0.0
var _facing := 1.0
var _jump := _Button.new()
var _dash := _Button.new()
var _has_jumped := false
## These velocities are in the profile's pixels: before this frame's steering, and after the last.
var _old_velocity := Vector2.ZERO
var _steered := Vector2.ZERO

## In ticks: the time at the end of this frame, and the frame's length.
var _time := 0.0
var _frame_ticks := 1.0
## What [method slide] has yet to move, in ticks: the rest of the last frame's tick, and new ticks.
var _old_ticks := 0.0
var _new_ticks := 0.0

## Where the body was as ticks ended in the physics frame [member _frame], from where it is now.
var _tick_ends := PackedVector2Array()
var _frame := -1


func _init(body: CharacterBody2D, movement: MovementProfile = null) -> void:
	_body = body
	_body_id = body.get_instance_id()
	_footing = _Footing.new(body)
	_space = _Space.new(body)
	profile = movement
	_state.jumped.connect(_on_jumped)
	_movers[_body_id] = _id


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _movers.get(_body_id) == _id:
		_movers.erase(_body_id)


## Sets the body's velocity for this frame. [param jump] and [param dash] say whether those buttons
## are down. Change the velocity afterwards for knockback and the like.
func steer(direction: float, jump: bool, dash := false) -> void:
	_space.update(_state.profile)
	_notice_teleport()
	hold(direction, jump, dash)
	var start := _time
	_frame_ticks = 1.0
	if _body.is_inside_tree():
		_frame_ticks = _Clock.ticks_in(_footing.frame_seconds(), _state.profile)
	_time = _Clock.after(start, _frame_ticks)
	_old_ticks = minf(ceilf(start), _time) - start
	_new_ticks = maxf(_time - ceilf(start), 0.0)
	_old_velocity = _velocity()
	if _new_ticks > 0.0:
		_step()
	elif not _has_momentum() and not _body.is_on_wall():
		# Each tick replaces this speed, so what is added to it in each frame must not pile up.
		_set_velocity(Vector2(_steered.x, _old_velocity.y))


## Moves the body with [method CharacterBody2D.move_and_slide]: once, or once for each tick that
## begins in this frame.
func slide() -> void:
	_notice_teleport()
	_tick_ends.clear()
	_frame = Engine.get_physics_frames()
	if _body.is_inside_tree() and _footing.frame_seconds() == 0.0:
		_footing.wait()
		return
	var speed := _velocity().x
	var is_forced := (
		not is_equal_approx(speed, _steered.x)
		and (not _has_momentum() or absf(speed) > _state.profile.run_speed)
	)
	_move(true)
	while _new_ticks > 0.0 and _body.is_inside_tree():
		_step()
		# A speed that was set after steering is meant for the whole frame.
		if is_forced and _new_ticks > 0.0:
			_set_velocity(Vector2(speed, _velocity().y))
		_move(false)


## Changes the stick and the buttons that the next tick reads. [method steer] calls it.
func hold(direction: float, jump: bool, dash := false) -> void:
	_direction = direction
	_jump.hold(jump)
	_dash.hold(dash)


## Puts the body's origin at a global position, at rest and with its jumps and dash restored.
func teleport(to: Vector2) -> void:
	_body.global_position = to
	_body.velocity = Vector2.ZERO
	_restart()


## Whether a dash has ticks left.
func is_dashing() -> bool:
	return _state.is_dashing()


static func _of(body: Node) -> ProfileMover:
	return instance_from_id(_movers.get(body.get_instance_id(), 0)) as ProfileMover


# If it did not move in this frame, or moved for just one tick, that is where it is.
func _offsets_of_tick_ends() -> PackedVector2Array:
	_notice_teleport()
	return (
		_tick_ends if _frame == Engine.get_physics_frames() else PackedVector2Array([Vector2.ZERO])
	)


# Games also respawn by setting the position. A short move is a nudge, as through a platform.
func _notice_teleport() -> void:
	var size := _space.axes.basis_xform(_state.profile.body_size).abs()
	if _footing.was_moved(maxf(size.x, size.y)):
		_restart()


func _restart() -> void:
	_body.reset_physics_interpolation()
	_footing.forget()
	_time = ceilf(_time)
	_old_ticks = 0.0
	_new_ticks = 0.0
	_frame = -1
	_steered = _velocity()
	_state.reset()
	# A button that is still down is no new press. The stock profile notes it and does nothing else.
	var kept := _state.profile
	_state.profile = null
	_state.step(Vector2.ZERO, false, _facing, _jump.settle(), _dash.settle())
	_state.profile = kept


func _step() -> void:
	tick_started.emit()
	if _direction != 0.0:
		_facing = signf(_direction)
	_has_jumped = false
	var is_on_floor := _footing.is_on_floor()
	_steered = _state.step(_velocity(), is_on_floor, _direction, _jump.read(), _dash.read())
	_set_velocity(_steered)
	# Only now, so that a handler sees the jump's velocity and may change it.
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
		has_landed = _footing.move(true, is_first)
		_frame = -1
	else:
		has_landed = _move_for(old_ticks, new_ticks, is_first)
		_note_tick_ends(_body.global_position - from, old_ticks, new_ticks)
	if has_landed:
		landed.emit()
		_notice_teleport()


# move_and_slide always moves for a whole frame, so it is lent a velocity that goes the right way
# and distance in that time.
func _move_for(old_ticks: float, new_ticks: float, is_first: bool) -> bool:
	var own := _velocity()
	var lent := own
	if new_ticks > 0.0:
		lent = (_old_velocity * old_ticks + own * new_ticks) / _frame_ticks
	elif own.x == 0.0 and _body.is_on_wall():
		# Leaning on the wall keeps is_on_wall() true for the rest of the tick.
		lent.x = signf(_steered.x) * 2.0 * _body.safe_margin / _footing.frame_seconds()
	_set_velocity(lent)
	var has_landed := _footing.move(old_ticks == 0.0 and new_ticks == 1.0, is_first)
	var left := _velocity()
	for axis: int in 2:
		if absf(left[axis]) > 0.001 or absf(lent[axis]) <= 0.001:
			own[axis] += left[axis] - lent[axis]
		elif own[axis] * lent[axis] > 0.0:
			own[axis] = 0.0
	_set_velocity(own)
	return has_landed


func _note_tick_ends(travel: Vector2, old_ticks: float, new_ticks: float) -> void:
	for index: int in _tick_ends.size():
		_tick_ends[index] -= travel
	if old_ticks > 0.0 and (new_ticks > 0.0 or _time == floorf(_time)):
		_tick_ends.append(-travel * new_ticks / (old_ticks + new_ticks))
	if new_ticks == 1.0:
		_tick_ends.append(Vector2.ZERO)


func _has_momentum() -> bool:
	return _state.profile.acceleration > 0.0 or _state.profile.deceleration > 0.0


func _velocity() -> Vector2:
	return _space.axes.affine_inverse().basis_xform(_body.velocity)


func _set_velocity(value: Vector2) -> void:
	_body.velocity = _space.axes.basis_xform(value)


func _on_jumped() -> void:
	_has_jumped = true
