class_name Machines
extends Node2D
## Builds a layout's moving platforms, traps and crumbling floors, and runs them by `Ground.tick`.

## Machines further than this from every body are off the screen, and sleep.
const WAKING_DISTANCE := 36.0 * Ground.TILE

var _ground: Ground
var _machines: Array[Machine] = []
var _awake: Array[Machine] = []
## The bodies' leftmost and rightmost columns when `_awake` was chosen.
var _columns := Vector2i.MAX


## `tiles` is already painted. Crumbling floors are taken out of it, and get bodies of their own.
func build(ground: Ground, tiles: TileMapLayer) -> void:
	_ground = ground
	for index: int in ground.layout.movers.size():
		_machines.append(MovingPlatform.new(ground, index))
	for index: int in ground.layout.traps.size():
		_machines.append(FireTrap.new(ground, index))
	for crumble: Dictionary in ground.layout.crumbles:
		_machines.append(CrumblingFloor.new(ground, crumble))
		for column: int in crumble["width"]:
			var corner := Vector2((crumble["cell"] + Vector2i(column, 0)) * Ground.TILE)
			tiles.erase_cell(tiles.local_to_map(corner - tiles.position))
	for machine: Machine in _machines:
		add_child(machine)


## One tick. Call it before `bodies` move; their origins are between their feet.
func advance(bodies: Array[CharacterBody2D]) -> void:
	_ground.tick += 1
	_wake_near(bodies)
	for machine: Machine in _awake:
		machine.advance(bodies)


func _wake_near(bodies: Array[CharacterBody2D]) -> void:
	if bodies.is_empty():
		return
	var left := INF
	var right := -INF
	for body: CharacterBody2D in bodies:
		left = minf(left, body.position.x)
		right = maxf(right, body.position.x)
	var columns := Vector2i(Vector2(left, right) / Ground.TILE)
	if columns == _columns:
		return
	_columns = columns
	_awake.clear()
	for machine: Machine in _machines:
		if machine.right > left - WAKING_DISTANCE and machine.left < right + WAKING_DISTANCE:
			_awake.append(machine)
		elif machine.is_awake:
			machine.sleep()
	for machine: Machine in _awake:
		machine.is_awake = true
