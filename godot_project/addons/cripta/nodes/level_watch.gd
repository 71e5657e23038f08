extends Node
## Tells what each watched body touches, by the rules that levels are proven with.

## [param event] names the signal of the [LevelView]. A touch is told once, as it begins.
signal touched(event: StringName, body: Node2D)

## In pixels: resting against a cell is not touching it.
const SKIN := 0.01

## Each body, and what it touched in the last tick.
var bodies: Dictionary[int, StringName] = {}
## The ticks that have ended since the level was built.
var tick := 0

@onready var _view: LevelView = get_parent()


func _init() -> void:
	# After the bodies have moved.
	process_physics_priority = 1


func _physics_process(_delta: float) -> void:
	tick += 1
	for body: Variant in present():
		var id: int = body.get_instance_id() if is_instance_valid(body) else 0
		if id in bodies and _view.layout:
			var event := _touch_of(body)
			var is_new := event != bodies[id]
			bodies[id] = event
			if event and is_new:
				touched.emit(event, body)


## A body's collision shapes as one global rectangle; without any, a point.
static func box_of(body: Node2D) -> Rect2:
	var boxes: Array[Rect2] = []
	var object := body as CollisionObject2D
	for id: int in object.get_shape_owners() if object else PackedInt32Array():
		for index: int in object.shape_owner_get_shape_count(id):
			if not object.is_shape_owner_disabled(id):
				var shape := object.shape_owner_get_shape(id, index)
				boxes.append(object.shape_owner_get_transform(id) * shape.get_rect())
	var whole := boxes[0] if boxes else Rect2()
	for box: Rect2 in boxes:
		whole = whole.merge(box)
	return body.global_transform * whole


## For a new level.
func restart() -> void:
	tick = 0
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


## A body's rectangle, in the layout's cells.
func cells_of(body: Node2D) -> Rect2:
	var box := box_of(body)
	box = box.grow(-SKIN) if box.has_area() else Rect2(box.position - Vector2(0, SKIN), box.size)
	return _view.get_cell_transform().affine_inverse() * box


func _touch_of(body: Node2D) -> StringName:
	var layout := _view.layout
	var cells := cells_of(body)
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
		if cells.intersects(area) and layout.is_trap_deadly(index, _view.tick):
			return &"trap_touched"
	return event
