extends Node
## Reports when a body that a view watches touches the exit, spikes or a trap, or falls out.
##
## It uses the same rules as the generator uses to prove that a level can be finished. It also
## advances the level's clock, and makes each body's [ProfileMover] use the level's scale and
## directions (its axes).
##
## A frame is one physics step of the engine. A tick is one step of the [MovementProfile]. They are
## usually equally long, but not in slow motion, for example.

## A touch has begun. [param event] is the name of the view's signal for it.
signal touched(event: StringName, body: Node2D)

const BodyShape := preload("../body/body_shape.gd")
const LevelClock := preload("level_clock.gd")
const LevelGrid := preload("level_grid.gd")

## Bodies count as this many pixels smaller, so that resting against a cell is not touching it.
const TOLERANCE := 0.01

## The level's clock. Its time is in ticks since the level was built, and can have a fraction.
var clock: LevelClock

var _grid: LevelGrid
## What each watched body touched in the last tick, by the body's instance id.
var _touches: Dictionary[int, StringName] = {}


func _init(grid: LevelGrid, level_clock: LevelClock) -> void:
	_grid = grid
	clock = level_clock
	# The bodies must have moved before they are checked.
	process_physics_priority = 1


func _physics_process(delta: float) -> void:
	clock.time = clock.time_after(delta)
	# A handler of one body's touch may free another body, or stop watching it.
	for body: Variant in bodies_in_tree():
		if is_instance_valid(body) and body.get_instance_id() in _touches:
			align_with_level(body)
			_check(body)


func add(body: Node2D) -> void:
	_touches.get_or_add(body.get_instance_id(), &"")


func remove(body: Node2D) -> void:
	_touches.erase(body.get_instance_id())
	var mover := ProfileMover._find_for(body)
	if mover and mover._axes.level == _grid.layer:
		mover._axes.level = null


## Resets the clock and forgets all touches, for a new level.
func restart() -> void:
	clock.time = 0.0
	for id: int in _touches:
		_touches[id] = &""


## Makes a watched body that has a [ProfileMover] move in the level's scale and directions.
func align_with_level(body: Node2D) -> void:
	var mover := ProfileMover._find_for(body)
	if mover and body.get_instance_id() in _touches:
		mover._axes.level = _grid.layer


## Returns the watched bodies that are in the tree.
func bodies_in_tree() -> Array[Node2D]:
	var found: Array[Node2D] = []
	for id: int in _touches.keys():
		var body := instance_from_id(id) as Node2D
		if body == null:
			_touches.erase(id)
		elif body.is_inside_tree():
			found.append(body)
	return found


## Returns the profile of the first watched body that has one, or null.
func find_profile() -> MovementProfile:
	for body: Node2D in bodies_in_tree():
		var mover := ProfileMover._find_for(body)
		if mover:
			return mover._state.profile
		if body.get("profile") is MovementProfile:
			return body.get("profile")
	return null


# The generator tests a body only where each tick ends, so a proven jump may pass over the corner
# of a spike between two ticks. The same positions are tested here.
func _check(body: Node2D) -> void:
	var id := body.get_instance_id()
	var mover := ProfileMover._find_for(body)
	var offsets := mover._offsets_of_tick_ends() if mover else PackedVector2Array([Vector2.ZERO])
	for index: int in offsets.size() if _grid.layout else 0:
		var tick := maxi(floori(clock.time) + index + 1 - offsets.size(), 0)
		var event := _event_at(cells_covered_by(body, offsets[index]), tick)
		var is_new := event != _touches[id]
		_touches[id] = event
		if event and is_new:
			touched.emit(event, body)
			# The handler may have moved or freed the body.
			return


## Returns the body's rectangle in the level's cells, as if it were moved by the global offset.
func cells_covered_by(body: Node2D, offset := Vector2.ZERO) -> Rect2:
	var to_layer := _grid.layer.global_transform.affine_inverse()
	var rect := to_layer * body.global_transform.translated(offset) * BodyShape.rect_of(body)
	if rect.has_area():
		rect = rect.grow(-TOLERANCE)
	else:
		rect.position.y -= TOLERANCE
	return _grid.cell_to_local().affine_inverse() * rect


func _event_at(cells: Rect2, tick: int) -> StringName:
	var layout := _grid.layout
	if cells.position.y > layout.height:
		return &"fell_out"
	var event := &""
	for x: int in range(floori(cells.position.x), floori(cells.end.x) + 1):
		for y: int in range(floori(cells.position.y), floori(cells.end.y) + 1):
			match layout.symbol_at(Vector2i(x, y)):
				"E":
					return &"exit_reached"
				"^":
					event = &"spikes_touched"
	for index: int in layout.traps.size() if _grid.has_machines else 0:
		var trap := layout.traps[index]
		var area := Rect2(trap["cell"], Vector2(trap["width"], trap["height"]))
		if cells.intersects(area) and layout.is_trap_deadly(index, tick):
			return &"trap_touched"
	return event
