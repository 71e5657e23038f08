@tool
@icon("../icons/LevelView.svg")
class_name LevelView
extends TileMapLayer
## Shows a generated level, spawns your scenes in it, and tells what the player touches.
##
## Give it a [member generator] and a [member player], and it works. With no
## [member TileMapLayer.tile_set] it uses built-in tiles. Nothing that it makes is saved with the
## scene, and the editor shows a preview. Its positions are global.

## A level has been painted and peopled, and [member player] is at its start.
signal built(layout: LevelLayout)
## No level could be shown; the last one stays. With nothing connected, it is logged as an error.
signal failed(reason: String)
## One of your scenes has been added. [param data] is what its [code]setup[/code] method was given.
signal spawned(node: Node, data: Dictionary)
## A watched body has begun to touch the exit's cell.
@warning_ignore("unused_signal")
signal exit_reached(body: Node2D)
## A watched body has begun to touch a cell of spikes.
@warning_ignore("unused_signal")
signal spikes_touched(body: Node2D)
## A watched body has begun to touch a deadly trap.
@warning_ignore("unused_signal")
signal trap_touched(body: Node2D)
## A watched body has fallen below the level.
@warning_ignore("unused_signal")
signal fell_out(body: Node2D)

# Private, so that they stay out of the help and of scripts that extend this one.
# gdlint: disable=load-constant-name
const _Tiles := preload("level_tiles.gd")
const _Watch := preload("level_watch.gd")
const _Machines := preload("level_machines.gd")
const _Orders := preload("level_orders.gd")
const _Spawner := preload("level_spawner.gd")
const _Warnings := preload("level_warnings.gd")

## Makes the levels.
@export var generator: LevelGenerator
## The same seed and settings give the same level.
@export var level_seed := 0
## Whether to generate once the whole scene is ready, unless a script has asked for a level by then.
@export var generate_on_ready := true
## The body to put at the start of each level, and to [method watch].
@export var player: Node2D:
	set(body):
		if is_instance_valid(player):
			unwatch(player)
		player = body
		if body:
			watch(body)
## Whether to build and run a theme's moving platforms, traps and crumbling floors. Without them
## its levels may be impossible, so turn this off only to build your own.
@export var build_machines := true

@export_group("Scenes")
## Spawned with its origin at each enemy's feet. Any spawned scene with a method
## [code]setup(data: Dictionary)[/code] has it called before it enters the tree.
@export var enemy_scene: PackedScene
## A scene for each enemy level, from 1. [member enemy_scene] stands in for any that is missing.
@export var enemy_scenes_by_level: Array[PackedScene] = []
## Spawned at the centre of each pickup's cell.
@export var pickup_scene: PackedScene
## Spawned with its origin on the floor of the exit's cell.
@export var exit_scene: PackedScene

@export_group("Tiles")
## The source of the tiles below, in your TileSet; −1 for its first.
@export_range(-1, 100, 1, "or_greater") var source_id := -1
## The atlas coordinates of solid ground, which needs collision over its whole square.
@export var solid_tile := Vector2i(0, 0)
## The name of a terrain to paint instead of [member solid_tile].
@export var solid_terrain := ""
## The atlas coordinates of a platform, which needs one-way collision along its top.
@export var platform_tile := Vector2i(-1, -1)
## The name of a terrain to paint instead of [member platform_tile].
@export var platform_terrain := ""
## The atlas coordinates of spikes, which should have no collision.
@export var spikes_tile := Vector2i(-1, -1)
## The atlas coordinates of the exit; (−1, −1) for none.
@export var exit_tile := Vector2i(-1, -1)
## Whether solid ground goes on for a cell past the level's edges, so that a terrain draws no faces
## there. The level then begins at the layer's cell (1, 1); this class's methods allow for that.
@export var extend_edges := false

## The level that is shown, or [code]null[/code].
var layout: LevelLayout
## If not empty, it replaces the choice of tiles above. See [method LevelLayout.paint].
var tiles := {}
## The profile's ticks that have ended since the level was built: the clock of its machines and of
## its route. It follows game time, whatever the time scale and the physics rate.
var tick: int:
	get:
		return floori(_watch.time) if _watch else 0

var _built_in: TileSet
var _watch: _Watch
var _spawner := _Spawner.new(self)
var _orders := _Orders.new(self)
## The settings that the shown level was built with.
var _has_edges := false
var _has_machines := false
## Why the editor's preview has no level.
@warning_ignore("unused_private_class_variable")
var _refusal := ""


# Not `_ready`, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		var folder := (_Tiles as Script).resource_path.get_base_dir()
		var preview: GDScript = load(folder.path_join("../editor/level/scene_preview.gd"))
		add_child(preview.new(), false, INTERNAL_MODE_FRONT)
	elif what == NOTIFICATION_READY:
		_orders.begin.call_deferred()
	elif what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		# Now, since no child can be added while a child is getting ready.
		_watcher()
		_orders.resume.call_deferred()


func _validate_property(property: Dictionary) -> void:
	var key: String = property["name"]
	if key.ends_with("_terrain"):
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(_Tiles.terrains_of(tile_set).keys())
	elif (key == "tile_map_data" and layout) or (key == "tile_set" and _is_built_in()):
		property["usage"] &= ~PROPERTY_USAGE_STORAGE


func _get_configuration_warnings() -> PackedStringArray:
	return _Warnings.of(self)


## Generates and shows the level of [member level_seed]. Returns whether it did.
func generate() -> bool:
	_orders.cancel()
	if generator == null:
		return _fail("There is no generator.")
	var level := generator.generate(level_seed)
	return show_layout(level) if level else _fail(generator.error)


## As [method generate], on another thread; [signal built] or [signal failed] follows, unless
## another level is asked for meanwhile. Outside the tree, the level waits until it enters.
func generate_async() -> void:
	_orders.cancel()
	if generator == null:
		_fail.call_deferred("There is no generator.")
		return
	_orders.follow(generator.generate_async(level_seed))


## Replaces the level with this one, generated or from text. Returns whether it did. In the editor
## it refuses, so that your scene is never changed.
func show_layout(level: LevelLayout) -> bool:
	_orders.cancel()
	var fault := _fault_with(level)
	if fault:
		return _fail(fault)
	var side := _movement().tile_size
	if tile_set == null or (_is_built_in() and tile_set.tile_size.x != side):
		_built_in = _Tiles.make(clampi(side, 1, 1024))
		tile_set = _built_in
	if not (_Tiles.bordered(level) if extend_edges else level).paint(self, _brushes()):
		return _fail("The tiles could not be painted.")
	if _Warnings.of_size(self):
		push_warning("%s: %s" % [name, _Warnings.of_size(self)])
	_spawner.clear()
	layout = level
	_has_edges = extend_edges
	_has_machines = build_machines
	_watcher().restart()
	if _is_busy():
		_orders.postpone(_populate)
	else:
		_populate()
	return true


## Removes the level and all that was spawned, and drops any level that is being generated.
func clear_level() -> void:
	_orders.cancel()
	_spawner.clear()
	clear()
	layout = null


## Where the player's feet start.
func start_position() -> Vector2:
	return feet_position(layout.start if layout else Vector2i.ZERO)


## The floor of the exit's cell.
func exit_position() -> Vector2:
	return feet_position(layout.exit if layout else Vector2i.ZERO)


## The bottom centre of one of the layout's cells.
func feet_position(cell: Vector2i) -> Vector2:
	return get_cell_transform() * (Vector2(cell) + Vector2(0.5, 1.0))


## The layout's cell in which these feet stand.
func cell_at_feet(feet: Vector2) -> Vector2i:
	return Vector2i((get_cell_transform().affine_inverse() * feet - Vector2(0, 0.01)).floor())


## From the layout's cells, and fractions of them, to global positions.
func get_cell_transform() -> Transform2D:
	return global_transform * _cell_to_local()


## The level's rectangle; empty if there is no level.
func bounds() -> Rect2:
	return get_cell_transform() * Rect2(0, 0, layout.width, layout.height) if layout else Rect2()


## Sets a camera's limits to [method bounds].
func limit_camera(camera: Camera2D) -> void:
	if not _is_given(camera, "limit_camera"):
		return
	var area := Rect2i(bounds())
	camera.limit_left = area.position.x
	camera.limit_top = area.position.y
	camera.limit_right = area.end.x
	camera.limit_bottom = area.end.y
	camera.reset_smoothing()


## Stands a body at the start, at rest, wherever in its collision shapes its origin is.
func put_at_start(body: Node2D) -> void:
	if not _is_given(body, "put_at_start"):
		return
	var at := start_position() - _watcher().offset_of_feet(body)
	var mover := ProfileMover._of(body)
	if body is ProfileBody2D:
		(body as ProfileBody2D).teleport(at)
		_watch.guide(body)
	elif mover:
		mover.teleport(at)
	else:
		body.global_position = at
		body.set("velocity", Vector2.ZERO)
		if body is RigidBody2D:
			body.set("linear_velocity", Vector2.ZERO)
			body.set("angular_velocity", 0.0)
		body.reset_physics_interpolation()


## From now on, tells what this body's collision shapes touch, and lets it crumble floors.
func watch(body: Node2D) -> void:
	if _is_given(body, "watch") and not Engine.is_editor_hint():
		_watcher().bodies.get_or_add(body.get_instance_id(), &"")


## Undoes [method watch].
func unwatch(body: Node2D) -> void:
	if _is_given(body, "unwatch") and _watch:
		_watch.forget(body)


func _cell_to_local() -> Transform2D:
	var size := Vector2(tile_set.tile_size if tile_set else Vector2i.ONE * _movement().tile_size)
	var border := int(_has_edges if layout else extend_edges)
	return Transform2D(0.0, size, 0.0, size * border)


func _watcher() -> _Watch:
	if _watch == null:
		_watch = _Watch.new(self)
		_watch.touched.connect(emit_signal)
		add_child(_watch, false, INTERNAL_MODE_FRONT)
	return _watch


# While the nodes below it get ready, it can take no child.
func _is_busy() -> bool:
	var is_ready := func(node: Node) -> bool: return node.is_node_ready()
	return not is_node_ready() and find_children("*", "", true, false).any(is_ready)


func _populate() -> void:
	if _has_machines and (layout.movers or layout.traps or layout.crumbles):
		_spawner.add(_Machines.new(self, _watcher(), _brushes().get("=")), INTERNAL_MODE_FRONT)
	if is_instance_valid(player):
		put_at_start(player)
	if _spawner.spawn_all():
		built.emit(layout)


func _is_given(node: Node, method: String) -> bool:
	if node == null:
		push_error("LevelView.%s: the node is null" % method)
	return node != null


func _fail(reason: String) -> bool:
	if not failed.has_connections():
		push_error("%s: %s" % [name, reason])
	failed.emit(reason)
	return false


func _fault_with(level: LevelLayout) -> String:
	if Engine.is_editor_hint():
		return "A level is not built in the editor; use LevelLayout.paint on a plain layer."
	if level == null or level.width == 0:
		return "The layout is null or empty."
	if not is_inside_tree():
		return "Add it to the tree before it builds a level."
	return _Tiles.fault_in(tile_set, _brushes()) if tile_set else ""


func _is_built_in() -> bool:
	return tile_set != null and tile_set == _built_in


func _brushes() -> Dictionary:
	if tile_set == null or _is_built_in():
		var brushes := _Tiles.BUILT_IN.duplicate()
		if exit_scene:
			brushes.erase("E")
		return brushes
	return tiles if tiles else _Tiles.chosen_in(self)


func _movement() -> MovementProfile:
	if generator:
		return generator.movement if generator.movement else MovementProfile.new()
	var his: Variant = player.get("profile") if is_instance_valid(player) else null
	return his if his is MovementProfile else MovementProfile.new()
