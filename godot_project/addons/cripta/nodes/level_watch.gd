extends Node
## Tells what each watched body touches, by the rules that levels are proven with.

## [param event] names the signal of the [LevelView]. A touch is told once, as it begins.
signal touched(event: StringName, body: Node2D)

const Clock := preload("tick_clock.gd")

## In pixels: resting against a cell is not touching it.
const SKIN := 0.01

## Each body, and what it touched in the last tick.
var bodies: Dictionary[int, StringName] = {}
## In the profile's ticks, since the level was built.
var time := 0.0

var _view: LevelView
## The one whose ticks are counted. It is kept while a dead player is replaced.
var _profile: MovementProfile


func _init(view: LevelView) -> void:
	_view = view
	# After the bodies have moved.
	process_physics_priority = 1


func _physics_process(delta: float) -> void:
	time = time_after(delta)
	for body: Variant in present():
		if is_instance_valid(body) and body.get_instance_id() in bodies:
			guide(body)
			_check(body)


## What [member time] will be after a frame of this many seconds.
func time_after(delta: float) -> float:
	_profile = _find_profile()
	if _profile:
		return Clock.after(time, Clock.ticks_in(delta, _profile))
	# With no profile, a tick is a frame of normal length. A game may change the physics rate with
	# the time scale, so that frames keep that length.
	var rate: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	var is_normal := is_equal_approx(delta * rate, 1.0)
	return Clock.after(time, 1.0 if is_normal else delta * Engine.physics_ticks_per_second)


## Makes a body with a [ProfileMover] move in this level's scale and directions.
func guide(body: Node2D) -> void:
	var mover := ProfileMover._of(body)
	if mover and body.get_instance_id() in bodies:
		mover._space.level = _view


func forget(body: Node2D) -> void:
	bodies.erase(body.get_instance_id())
	var mover := ProfileMover._of(body)
	if mover and mover._space.level == _view:
		mover._space.level = null


## From a body's origin to the middle of the side that it stands on, in global pixels.
func offset_of_feet(body: Node2D) -> Vector2:
	# A game may turn off the shapes of a dead player until he is back.
	var box := _box_of(body, false)
	box = box if box.has_area() else _box_of(body, true)
	var to_view := _view.global_transform.affine_inverse() * body.global_transform
	box = Transform2D(to_view.x, to_view.y, Vector2.ZERO) * box
	return _view.global_transform.basis_xform(Vector2(box.get_center().x, box.end.y))


## For a new level.
func restart() -> void:
	time = 0.0
	for id: int in bodies:
		bodies[id] = &""


## The watched bodies that are in the tree.
func present() -> Array[Node2D]:
	var found: Array[Node2D] = []
	for id: int in bodies.keys():
		var body := instance_from_id(id) as Node2D
		if body == null:
			bodies.erase(id)
		elif body.is_inside_tree():
			found.append(body)
	return found


## A body's rectangle in the layout's cells, if it were moved by the global [param offset].
func cells_of(body: Node2D, offset := Vector2.ZERO) -> Rect2:
	var to_view := _view.global_transform.affine_inverse()
	var box := to_view * body.global_transform.translated(offset) * _box_of(body, false)
	box = box.grow(-SKIN) if box.has_area() else Rect2(box.position - Vector2(0, SKIN), box.size)
	return _view._cell_to_local().affine_inverse() * box


# A body's collision shapes as one rectangle, in its own pixels; without any, a point.
static func _box_of(body: Node2D, counts_disabled: bool) -> Rect2:
	var boxes: Array[Rect2] = []
	var object := body as CollisionObject2D
	for id: int in object.get_shape_owners() if object else PackedInt32Array():
		for index: int in object.shape_owner_get_shape_count(id):
			if counts_disabled or not object.is_shape_owner_disabled(id):
				var shape := object.shape_owner_get_shape(id, index)
				boxes.append(object.shape_owner_get_transform(id) * shape.get_rect())
	var whole := boxes[0] if boxes else Rect2()
	for box: Rect2 in boxes:
		whole = whole.merge(box)
	return whole


func _find_profile() -> MovementProfile:
	if _view.generator:
		return _view._movement()
	for body: Node2D in present():
		var mover := ProfileMover._of(body)
		if mover:
			return mover._state.profile
		if body.get("profile") is MovementProfile:
			return body.get("profile")
	return _profile


# The proof tests a body where each tick ends. Between two ticks it may cut a corner of spikes.
func _check(body: Node2D) -> void:
	var id := body.get_instance_id()
	var mover := ProfileMover._of(body)
	var offsets := mover._offsets_of_tick_ends() if mover else PackedVector2Array([Vector2.ZERO])
	for index: int in offsets.size() if _view.layout else 0:
		var tick := maxi(_view.tick + index + 1 - offsets.size(), 0)
		var event := _touch_of(cells_of(body, offsets[index]), tick)
		var is_new := event != bodies[id]
		bodies[id] = event
		if event and is_new:
			touched.emit(event, body)
			# The handler may have moved or freed the body.
			return


func _touch_of(cells: Rect2, tick: int) -> StringName:
	var layout := _view.layout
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
	for index: int in layout.traps.size() if _view._has_machines else 0:
		var trap := layout.traps[index]
		var area := Rect2(trap["cell"], Vector2(trap["width"], trap["height"]))
		if cells.intersects(area) and layout.is_trap_deadly(index, tick):
			return &"trap_touched"
	return event
