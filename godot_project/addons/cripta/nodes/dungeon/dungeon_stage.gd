@tool
extends RefCounted
## What the parts of a DungeonView share while it shows one dungeon.
##
## The user's code runs whenever a scene is spawned or a signal is emitted, and it may replace the
## dungeon. The stage is then over, and changes nothing more.

const AreaPainter := preload("area_painter.gd")
const RoomIndex := preload("room_index.gd")
const SceneSpawner := preload("../level/scene_spawner.gd")

## The DungeonView. It has the type of its base, because that script loads this one.
var view: TileMapLayer
var state: DungeonState
var layout: DungeonLayout
var index: RoomIndex
var painter: AreaPainter
var is_over := false


func _init(dungeon_view: TileMapLayer, dungeon_state: DungeonState) -> void:
	view = dungeon_view
	state = dungeon_state
	layout = state.layout
	index = RoomIndex.new(layout)
	painter = AreaPainter.new(layout, view._brushes())


## Returns the data for the scene of one thing. [param entry] must have a cell.
func describe(kind: String, number: int, entry: Dictionary) -> Dictionary:
	return SceneSpawner.describe(kind, number, entry, view.get_cell_transform())


## Adds the scene for [param data], if there is one. [param prepare] is called with the node first.
func spawn(data: Dictionary, prepare := Callable()) -> void:
	if not is_over:
		view._spawner.spawn(view._scene_for(data), data, view.spawned, prepare)


## Adds a layer that has the view's tiles and material.
func add_layer(collides: bool) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = view.tile_set
	layer.use_parent_material = true
	layer.self_modulate = view.self_modulate
	layer.light_mask = view.light_mask
	layer.visibility_layer = view.visibility_layer
	layer.collision_enabled = collides and view.collision_enabled
	layer.use_kinematic_bodies = view.use_kinematic_bodies
	# An engine that was built without navigation has no such property.
	layer.set(&"navigation_enabled", false)
	view._spawner.add(layer, Node.INTERNAL_MODE_FRONT)
	return layer


## Emits one of the view's signals.
func emit(event: StringName, arguments: Array) -> void:
	if not is_over:
		view.callv(&"emit_signal", [event] + arguments)
