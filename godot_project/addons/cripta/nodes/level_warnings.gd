@tool
extends RefCounted
## The configuration warnings of a [LevelView].

const Space := preload("body_space.gd")
const Tiles := preload("level_tiles.gd")


static func of(view: LevelView) -> PackedStringArray:
	var warnings := PackedStringArray()
	if view.generator == null and view.generate_on_ready:
		warnings.append("Give it a LevelGenerator, or turn off Generate On Ready.")
	if view._refusal:
		warnings.append("The generator makes no level: " + view._refusal)
	if view.tile_set and not view._is_built_in() and (view.generator or view.layout):
		warnings.append_array(Tiles.warnings_for(view.tile_set, view._brushes()))
	if of_size(view):
		warnings.append(of_size(view))
	if not view.collision_enabled:
		warnings.append("Collision is turned off, so there is nothing to stand on.")
	if view.layout == null and view.get_used_rect().has_area():
		warnings.append("The tiles that are painted here will be replaced by the level.")
	if view.generator and is_instance_valid(view.player) and view.player is ProfileBody2D:
		var profile := (view.player as ProfileBody2D).profile
		if (
			_values_of(profile if profile else MovementProfile.new())
			!= _values_of(view._movement())
		):
			warnings.append("The player's profile differs from the generator's movement.")
	return warnings


## Empty unless the tiles are of another size than the level is proven for.
static func of_size(view: LevelView) -> String:
	if view.generator == null or view.tile_set == null:
		return ""
	var side := view._movement().tile_size
	var size := view.tile_set.tile_size
	if size == Vector2i(side, side) or Space.is_scaled_to_fit(view, view._movement()):
		return ""
	return "The tiles are %s, but the profile's tile_size is %d." % [size, side]


static func _values_of(profile: MovementProfile) -> Array:
	return ClassDB.class_get_property_list(&"MovementProfile", true).map(
		func(property: Dictionary) -> Variant: return profile.get(property["name"])
	)
