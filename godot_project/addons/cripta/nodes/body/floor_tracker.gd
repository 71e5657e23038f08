@tool
extends RefCounted
## Moves a body for a [ProfileMover], and knows whether it stands on a floor.
##
## A [CharacterBody2D] remembers the floor and the moving platform of its last move. That memory
## is wrong after a teleport, and is lost when the body enters the tree again.

## How far below the body to look for a platform that has moved down, in pixels.
const PLATFORM_REACH := 32.0

var _body: CharacterBody2D
var _position: Vector2
var _global_position: Vector2
var _was_teleported := false
var _has_reentered := false
var _is_grounded := false
## The length of the frame in which the body last moved, and its platform's velocity then.
var _last_seconds := 0.0
var _platform_velocity := Vector2.ZERO
## Whether the engine would carry the body by the wrong distance in its next move.
var _is_platform_motion_wrong := false


func _init(body: CharacterBody2D) -> void:
	_body = body
	_body.tree_entered.connect(_on_tree_entered)
	_remember_position()


## Whether other code has moved the body by more than [param pixels] since this was last asked.
func was_moved(pixels: float) -> bool:
	var reach := pixels + _body.get_real_velocity().length() * frame_seconds()
	# A parent that moves changes only the global position, and a new parent only the local one.
	var is_far := (
		_body.global_position.distance_to(_global_position) > reach
		and not _body.position.is_equal_approx(_position)
	)
	_remember_position()
	return is_far


## Call this after a teleport, when the floor and the platform of the last move are gone.
func forget_floor() -> void:
	_was_teleported = true
	_remember_position()


## Call this instead of [method move] in a frame at time scale 0.
func skip_move() -> void:
	_check_platform_motion()


func is_on_floor() -> bool:
	if not _body.is_inside_tree():
		return _body.is_on_floor()
	if _has_reentered and _is_grounded:
		_body.apply_floor_snap()
	_has_reentered = false
	return _body.is_on_floor() and (not _was_teleported or _has_floor_below())


## The time that [method CharacterBody2D.move_and_slide] moves for.
func frame_seconds() -> float:
	if Engine.is_in_physics_frame():
		return _body.get_physics_process_delta_time()
	return _body.get_process_delta_time()


## Moves by the body's velocity, and returns whether it landed. [param is_whole_tick] is false for a
## part of a tick. [param is_first] is false for a frame's later moves.
func move(is_whole_tick: bool, is_first: bool) -> bool:
	var was_grounded := _body.is_on_floor() if is_whole_tick else _is_grounded
	_check_platform_motion()
	if _is_platform_motion_wrong and not _was_teleported:
		_body.global_position += _platform_velocity * _last_seconds
	if _was_teleported or _is_platform_motion_wrong or not is_first:
		_move_without_platform()
	else:
		_body.move_and_slide()
	if not _body.is_on_floor() or _body.platform_floor_layers == 0:
		_platform_velocity = Vector2.ZERO
	elif _body.get_platform_velocity().is_finite():
		_platform_velocity = _body.get_platform_velocity()
	_last_seconds = frame_seconds()
	_is_platform_motion_wrong = false
	_was_teleported = false
	_has_reentered = false
	# A body that rises through a one-way platform in small steps always touches its top. That is
	# not a landing.
	var is_passing := not is_whole_tick and _body.velocity.dot(_body.up_direction) > 0.0
	_is_grounded = _body.is_on_floor() and (was_grounded or not is_passing)
	_remember_position()
	return _is_grounded and not was_grounded


# Each call of move_and_slide adds a whole frame of the platform's motion. This one adds none.
func _move_without_platform() -> void:
	var floor_layers := _body.platform_floor_layers
	var wall_layers := _body.platform_wall_layers
	var push := Vector2.ZERO if _was_teleported else _velocity_from_platform()
	_body.platform_floor_layers = 0
	_body.platform_wall_layers = 0
	_body.move_and_slide()
	_body.platform_floor_layers = floor_layers
	_body.platform_wall_layers = wall_layers
	if not _body.is_on_floor() and not _body.is_on_wall():
		_body.velocity += push


# Returns what the engine adds to the velocity of a body that leaves its platform.
func _velocity_from_platform() -> Vector2:
	var push := _platform_velocity
	match _body.platform_on_leave:
		CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING:
			return Vector2.ZERO
		CharacterBody2D.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY when push.dot(_body.up_direction) < 0:
			return push.slide(_body.up_direction)
	return push


# The velocity of an AnimatableBody2D is its last move divided by the last frame's length, and the
# engine multiplies it by this frame's length. That is wrong when the two lengths differ, and it is
# NaN after a frame at time scale 0.
func _check_platform_motion() -> void:
	if _is_platform_motion_wrong or not _body.is_inside_tree() or frame_seconds() == _last_seconds:
		return
	var contacts := range(_body.get_slide_collision_count()).map(_body.get_slide_collision)
	if _body.is_on_floor():
		contacts.append(_contact_below(PLATFORM_REACH))
	_is_platform_motion_wrong = contacts.any(_is_animated)


static func _is_animated(contact: KinematicCollision2D) -> bool:
	var other := contact.get_collider() if contact else null
	return other is AnimatableBody2D or other is CharacterBody2D


func _has_floor_below() -> bool:
	var contact := _contact_below(maxf(_body.floor_snap_length, _body.safe_margin))
	return contact != null and contact.get_angle(_body.up_direction) <= _body.floor_max_angle + 0.01


func _contact_below(pixels: float) -> KinematicCollision2D:
	return _body.move_and_collide(-_body.up_direction * pixels, true, _body.safe_margin, true)


func _remember_position() -> void:
	_position = _body.position
	_global_position = _body.global_position


func _on_tree_entered() -> void:
	_has_reentered = true
