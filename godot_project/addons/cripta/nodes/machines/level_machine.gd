@icon("../../icons/LevelMachines.svg")
@abstract class_name LevelMachine
extends Node2D
## The base class of [LevelMovingPlatform], [LevelTrap] and [LevelCrumblingFloor].
##
## To give a machine your own art, make a scene with one of those three classes as its root, and
## assign the scene to a [LevelMachines]. The machine's origin is its top left corner. Its members
## are set before it enters the tree, so a script can use them in [method Node._ready]:
## [codeblock]
## extends LevelMovingPlatform
##
## func _ready():
##     $NinePatchRect.size.x = size.x
## [/codeblock]

## Emitted each time that [LevelMachines] has run this machine. Use it to animate your art by the
## level's clock, so that the art stops when the clock stops.
signal updated

# This is private, so that it does not appear in the help.
# gdlint: disable=load-constant-name
const _BodyShape := preload("../body/body_shape.gd")
## The thickness of a platform or a floor, in tiles.
const _FLOOR_THICKNESS := 0.25
## Feet count as on a floor if they are nearer to it than this, in global pixels.
const _STANDING_GAP := 1.0

## The node that runs this machine. It has the layout, the tile size and the clock.
var machines: LevelMachines
## The position of this machine in its list: [member LevelLayout.movers],
## [member LevelLayout.traps] or [member LevelLayout.crumbles].
var index := 0
## The width, in tiles.
var columns := 0
## The size of the platform, the floor or the deadly area, in pixels.
var size := Vector2.ZERO
## Whether it is being updated. See [member LevelMachines.sleep_distance].
var is_awake := false

## The machine always stays between these two x coordinates of [member machines].
var _left_limit := 0.0
var _right_limit := 0.0
## The collision of a platform or a floor. A trap has none.
var _floor_body: StaticBody2D
var _floor_shape: CollisionShape2D

## Reads this machine's entry in the layout, and places the machine.
@abstract func _read_layout() -> void

## Brings the machine up to date with the clock, which may have advanced by any amount.
## [param first_tick] is the first tick that had not ended before this frame.
@abstract func _follow_clock(bodies: Array, first_tick: int) -> void


func _join_level(parent: LevelMachines, list_index: int) -> void:
	machines = parent
	index = list_index
	_read_layout()


func _run(bodies: Array, first_tick: int) -> void:
	_follow_clock(bodies, first_tick)
	is_awake = true
	updated.emit()


func _fall_asleep() -> void:
	is_awake = false


func _occupy_cells(cell: Vector2i, width: int, height: float) -> void:
	columns = width
	position = cell * machines.tile_size
	size = Vector2(width, height) * machines.tile_size
	_left_limit = position.x
	_right_limit = position.x + size.x


func _add_one_way_floor() -> void:
	var shape := RectangleShape2D.new()
	shape.size = size
	_floor_shape = CollisionShape2D.new()
	_floor_shape.shape = shape
	_floor_shape.position = size / 2.0
	_floor_shape.one_way_collision = true
	_floor_shape.one_way_collision_margin = machines.one_way_margin
	_floor_body = StaticBody2D.new()
	_floor_body.collision_layer = machines._collision_layer()
	_floor_body.collision_mask = 0
	_floor_body.add_child(_floor_shape)
	add_child(_floor_body, false, INTERNAL_MODE_FRONT)


func _is_stood_on_by(body: Node2D) -> bool:
	if body is CharacterBody2D and not (body as CharacterBody2D).is_on_floor():
		return false
	var rect := global_transform.affine_inverse() * body.global_transform * _BodyShape.rect_of(body)
	var margin := machines.edge_margin
	var is_above := rect.end.x > -margin and rect.position.x < size.x + margin
	return is_above and absf(rect.end.y) * global_transform.y.length() < _STANDING_GAP
