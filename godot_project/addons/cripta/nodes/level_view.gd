@tool
@icon("../icons/LevelView.svg")
class_name LevelView
extends LevelViewBase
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
## methods are global. [LevelViewBase] has the seed, the player, the tiles and most of the signals.

## Emitted when a level is ready: the tiles are painted, your scenes are added, and [member player]
## is at the start.
signal built(layout: LevelLayout)
## Emitted when a watched body starts to touch a trap while the trap is deadly.
@warning_ignore("unused_signal")
signal trap_touched(body: Node2D)

# These are private, so that they do not appear in the help or clash with a subclass's names.
# gdlint: disable=load-constant-name
const _MachineRunner := preload("level/machine_runner.gd")

## The generator that makes the levels.
@export var generator: LevelGenerator
## If [code]true[/code], the level's moving platforms, traps and crumbling floors are built and run.
## A level may be impossible without them, so turn this off only if you run your own
## [LevelMachines].
@export var build_machines := true
## A scene whose root is a [LevelMachines] with your own art for moving platforms, traps and
## crumbling floors. If this is empty, they use the platform tile and orange rectangles.
@export var machines_scene: PackedScene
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
## The number of ticks since the level was built. A tick is one step of the [MovementProfile]. The
## machines and the level's route use this clock. It counts game time, at any time scale and physics
## rate. Read-only.
var tick: int:
	get:
		return floori(_watcher.clock.time) if _watcher else 0


## Replaces the current level with [param level], which may be generated or made from text. Returns
## [code]true[/code] on success. In the editor it always fails, so that your scene is never changed.
func show_layout(level: LevelLayout) -> bool:
	_requests.cancel()
	var problem := _problem_with(level)
	problem = problem if problem else _MachineRunner.problem_in(machines_scene)
	if problem:
		return _fail(problem)
	_painter.ensure_tile_set(_movement().tile_size)
	if not _painter.paint(level, _brushes(), extend_edges):
		return _fail("The tiles could not be painted.")
	_warn_of_tile_size()
	_spawner.clear()
	_grid.layout = level
	_grid.first_cell = _first_cell()
	_grid.has_machines = build_machines
	_get_watcher().restart()
	_requests.run_when_able(_populate)
	return true


## Sets the limits of [param camera] to [method bounds].
func limit_camera(camera: Camera2D) -> void:
	if not _check_not_null(camera, "limit_camera"):
		return
	_CameraLimiter.set_limits(camera, bounds())
	camera.reset_smoothing()


## Adds the machines, the player and the user's scenes to the level that has just been painted.
func _populate() -> void:
	if _grid.has_machines and (layout.movers or layout.traps or layout.crumbles):
		var runner := _MachineRunner.new(_grid, _watcher, machines_scene, _brushes().get("="))
		_spawner.add(runner, INTERNAL_MODE_FRONT)
	if is_instance_valid(player):
		put_at_start(player)
	if _spawner.spawn_all(layout, get_cell_transform(), _scene_for, spawned):
		built.emit(layout)


func _generator() -> Resource:
	return generator


func _show_generated(level: Resource) -> bool:
	return show_layout(level)


func _first_cell() -> Vector2i:
	return Vector2i.ONE * int(extend_edges)


func _make_preview() -> _ScenePreview:
	return _ScenePreview.new(_preview_settings)
