@tool
extends RefCounted
## Says how a profile's pixels lie in the world, for a body in a scaled, mirrored or turned level.

## The view that watches the body, if any.
var level: TileMapLayer
## From the profile's pixels to global ones. It has no translation.
var axes := Transform2D.IDENTITY

var _body: CharacterBody2D
## Whether the body was scaled with its parent when it began to move under it; null until then.
var _follows_parent: Variant = null


func _init(body: CharacterBody2D) -> void:
	_body = body
	_body.tree_entered.connect(_on_tree_entered)


## Follows the level or the parent, and turns the body's up direction with them.
func update(profile: MovementProfile) -> void:
	var next := _level_axes(profile) if _has_level() else _parent_axes()
	# A tween may start from a scale of 0, which has no inverse.
	if next.is_equal_approx(axes) or is_zero_approx(next.determinant()):
		return
	if not next.y.normalized().is_equal_approx(axes.y.normalized()):
		_body.up_direction = -next.y
	axes = next


## How much larger than the profile says the body's shape must be, to be of the level's scale.
func shape_scale() -> Vector2:
	if not _has_level() or not _follows_parent:
		return Vector2.ONE
	var factor := axes.get_scale().abs() / _parent_axes().get_scale().maxf(0.001)
	return Vector2.ONE if factor.is_equal_approx(Vector2.ONE) else factor


## Whether [param layer] is scaled so that its tiles are of the profile's size in the world.
static func is_scaled_to_fit(layer: TileMapLayer, profile: MovementProfile) -> bool:
	var size := Vector2(layer.tile_set.tile_size) * layer.global_scale.abs()
	return size.is_equal_approx(Vector2.ONE * profile.tile_size)


func _has_level() -> bool:
	if _follows_parent == null:
		# A body that kept its size as it changed parents has a scale that undoes the parent's.
		_follows_parent = _body.scale.abs().is_equal_approx(Vector2.ONE)
	return is_instance_valid(level) and level.is_inside_tree() and level.tile_set != null


func _level_axes(profile: MovementProfile) -> Transform2D:
	var place := level.global_transform
	if is_scaled_to_fit(level, profile):
		place = place.orthonormalized()
	# In a mirrored level, right is still the right of the screen.
	return Transform2D(-place.x if place.x.x < -0.001 else place.x, place.y, Vector2.ZERO)


# Never the body's own scale, which games change to flip or squash its picture.
func _parent_axes() -> Transform2D:
	var parent := _body.get_parent() as CanvasItem
	if parent == null or _body.top_level or not _follows_parent:
		return Transform2D.IDENTITY
	return Transform2D.IDENTITY.scaled(parent.get_global_transform().get_scale().abs())


func _on_tree_entered() -> void:
	_follows_parent = null
