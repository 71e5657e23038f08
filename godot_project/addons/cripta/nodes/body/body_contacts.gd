@tool
extends RefCounted
## Tells a [MovementState] about the walls, ladders and one-way platforms that a body touches.
##
## Ladders and platforms are looked for only in the ticks in which they can matter.

const BodyAxes := preload("body_axes.gd")
const LadderFinder := preload("ladder_finder.gd")
## A body on a floor can take hold of a ladder that ends this many pixels below its feet.
const LADDER_REACH := 2.0
## The body can drop through platforms with a one-way margin of up to this many pixels.
const MAX_MARGIN := 16

var _body: CharacterBody2D
var _axes: BodyAxes
var _ladders: LadderFinder
## The move that takes the body through the platform that it stands on, or else zero.
var _drop := Vector2.ZERO
var _has_looked := false


func _init(body: CharacterBody2D, axes: BodyAxes) -> void:
	_body = body
	_axes = axes


## Call this before each step. [param speed] is the horizontal speed that the last step asked for.
func update(state: MovementState, is_on_floor: bool, speed: float, vertical: float) -> void:
	var wall_side := _wall_side(speed) if _body.is_on_wall() else 0
	if wall_side == 0 and vertical == 0.0 and not _has_looked:
		return
	var profile := state.profile
	var on_ladder := false
	var above_ladder := false
	var is_in_world := _body.is_inside_tree()
	if is_in_world and profile.climb_speed > 0.0 and (vertical != 0.0 or state.is_climbing()):
		if _ladders == null:
			_ladders = LadderFinder.for_tree(_body.get_tree())
		on_ladder = _ladders.overlaps(_body, Vector2.ZERO)
		var reach := _axes.to_global.y * LADDER_REACH
		above_ladder = is_on_floor and not on_ladder and _ladders.overlaps(_body, reach)
	var may_drop := on_ladder or above_ladder or profile.drops_through_platforms
	_drop = Vector2.ZERO
	if is_in_world and is_on_floor and vertical > 0.0 and may_drop:
		_drop = _find_drop(profile.body_size.y * _axes.to_global.y.length())
	state.wall_side = wall_side
	state.on_ladder = on_ladder
	state.above_ladder = above_ladder
	state.on_platform = _drop != Vector2.ZERO
	_has_looked = wall_side != 0 or vertical != 0.0 or on_ladder


func drop_through_platform() -> void:
	_body.global_position += _drop


# The engine may also report an upright wall that the body only rests beside.
func _wall_side(speed: float) -> int:
	var normal := _axes.to_global.basis_xform_inv(_body.get_wall_normal()).normalized()
	var side := 1 if normal.x < 0.0 else -1
	return side if speed * side > 0.0 or absf(normal.y) > 0.01 else 0


# A one-way shape lets go of a body that is deeper in it than its margin, and a solid one never
# does. Trying that works for tiles and for bodies alike.
func _find_drop(body_height: float) -> Vector2:
	var down := -_body.up_direction
	for depth: int in range(2, mini(MAX_MARGIN + 2, maxi(floori(body_height), 3))):
		var lower := _body.global_transform.translated(down * depth)
		if not _body.test_move(lower, down * 0.01, null, _body.safe_margin, true):
			return down * depth
	return Vector2.ZERO
