@tool
extends RefCounted
## Converts a profile's pixels and directions to global ones, for a body in a level that is scaled,
## mirrored or rotated.

## The LevelView that watches the body, or null.
var level: TileMapLayer
## From the profile's pixels to global ones. It has no translation.
var to_global := Transform2D.IDENTITY

var _body: CharacterBody2D
## Whether the body takes its parent's scale. It is null until the first move under that parent.
var _follows_parent: Variant = null


func _init(body: CharacterBody2D) -> void:
	_body = body
	_body.tree_entered.connect(_on_tree_entered)


## Takes the transform of the level, or else of the parent, and rotates the body's up direction to
## match.
func update(profile: MovementProfile) -> void:
	var next := _level_axes(profile) if _has_level() else _parent_axes()
	# A tween may start from a scale of 0, which has no inverse.
	if next.is_equal_approx(to_global) or is_zero_approx(next.determinant()):
		return
	if not next.y.normalized().is_equal_approx(to_global.y.normalized()):
		_body.up_direction = -next.y
	to_global = next


## Returns the factor by which the body's shape must be scaled to match the level's scale.
func shape_scale() -> Vector2:
	if not _has_level() or not _follows_parent:
		return Vector2.ONE
	var factor := to_global.get_scale().abs() / _parent_axes().get_scale().maxf(0.001)
	return Vector2.ONE if factor.is_equal_approx(Vector2.ONE) else factor


## Whether [param layer] is scaled so that its tiles are of the profile's size in the world.
static func is_scaled_to_fit(layer: TileMapLayer, profile: MovementProfile) -> bool:
	var size := Vector2(layer.tile_set.tile_size) * layer.global_scale.abs()
	return size.is_equal_approx(Vector2.ONE * profile.tile_size)


func _has_level() -> bool:
	if _follows_parent == null:
		# A body that kept its global size when it was reparented has a scale that cancels the
		# parent's.
		_follows_parent = _body.scale.abs().is_equal_approx(Vector2.ONE)
	return is_instance_valid(level) and level.is_inside_tree() and level.tile_set != null


func _level_axes(profile: MovementProfile) -> Transform2D:
	var place := level.global_transform
	if is_scaled_to_fit(level, profile):
		place = place.orthonormalized()
	# In a mirrored level, right is still the right of the screen.
	return Transform2D(-place.x if place.x.x < -0.001 else place.x, place.y, Vector2.ZERO)


# The body's own scale is not used, because games change it to flip or squash the sprite.
func _parent_axes() -> Transform2D:
	var parent := _body.get_parent() as CanvasItem
	if parent == null or _body.top_level or not _follows_parent:
		return Transform2D.IDENTITY
	return Transform2D.IDENTITY.scaled(parent.get_global_transform().get_scale().abs())


func _on_tree_entered() -> void:
	_follows_parent = null
