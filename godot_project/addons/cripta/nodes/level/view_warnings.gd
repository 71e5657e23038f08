@tool
extends RefCounted
## Finds the settings of a view that would make a proven level impossible to finish.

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


## Returns a warning if [param body] is none of the generator's characters, or has no button for a
## dash that an upgrade gives.
static func of_dungeon_player(body: Node2D, generator: DungeonGenerator) -> PackedStringArray:
	var warnings := PackedStringArray()
	for movement: MovementProfile in [generator.movement] + Array(generator.other_movements):
		warnings = of_player(body.profile, movement if movement else MovementProfile.new())
		if warnings.is_empty():
			break
	for id: Variant in generator.upgrades:
		var changes: Variant = generator.upgrades[id]
		if changes is Dictionary and "dash_speed" in changes:
			if body.use_input and not body.dash_action:
				warnings.append(
					'The upgrade "%s" is a dash, but the player has no Dash Action.' % id
				)
	return warnings


## Returns a warning for each upgrade in [param layout] that [param generator] cannot apply.
static func of_upgrades(layout: DungeonLayout, generator: DungeonGenerator) -> PackedStringArray:
	var warnings := PackedStringArray()
	for item: Dictionary in layout.items:
		if (
			item["kind"] == "upgrade"
			and (generator == null or item["id"] not in generator.upgrades)
		):
			warnings.append('The upgrade "%s" does nothing, as no generator has it.' % item["id"])
	return warnings


static func _values_of(profile: MovementProfile) -> Array:
	return ClassDB.class_get_property_list(&"MovementProfile", true).map(
		func(property: Dictionary) -> Variant: return profile.get(property["name"])
	)
