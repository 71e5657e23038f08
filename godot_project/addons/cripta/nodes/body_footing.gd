@tool
extends RefCounted
## Moves a body for a [ProfileMover], and knows whether it stands on a floor.
##
## A [CharacterBody2D] remembers the floor and the moving platform of its last move. That memory
## is wrong after a teleport, and is lost when the body enters the tree again.

## In pixels: a platform may have sunk this far since the body last touched it.
const PLATFORM_REACH := 32.0

var _body: CharacterBody2D
var _position: Vector2
var _global_position: Vector2
var _is_stale := false
var _has_reentered := false
var _is_grounded := false
## The length of the frame of the last move, and the velocity of the platform then.
var _last_seconds := 0.0
var _platform_velocity := Vector2.ZERO
## Whether the engine would carry the body by the wrong distance in its next move.
var _is_carry_wrong := false


func _init(body: CharacterBody2D) -> void:
	_body = body
	_body.tree_entered.connect(_on_tree_entered)
	_note_position()


## Whether other code has moved the body by more than [param pixels] since this was last asked.
func was_moved(pixels: float) -> bool:
	var reach := pixels + _body.get_real_velocity().length() * frame_seconds()
	# A parent that moves changes only the global position, and a new parent only the local one.
	var is_far := (
		_body.global_position.distance_to(_global_position) > reach
		and not _body.position.is_equal_approx(_position)
	)
	_note_position()
	return is_far


## After a teleport.
func forget() -> void:
	_is_stale = true
	_note_position()


## In place of a move, in a frame at time scale 0.
func wait() -> void:
	_check_carry()


func is_on_floor() -> bool:
	if not _body.is_inside_tree():
		return _body.is_on_floor()
	if _has_reentered and _is_grounded:
		_body.apply_floor_snap()
	_has_reentered = false
	return _body.is_on_floor() and (not _is_stale or _has_floor_below())


## The time that [method CharacterBody2D.move_and_slide] moves for.
func frame_seconds() -> float:
	if Engine.is_in_physics_frame():
		return _body.get_physics_process_delta_time()
	return _body.get_process_delta_time()


## Moves by the body's velocity, and returns whether it landed. [param is_whole_tick] is false for a
## part of a tick. [param is_first] is false for a frame's later moves.
func move(is_whole_tick: bool, is_first: bool) -> bool:
	var was_grounded := _body.is_on_floor() if is_whole_tick else _is_grounded
	_check_carry()
	if _is_carry_wrong and not _is_stale:
		_body.global_position += _platform_velocity * _last_seconds
	if _is_stale or _is_carry_wrong or not is_first:
		_move_uncarried()
	else:
		_body.move_and_slide()
	if not _body.is_on_floor() or _body.platform_floor_layers == 0:
		_platform_velocity = Vector2.ZERO
	elif _body.get_platform_velocity().is_finite():
		_platform_velocity = _body.get_platform_velocity()
	_last_seconds = frame_seconds()
	_is_carry_wrong = false
	_is_stale = false
	_has_reentered = false
	# In small moves, a body that rises through a one-way platform always touches its top.
	var is_passing := not is_whole_tick and _body.velocity.dot(_body.up_direction) > 0.0
	_is_grounded = _body.is_on_floor() and (was_grounded or not is_passing)
	_note_position()
	return _is_grounded and not was_grounded


# Every move_and_slide adds a whole frame of the platform's motion.
func _move_uncarried() -> void:
	var floor_layers := _body.platform_floor_layers
	var wall_layers := _body.platform_wall_layers
	var push := Vector2.ZERO if _is_stale else _platform_push()
	_body.platform_floor_layers = 0
	_body.platform_wall_layers = 0
	_body.move_and_slide()
	_body.platform_floor_layers = floor_layers
	_body.platform_wall_layers = wall_layers
	if not _body.is_on_floor() and not _body.is_on_wall():
		_body.velocity += push


# What the engine adds to the velocity of a body that leaves its platform.
func _platform_push() -> Vector2:
	var push := _platform_velocity
	match _body.platform_on_leave:
		CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING:
			return Vector2.ZERO
		CharacterBody2D.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY when push.dot(_body.up_direction) < 0:
			return push.slide(_body.up_direction)
	return push


# An AnimatableBody2D's velocity is its last move divided by the last frame's length, and the engine
# multiplies that by this frame's. After a frame at time scale 0 it is not even a number.
func _check_carry() -> void:
	if _is_carry_wrong or not _body.is_inside_tree() or frame_seconds() == _last_seconds:
		return
	var contacts := range(_body.get_slide_collision_count()).map(_body.get_slide_collision)
	if _body.is_on_floor():
		contacts.append(_contact_below(PLATFORM_REACH))
	_is_carry_wrong = contacts.any(_is_animated)


static func _is_animated(contact: KinematicCollision2D) -> bool:
	var other := contact.get_collider() if contact else null
	return other is AnimatableBody2D or other is CharacterBody2D


func _has_floor_below() -> bool:
	var contact := _contact_below(maxf(_body.floor_snap_length, _body.safe_margin))
	return contact != null and contact.get_angle(_body.up_direction) <= _body.floor_max_angle + 0.01


func _contact_below(pixels: float) -> KinematicCollision2D:
	return _body.move_and_collide(-_body.up_direction * pixels, true, _body.safe_margin, true)


func _note_position() -> void:
	_position = _body.position
	_global_position = _body.global_position


func _on_tree_entered() -> void:
	_has_reentered = true
