extends Node2D
## Holds the [LevelMachines] of a LevelView, and advances them by the view's clock in each frame.
## Machines are a level's moving platforms, crumbling floors and timed traps.

const BodyWatcher := preload("body_watcher.gd")
const LevelGrid := preload("level_grid.gd")

var _machines: LevelMachines
var _watcher: BodyWatcher


## [param scene] is the user's scene of a [LevelMachines], or null for the plain one. [param tile]
## draws the platforms and floors that have no scene of their own. See [member
## LevelMachines.platform_tile].
func _init(grid: LevelGrid, watcher: BodyWatcher, scene: PackedScene, tile: Variant) -> void:
	_watcher = watcher
	use_parent_material = true
	# The machines must move before the bodies do.
	process_physics_priority = -1
	position = grid.cell_to_local().origin
	_machines = scene.instantiate() if scene else LevelMachines.new()
	if scene == null:
		_machines.use_parent_material = true
	_machines.platform_tile = tile
	_machines.build(grid.layout, grid.layer, grid.first_cell)
	add_child(_machines)


func _physics_process(delta: float) -> void:
	# The machines need the bodies, because a body makes a floor crumble and keeps near machines
	# awake. The watcher advances the clock later in this frame, so the new time is calculated here.
	_machines.advance_to(_watcher.clock.time_after(delta), _watcher.bodies_in_tree())


## Returns why [param scene] cannot be a view's scene of machines, or "" if it can.
static func problem_in(scene: PackedScene) -> String:
	if scene == null:
		return ""
	var root := scene.instantiate()
	var is_right := root is LevelMachines
	if root:
		root.free()
	return "" if is_right else "The root of machines_scene must be a LevelMachines."
