@tool
@icon("../icons/LevelView.svg")
@abstract class_name LevelViewBase
extends TileMapLayer
## What a [LevelView] and a [DungeonView] have in common: the seed, the player, your tiles and your
## scenes.
##
## On this page, "the level" is also the dungeon of a [DungeonView]. All positions are global.

## Emitted when a level could not be shown. The previous level stays. If nothing is connected to
## this signal, [param reason] is logged as an error.
signal failed(reason: String)
## Emitted when one of your scenes has been added. [param data] is the dictionary that was passed
## to its [code]setup[/code] method.
@warning_ignore("unused_signal")
signal spawned(node: Node, data: Dictionary)
## Emitted when a watched body starts to touch the exit's cell. See [method watch].
@warning_ignore("unused_signal")
signal exit_reached(body: Node2D)
## Emitted when a watched body starts to touch a cell of spikes.
@warning_ignore("unused_signal")
signal spikes_touched(body: Node2D)
## Emitted when a watched body has fallen below the level.
@warning_ignore("unused_signal")
signal fell_out(body: Node2D)

# These are private, so that they do not appear in the help or clash with a subclass's names.
# gdlint: disable=load-constant-name
const _BodyPlacer := preload("level/body_placer.gd")
const _BodyWatcher := preload("level/body_watcher.gd")
const _BuiltInTiles := preload("level/built_in_tiles.gd")
const _CameraLimiter := preload("level/camera_limiter.gd")
const _LevelClock := preload("level/level_clock.gd")
const _LevelGrid := preload("level/level_grid.gd")
const _LevelRequests := preload("level/level_requests.gd")
const _ScenePreview := preload("level_preview/scene_preview.gd")
const _SceneSpawner := preload("level/scene_spawner.gd")
const _TileBrushes := preload("level/tile_brushes.gd")
const _TilePainter := preload("level/tile_painter.gd")
const _ViewWarnings := preload("level/view_warnings.gd")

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

## The tile for each symbol, as [method LevelLayout.paint] takes it. If this is not empty, it is
## used instead of the properties in the Tiles group.
var tiles := {}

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
		_preview = _make_preview()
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
	elif key == "tile_map_data" and _grid.layout:
		property["usage"] &= ~PROPERTY_USAGE_STORAGE
	elif key == "tile_set" and _painter.has_built_in_tiles():
		property["usage"] &= ~PROPERTY_USAGE_STORAGE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if _generator() == null and generate_on_ready:
		warnings.append("Give it a %sGenerator, or turn off Generate On Ready." % _noun())
	if _preview and _preview.error:
		warnings.append("The generator makes no %s: %s" % [_noun().to_lower(), _preview.error])
	if _painter.has_user_tiles() and (_generator() or _grid.layout):
		warnings += _TileBrushes.warnings_for(tile_set, _brushes())
	if _generator():
		warnings += _ViewWarnings.of_tile_size(self, _movement())
	warnings += _ViewWarnings.of_layer(self, _grid.layout != null)
	if _generator() and is_instance_valid(player) and player is ProfileBody2D:
		warnings += _warnings_of_player(player)
	return warnings


## Generates the level of [member level_seed] and shows it. Returns [code]true[/code] on success.
func generate() -> bool:
	_requests.cancel()
	if _generator() == null:
		return _fail("There is no generator.")
	var level: Resource = _generator().call(&"generate", level_seed)
	return _show_generated(level) if level else _fail(_generator().get(&"error"))


## Like [method generate], but works in the background. [code]built[/code] or [signal failed] is
## emitted later, unless you ask for another level first. If this node is outside the tree, the
## level is shown when it enters.
func generate_async() -> void:
	_requests.cancel()
	if _generator() == null:
		_fail.call_deferred("There is no generator.")
		return
	_requests.wait_for(_generator().call(&"generate_async", level_seed), _show_generated, _fail)


## Removes the level and all spawned scenes, and cancels any level that is being generated.
func clear_level() -> void:
	_requests.cancel()
	_spawner.clear()
	clear()
	_grid.layout = null


## Returns the position of the player's feet at the start of the level.
func start_position() -> Vector2:
	return feet_position(_grid.layout.start if _grid.layout else Vector2i.ZERO)


## Returns the bottom centre of the exit's cell.
func exit_position() -> Vector2:
	return feet_position(_grid.layout.exit if _grid.layout else Vector2i.ZERO)


## Returns the bottom centre of one of the layout's cells.
func feet_position(cell: Vector2i) -> Vector2:
	return get_cell_transform() * (Vector2(cell) + Vector2(0.5, 1.0))


## Returns the layout's cell that a body stands in when its feet are at [param feet].
func cell_at_feet(feet: Vector2) -> Vector2i:
	return Vector2i((get_cell_transform().affine_inverse() * feet - Vector2(0, 0.01)).floor())


## Returns the transform from the layout's cell coordinates to global positions.
func get_cell_transform() -> Transform2D:
	var size := tile_set.tile_size if tile_set else Vector2i.ONE * _movement().tile_size
	var first_cell := _grid.first_cell if _grid.layout else _first_cell()
	return global_transform * _LevelGrid.cell_transform(size, first_cell)


## Returns the rectangle that the level covers. It is empty if there is no level.
func bounds() -> Rect2:
	var level := _grid.layout
	return get_cell_transform() * Rect2(0, 0, level.width, level.height) if level else Rect2()


## Puts [param body] on the floor at the start of the level, and stops it. The body's origin may be
## anywhere within its collision shapes.
func put_at_start(body: Node2D) -> void:
	if _check_not_null(body, "put_at_start"):
		_put(body, start_position())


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
	if generate_on_ready and _generator() and not _requests.was_asked:
		_requests.run_in_tree(generate)


func _put(body: Node2D, feet: Vector2) -> void:
	var origin := _BodyPlacer.origin_for(body, feet, self)
	if body is ProfileBody2D:
		(body as ProfileBody2D).teleport(origin)
		_get_watcher().align_with_level(body)
	else:
		_BodyPlacer.teleport(body, origin)


func _scene_for(data: Dictionary) -> PackedScene:
	var level: int = data.get("level", 0)
	if level >= 1 and level <= enemy_scenes_by_level.size() and enemy_scenes_by_level[level - 1]:
		return enemy_scenes_by_level[level - 1]
	return {"enemy": enemy_scene, "pickup": pickup_scene, "exit": exit_scene}.get(data["kind"])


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
	var profile: Variant = player.get("profile") if is_instance_valid(player) else null
	if _generator():
		profile = _generator().get(&"movement")
	return profile if profile is MovementProfile else MovementProfile.new()


func _get_watcher() -> _BodyWatcher:
	if _watcher == null:
		_watcher = _BodyWatcher.new(_grid, _LevelClock.new(_profile_for_clock))
		_watcher.touched.connect(_on_touched)
		add_child(_watcher, false, INTERNAL_MODE_FRONT)
	return _watcher


func _on_touched(event: StringName, body: Node2D) -> void:
	emit_signal(event, body)


func _profile_for_clock() -> MovementProfile:
	return _movement() if _generator() else _watcher.find_profile()


func _preview_settings() -> Dictionary:
	return {
		generator = _generator(),
		level_seed = level_seed,
		tile_set = tile_set,
		brushes = _brushes(),
		extend_edges = _first_cell() != Vector2i.ZERO,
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
	return problem if problem else _TileBrushes.missing_for(level, _brushes())


func _warnings_of_player(body: ProfileBody2D) -> PackedStringArray:
	return _ViewWarnings.of_player(body.profile, _movement())


func _warn_of_tile_size() -> void:
	if _generator():
		for warning: String in _ViewWarnings.of_tile_size(self, _movement()):
			push_warning("%s: %s" % [name, warning])


func _check_not_null(node: Node, method: String) -> bool:
	if node == null:
		push_error("%sView.%s: the node is null" % [_noun(), method])
	return node != null


func _fail(reason: String) -> bool:
	if not failed.has_connections():
		push_error("%s: %s" % [name, reason])
	failed.emit(reason)
	return false


## Returns what the subclass shows, for messages.
func _noun() -> String:
	return "Level"


## Returns the cell of this layer at which the next level will begin.
func _first_cell() -> Vector2i:
	return Vector2i.ZERO


@abstract func _generator() -> Resource

@abstract func _show_generated(level: Resource) -> bool

@abstract func _make_preview() -> _ScenePreview
