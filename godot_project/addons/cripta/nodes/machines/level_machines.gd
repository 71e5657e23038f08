@icon("../../icons/LevelMachines.svg")
class_name LevelMachines
extends Node2D
## Builds and runs a level's machines: its moving platforms, traps and crumbling floors.
##
## A [LevelView] does this for you. Use this node yourself if you paint the level yourself, or if
## your game has its own clock:
## [codeblock]
## func _ready():
##     layout.paint($Tiles, tiles)
##     $LevelMachines.build(layout, $Tiles)
##
## func _physics_process(_delta):
##     if not is_in_hit_stop:
##         $LevelMachines.advance([$Player])
## [/codeblock]
## Put this node at the top left corner of the level, with the same scale as the tiles. To use your
## own art and sound, set [member platform_scene], [member trap_scene] and
## [member crumbling_floor_scene].

## How a moving platform takes along the bodies that stand on it.
enum CarryMode {
	## [method CharacterBody2D.move_and_slide] carries every body, as on any moving platform in
	## Godot. Like an [AnimatableBody2D], the platform is one tick behind the clock.
	PLATFORM_VELOCITY,
	## The platform itself moves the bodies that you pass to [method advance], and no others. A body
	## that jumps off does not keep the platform's speed.
	MOVE_BODIES,
}

# These are private, so that they do not appear in the help.
# gdlint: disable=load-constant-name
const _PlainFloorArt := preload("plain_floor_art.gd")
const _PlainTrapArt := preload("plain_trap_art.gd")

## The scene for each moving platform. Its root must be a [LevelMovingPlatform]. If this is empty,
## the platform is drawn with [member platform_tile].
@export var platform_scene: PackedScene
## The scene for each trap. Its root must be a [LevelTrap]. If this is empty, the trap is drawn as
## an orange rectangle.
@export var trap_scene: PackedScene
## The scene for each crumbling floor. Its root must be a [LevelCrumblingFloor]. If this is empty,
## the floor is drawn with [member platform_tile].
@export var crumbling_floor_scene: PackedScene
## How a moving platform takes along the bodies that stand on it.
@export var carry_mode := CarryMode.PLATFORM_VELOCITY
## A body up to this far beside a platform or a floor still counts as standing on it.
@export_range(0.0, 16.0, 0.5, "or_greater", "suffix:px") var edge_margin := 0.0
## The [member CollisionShape2D.one_way_collision_margin] of platforms and floors. Set it before
## you call [method build].
@export_range(0.0, 16.0, 0.5, "or_greater", "suffix:px") var one_way_margin := 1.0
## Machines that are further than this to the left or the right of all bodies are not updated, which
## saves time in a long level. They catch up when a body comes near. With 0, no machine sleeps.
@export_range(0, 100, 1, "or_greater", "suffix:tiles") var sleep_distance := 0

## The tile for platforms and floors that have no scene, in any form that [method LevelLayout.paint]
## accepts. If this is [code]null[/code], they are drawn as rectangles.
var platform_tile: Variant
## The level that was given to [method build]. Read-only.
var layout: LevelLayout:
	get:
		return _layout
## The side of one tile, in pixels. Read-only.
var tile_size: float:
	get:
		return _tile_set.tile_size.x if _tile_set else 0
## The time since [method build], in ticks. A tick is one step of the [MovementProfile]. Read-only.
var time: float:
	get:
		return _time
## [member time], rounded down to a whole tick. Read-only.
var tick: int:
	get:
		return floori(_time)

var _layout: LevelLayout
var _tile_set: TileSet
var _time := 0.0
var _machines: Array[LevelMachine] = []
var _floors_by_cell: Dictionary[Vector2i, LevelCrumblingFloor] = {}
var _awake: Array[LevelMachine] = []
## The columns of the leftmost and the rightmost body when [member _awake] was last chosen.
var _body_columns := Vector2i.MAX
## The physics frame in which the clock last advanced, and its tick before that frame.
var _last_frame := -1
var _tick_before_frame := 0
## The time for a [LevelGeometry]. It is the same before and after this frame's [method advance].
var _finished_ticks: int:
	get:
		var is_running := (
			Engine.is_in_physics_frame() and Engine.get_physics_frames() == _last_frame
		)
		return _tick_before_frame if is_running else tick


## Adds a child for each machine in [param level], in place of any earlier ones, and sets the clock
## to 0. [param layer] is where you painted the level: it gives the tile size and the physics layer,
## and the tiles of crumbling floors are erased from it. [param first_cell] is the cell of
## [param layer] that holds the level's top left corner.
func build(level: LevelLayout, layer: TileMapLayer, first_cell := Vector2i.ZERO) -> void:
	if level == null or layer == null or layer.tile_set == null:
		push_error("LevelMachines.build: it needs a layout, and a layer that has a TileSet")
		return
	_clear()
	# A LevelGeometry finds the level's clock through this group.
	add_to_group(&"_cripta_machines")
	_layout = level
	_tile_set = layer.tile_set
	for index: int in level.movers.size():
		_add(platform_scene, LevelMovingPlatform, index)
	for index: int in level.traps.size():
		_add(trap_scene, LevelTrap, index)
	for index: int in level.crumbles.size():
		var cell: Vector2i = level.crumbles[index]["cell"]
		_floors_by_cell[cell] = _add(crumbling_floor_scene, LevelCrumblingFloor, index)
		for column: int in level.crumbles[index]["width"]:
			layer.erase_cell(first_cell + cell + Vector2i(column, 0))


## Runs the machines for one tick. Call it once in a physics frame, before your bodies move. In a
## frame with no call, the machines stand still. [param bodies] are the [Node2D]s that make floors
## crumble and keep machines awake, such as your players.
func advance(bodies: Array) -> void:
	advance_to(_time + 1.0, bodies)


## Like [method advance], but sets the clock to [param new_time], in ticks. Use it when a frame is
## not exactly one tick long, as in slow motion.
func advance_to(new_time: float, bodies: Array) -> void:
	if not is_finite(new_time) or new_time < 0.0:
		push_error("LevelMachines.advance_to: the time must be 0 or more, not %s" % new_time)
		return
	var first_tick := tick + 1
	_tick_before_frame = _finished_ticks
	_last_frame = Engine.get_physics_frames()
	_time = new_time
	_choose_awake(bodies)
	for machine: LevelMachine in _awake:
		# A handler of an earlier machine's signal may have built another level.
		if not machine.is_queued_for_deletion():
			machine._run(bodies, first_tick)


## Returns the crumbling floor whose leftmost cell is [param cell], or [code]null[/code].
func get_crumbling_floor(cell: Vector2i) -> LevelCrumblingFloor:
	return _floors_by_cell.get(cell)


func _clear() -> void:
	for machine: LevelMachine in _machines:
		remove_child(machine)
		machine.queue_free()
	_machines = []
	_awake = []
	_floors_by_cell = {}
	_body_columns = Vector2i.MAX
	_time = 0.0
	_last_frame = -1


func _add(scene: PackedScene, type: GDScript, index: int) -> LevelMachine:
	var custom := scene.instantiate() if scene else null
	if custom and not is_instance_of(custom, type):
		var names := [scene.resource_path, type.get_global_name()]
		push_error('LevelMachines: the root of the scene "%s" must be a %s' % names)
		custom.free()
		custom = null
	var machine: LevelMachine = custom if custom else type.new()
	machine._join_level(self, index)
	if custom == null:
		machine.use_parent_material = true
		if machine is LevelTrap:
			machine.add_child(_PlainTrapArt.new(machine))
		else:
			machine.add_child(_PlainFloorArt.new(machine, _tile_set, platform_tile))
	_machines.append(machine)
	add_child(machine)
	return machine


func _choose_awake(bodies: Array) -> void:
	if sleep_distance <= 0:
		_awake = _machines
		_body_columns = Vector2i.MAX
		return
	if bodies.is_empty() or _machines.is_empty():
		return
	var left := INF
	var right := -INF
	for body: Node2D in bodies:
		var x := to_local(body.global_position).x
		left = minf(left, x)
		right = maxf(right, x)
	var columns := Vector2i(Vector2(left, right) / tile_size)
	if columns == _body_columns:
		return
	_body_columns = columns
	_awake = []
	var reach := sleep_distance * tile_size
	for machine: LevelMachine in _machines:
		if machine._right_limit > left - reach and machine._left_limit < right + reach:
			_awake.append(machine)
		elif machine.is_awake:
			machine._fall_asleep()


func _collision_layer() -> int:
	if _tile_set.get_physics_layers_count() == 0:
		return 1
	return _tile_set.get_physics_layer_collision_layer(0)
