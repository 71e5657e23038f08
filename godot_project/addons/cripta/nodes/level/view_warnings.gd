@tool
extends RefCounted
## Finds the settings of a LevelView that would make a proven level impossible to finish.

const BodyAxes := preload("../body/body_axes.gd")


## Returns a warning if the layer's tiles do not have the size that [param movement] expects.
static func of_tile_size(layer: TileMapLayer, movement: MovementProfile) -> PackedStringArray:
	if layer.tile_set == null:
		return []
	var size := layer.tile_set.tile_size
	if size == Vector2i.ONE * movement.tile_size or BodyAxes.is_scaled_to_fit(layer, movement):
		return []
	return ["The tiles are %s, but the profile's tile_size is %d." % [size, movement.tile_size]]


## Returns the warnings about the layer's own properties.
static func of_layer(layer: TileMapLayer, has_level: bool) -> PackedStringArray:
	var warnings := PackedStringArray()
	if not layer.collision_enabled:
		warnings.append("Collision is turned off, so there is nothing to stand on.")
	if not has_level and layer.get_used_rect().has_area():
		warnings.append("The tiles that are painted here will be replaced by the level.")
	return warnings


## Returns a warning if the player does not move as the generator expects. A null profile is the
## default one.
static func of_player(profile: MovementProfile, movement: MovementProfile) -> PackedStringArray:
	if _values_of(profile if profile else MovementProfile.new()) == _values_of(movement):
		return []
	return ["The player's profile differs from the generator's movement."]


static func _values_of(profile: MovementProfile) -> Array:
	return ClassDB.class_get_property_list(&"MovementProfile", true).map(
		func(property: Dictionary) -> Variant: return profile.get(property["name"])
	)
