@tool
@icon("../icons/LevelView.svg")
class_name LevelView
extends TileMapLayer
## Shows a generated platformer level, adds your scenes to it, and reports what the player touches.
##
## Give it a [member generator] and a [member player] in the inspector, and connect its signals:
## [codeblock]
## func _ready():
##     $LevelView.spikes_touched.connect($LevelView.put_at_start)
##     $LevelView.fell_out.connect($LevelView.put_at_start)
##     $LevelView.exit_reached.connect(_on_exit_reached)
##
## func _on_exit_reached(_body):
##     $LevelView.level_seed += 1
##     $LevelView.generate_async()
## [/codeblock]
## If it has no [member TileMapLayer.tile_set], it uses built-in tiles. The editor shows a preview
## of the level, but nothing that this node generates is saved with your scene. All positions in its
## methods are global.

## Emitted when a level is ready: the tiles are painted, your scenes are added, and [member player]
## is at the start.
signal built(layout: LevelLayout)
## Emitted when a level could not be shown. The previous level stays. If nothing is connected to
## this signal, [param reason] is logged as an error.
signal failed(reason: String)
## Emitted when one of your scenes has been added. [param data] is the dictionary that was passed
## to its [code]setup[/code] method.
signal spawned(node: Node, data: Dictionary)
## Emitted when a watched body starts to touch the exit's cell. See [method watch].
@warning_ignore("unused_signal")
signal exit_reached(body: Node2D)
## Emitted when a watched body starts to touch a cell of spikes.
@warning_ignore("unused_signal")
signal spikes_touched(body: Node2D)
## Emitted when a watched body starts to touch a trap while the trap is deadly.
@warning_ignore("unused_signal")
signal trap_touched(body: Node2D)
## Emitted when a watched body has fallen below the level.
@warning_ignore("unused_signal")
signal fell_out(body: Node2D)

# These are private, so that they do not appear in the help or clash with a subclass's names.
# gdlint: disable=load-constant-name
const _BodyPlacer := preload("level/body_placer.gd")
const _BodyWatcher := preload("level/body_watcher.gd")
const _BuiltInTiles := preload("level/built_in_tiles.gd")
const _LevelClock := preload("level/level_clock.gd")
const _LevelGrid := preload("level/level_grid.gd")
const _LevelRequests := preload("level/level_requests.gd")
const _MachineRunner := preload("level/machine_runner.gd")
const _ScenePreview := preload("level_preview/scene_preview.gd")
const _SceneSpawner := preload("level/scene_spawner.gd")
const _TileBrushes := preload("level/tile_brushes.gd")
const _TilePainter := preload("level/tile_painter.gd")
const _ViewWarnings := preload("level/view_warnings.gd")

## The generator that makes the levels.
@export var generator: LevelGenerator
## The seed of the next level. The same seed and settings always give the same level.
@export var level_seed := 0
## If [code]true[/code], a level is generated when the whole scene is ready, unless a script has
## already asked for one.
@export var generate_on_ready := true
## The body that is put at the start of each level. It is also watched: see [method watch].
@export var player: Node2D:
	set(body):
		if is_instance_valid(player):
			unwatch(player)
		player = body
		if body:
			watch(body)
## If [code]true[/code], the level's moving platforms, traps and crumbling floors are built and run.
## A level may be impossible without them, so turn this off only if you run your own
## [LevelMachines].
@export var build_machines := true

@export_group("Scenes")
## The scene for each enemy. Its origin is put on the floor. If the root of any spawned scene has a
## method [code]setup(data: Dictionary)[/code], that is called before the scene enters the tree.
@export var enemy_scene: PackedScene
## A scene for each enemy level, starting with level 1. Other levels use [member enemy_scene].
@export var enemy_scenes_by_level: Array[PackedScene] = []
## The scene for each pickup. Its origin is put at the centre of the pickup's cell.
@export var pickup_scene: PackedScene
## The scene for the exit. Its origin is put on the floor of the exit's cell.
@export var exit_scene: PackedScene
## A scene whose root is a [LevelMachines] with your own art for moving platforms, traps and
## crumbling floors. If this is empty, they use the platform tile and orange rectangles.
@export var machines_scene: PackedScene

@export_group("Tiles")
## The id of the source in your TileSet that has the tiles below. With −1, the first source is used.
@export_range(-1, 100, 1, "or_greater") var source_id := -1
## The atlas coordinates of the tile for solid ground. Its collision must cover the whole tile.
@export var solid_tile := Vector2i(0, 0)
## The name of a terrain to paint instead of [member solid_tile].
@export var solid_terrain := ""
## The atlas coordinates of the tile for platforms. It needs one-way collision along its top edge.
@export var platform_tile := Vector2i(-1, -1)
## The name of a terrain to paint instead of [member platform_tile].
@export var platform_terrain := ""
## The atlas coordinates of the tile for spikes. It should have no collision.
@export var spikes_tile := Vector2i(-1, -1)
## The atlas coordinates of the tile for ladders. It needs the bool custom data [code]ladder[/code],
## and no collision. Only a level that has ladders needs it.
@export var ladder_tile := Vector2i(-1, -1)
## The atlas coordinates of the tile for a slope that rises to the right. Its collision must be the
## triangle below the diagonal. Only a level that has slopes needs it.
@export var slope_up_tile := Vector2i(-1, -1)
## The same for a slope that falls to the right. If you set only one of the two slope tiles, it is
## mirrored for the other.
@export var slope_down_tile := Vector2i(-1, -1)
## The atlas coordinates of the tile for the exit. With (−1, −1), no tile is painted there.
@export var exit_tile := Vector2i(-1, -1)
## If [code]true[/code], solid ground continues for one cell beyond the level's edges, so that a
## terrain draws no border there. The level then starts at the layer's cell (1, 1). The methods of
## this class take that into account.
@export var extend_edges := false

## The level that is shown, or [code]null[/code].
var layout: LevelLayout:
	get:
		return _grid.layout
	set(level):
		_grid.layout = level
## The tile for each symbol, as [method LevelLayout.paint] takes it. If this is not empty, it is
## used instead of the properties in the Tiles group.
var tiles := {}
## The number of ticks since the level was built. A tick is one step of the [MovementProfile]. The
## machines and the level's route use this clock. It counts game time, at any time scale and physics
## rate. Read-only.
var tick: int:
	get:
		return floori(_watcher.clock.time) if _watcher else 0

var _grid := _LevelGrid.new(self)
var _painter := _TilePainter.new(self)
var _spawner := _SceneSpawner.new(self)
var _requests := _LevelRequests.new(self)
var _watcher: _BodyWatcher
## This exists only in the editor.
var _preview: _ScenePreview


# These are not `_ready` and `_enter_tree`, because a subclass would replace those methods.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and Engine.is_editor_hint():
		_preview = _ScenePreview.new(_preview_settings)
		add_child(_preview, false, INTERNAL_MODE_FRONT)
	elif what == NOTIFICATION_READY:
		_generate_first_level.call_deferred()
	elif what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		# The watcher is added now, because no child can be added while a child is getting ready.
		_get_watcher()
		_requests.resume.call_deferred()


func _validate_property(property: Dictionary) -> void:
	var key: String = property["name"]
	if key.ends_with("_terrain"):
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(_TileBrushes.terrains_of(tile_set).keys())
	elif key == "tile_map_data" and layout:
		property["usage"] &= ~PROPERTY_USAGE_STORAGE
	elif key == "tile_set" and _painter.has_built_in_tiles():
		property["usage"] &= ~PROPERTY_USAGE_STORAGE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if generator == null and generate_on_ready:
		warnings.append("Give it a LevelGenerator, or turn off Generate On Ready.")
	if _preview and _preview.error:
		warnings.append("The generator makes no level: " + _preview.error)
	if _painter.has_user_tiles() and (generator or layout):
		warnings += _TileBrushes.warnings_for(tile_set, _brushes())
	if generator:
		warnings += _ViewWarnings.of_tile_size(self, _movement())
	warnings += _ViewWarnings.of_layer(self, layout != null)
	if generator and is_instance_valid(player) and player is ProfileBody2D:
		warnings += _ViewWarnings.of_player((player as ProfileBody2D).profile, _movement())
	return warnings


## Generates the level of [member level_seed] and shows it. Returns [code]true[/code] on success.
func generate() -> bool:
	_requests.cancel()
	if generator == null:
		return _fail("There is no generator.")
	var level := generator.generate(level_seed)
	return show_layout(level) if level else _fail(generator.error)


## Like [method generate], but works in the background. [signal built] or [signal failed] is emitted
## later, unless you ask for another level first. If this node is outside the tree, the level is
## shown when it enters.
func generate_async() -> void:
	_requests.cancel()
	if generator == null:
		_fail.call_deferred("There is no generator.")
		return
	_requests.wait_for(generator.generate_async(level_seed), show_layout, _fail)


## Replaces the current level with [param level], which may be generated or made from text. Returns
## [code]true[/code] on success. In the editor it always fails, so that your scene is never changed.
func show_layout(level: LevelLayout) -> bool:
	_requests.cancel()
	var problem := _problem_with(level)
	if problem:
		return _fail(problem)
	_painter.ensure_tile_set(_movement().tile_size)
	if not _painter.paint(level, _brushes(), extend_edges):
		return _fail("The tiles could not be painted.")
	if generator:
		for warning: String in _ViewWarnings.of_tile_size(self, _movement()):
			push_warning("%s: %s" % [name, warning])
	_spawner.clear()
	_grid.layout = level
	_grid.first_cell = Vector2i.ONE * int(extend_edges)
	_grid.has_machines = build_machines
	_get_watcher().restart()
	if _requests.can_add_children():
		_populate()
	else:
		_requests.run_later(_populate)
	return true


## Removes the level and all spawned scenes, and cancels any level that is being generated.
func clear_level() -> void:
	_requests.cancel()
	_spawner.clear()
	clear()
	layout = null


## Returns the position of the player's feet at the start of the level.
func start_position() -> Vector2:
	return feet_position(layout.start if layout else Vector2i.ZERO)


## Returns the bottom centre of the exit's cell.
func exit_position() -> Vector2:
	return feet_position(layout.exit if layout else Vector2i.ZERO)


## Returns the bottom centre of one of the layout's cells.
func feet_position(cell: Vector2i) -> Vector2:
	return get_cell_transform() * (Vector2(cell) + Vector2(0.5, 1.0))


## Returns the layout's cell that a body stands in when its feet are at [param feet].
func cell_at_feet(feet: Vector2) -> Vector2i:
	return Vector2i((get_cell_transform().affine_inverse() * feet - Vector2(0, 0.01)).floor())


## Returns the transform from the layout's cell coordinates to global positions.
func get_cell_transform() -> Transform2D:
	var size := tile_set.tile_size if tile_set else Vector2i.ONE * _movement().tile_size
	var first_cell := _grid.first_cell if layout else Vector2i.ONE * int(extend_edges)
	return global_transform * _LevelGrid.cell_transform(size, first_cell)


## Returns the rectangle that the level covers. It is empty if there is no level.
func bounds() -> Rect2:
	return get_cell_transform() * Rect2(0, 0, layout.width, layout.height) if layout else Rect2()


## Sets the limits of [param camera] to [method bounds].
func limit_camera(camera: Camera2D) -> void:
	if not _check_not_null(camera, "limit_camera"):
		return
	var area := Rect2i(bounds())
	camera.limit_left = area.position.x
	camera.limit_top = area.position.y
	camera.limit_right = area.end.x
	camera.limit_bottom = area.end.y
	camera.reset_smoothing()


## Puts [param body] on the floor at the start of the level, and stops it. The body's origin may be
## anywhere within its collision shapes.
func put_at_start(body: Node2D) -> void:
	if not _check_not_null(body, "put_at_start"):
		return
	var origin := _BodyPlacer.origin_for(body, start_position(), self)
	if body is ProfileBody2D:
		(body as ProfileBody2D).teleport(origin)
		_get_watcher().align_with_level(body)
	else:
		_BodyPlacer.teleport(body, origin)


## Starts to watch [param body]. From now on, this node emits its signals when the body's collision
## shapes touch something, and floors crumble under the body. Use it for a second player.
func watch(body: Node2D) -> void:
	if _check_not_null(body, "watch") and not Engine.is_editor_hint():
		_get_watcher().add(body)


## Stops watching [param body].
func unwatch(body: Node2D) -> void:
	if _check_not_null(body, "unwatch") and _watcher:
		_watcher.remove(body)


func _generate_first_level() -> void:
	if generate_on_ready and generator and not _requests.was_asked:
		_requests.run_in_tree(generate)


## Adds the machines, the player and the user's scenes to the level that has just been painted.
func _populate() -> void:
	if _grid.has_machines and (layout.movers or layout.traps or layout.crumbles):
		var runner := _MachineRunner.new(_grid, _watcher, machines_scene, _brushes().get("="))
		_spawner.add(runner, INTERNAL_MODE_FRONT)
	if is_instance_valid(player):
		put_at_start(player)
	if _spawner.spawn_all(layout, get_cell_transform(), _scene_for, spawned):
		built.emit(layout)


func _scene_for(data: Dictionary) -> PackedScene:
	var level: int = data.get("level", 0)
	if level >= 1 and level <= enemy_scenes_by_level.size() and enemy_scenes_by_level[level - 1]:
		return enemy_scenes_by_level[level - 1]
	return {"enemy": enemy_scene, "pickup": pickup_scene, "exit": exit_scene}[data["kind"]]


## Returns the tile or the terrain for each symbol, as [method LevelLayout.paint] takes them.
func _brushes() -> Dictionary:
	if not _painter.has_user_tiles():
		return _BuiltInTiles.brushes(exit_scene == null)
	if tiles:
		return tiles
	var atlas := {"#": solid_tile, "=": platform_tile, "^": spikes_tile, "E": exit_tile}
	atlas.merge({"H": ladder_tile, "/": slope_up_tile, "\\": slope_down_tile})
	var terrains := {"#": solid_terrain, "=": platform_terrain}
	return _TileBrushes.choose(tile_set, source_id, atlas, terrains)


## Returns the generator's profile, or else the player's, or else the default one.
func _movement() -> MovementProfile:
	if generator:
		return generator.movement if generator.movement else MovementProfile.new()
	var profile: Variant = player.get("profile") if is_instance_valid(player) else null
	return profile if profile is MovementProfile else MovementProfile.new()


func _get_watcher() -> _BodyWatcher:
	if _watcher == null:
		_watcher = _BodyWatcher.new(_grid, _LevelClock.new(_profile_for_clock))
		_watcher.touched.connect(emit_signal)
		add_child(_watcher, false, INTERNAL_MODE_FRONT)
	return _watcher


func _profile_for_clock() -> MovementProfile:
	return _movement() if generator else _watcher.find_profile()


func _preview_settings() -> Dictionary:
	return {
		generator = generator,
		level_seed = level_seed,
		tile_set = tile_set,
		brushes = _brushes(),
		extend_edges = extend_edges,
		warnings = _get_configuration_warnings(),
	}


func _problem_with(level: LevelLayout) -> String:
	if Engine.is_editor_hint():
		return "A level is not built in the editor; use LevelLayout.paint on a plain layer."
	if level == null or level.width == 0:
		return "The layout is null or empty."
	if not is_inside_tree():
		return "Add it to the tree before it builds a level."
	var problem := _TileBrushes.problem_in(tile_set, _brushes()) if tile_set else ""
	problem = problem if problem else _TileBrushes.missing_for(level, _brushes())
	return problem if problem else _MachineRunner.problem_in(machines_scene)


func _check_not_null(node: Node, method: String) -> bool:
	if node == null:
		push_error("LevelView.%s: the node is null" % method)
	return node != null


func _fail(reason: String) -> bool:
	if not failed.has_connections():
		push_error("%s: %s" % [name, reason])
	failed.emit(reason)
	return false
