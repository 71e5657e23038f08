@tool
extends RefCounted
## Gives the doors of a DungeonView their collision and their scenes, hides the secret ones, and
## shuts those of a locked room.

## A door of the locked room has just become solid.
signal room_sealed(room: int)

const DungeonStage := preload("dungeon_stage.gd")
const SceneRooms := preload("scene_rooms.gd")

## In cells: a door shuts only when every body is this far from it.
const CLEARANCE := 0.2
const FADE_SECONDS := 0.25

## The room whose doors are shut, or are waiting to shut. It is −1 if there is none.
var locked_room := -1

var _stage: DungeonStage
var _scenes: SceneRooms
## A shut door is made of solid tiles that are not drawn, so it collides exactly as a wall does.
var _blocks: TileMapLayer
var _added: Dictionary[int, bool] = {}
var _solid: Dictionary[int, bool] = {}
## The doors that are shut because of [member locked_room].
var _barred: Dictionary[int, bool] = {}
## The user's node for each door. It may have freed itself.
var _nodes: Dictionary[int, Variant] = {}
var _covers: Dictionary[int, TileMapLayer] = {}


func _init(stage: DungeonStage, scenes: SceneRooms) -> void:
	_stage = stage
	_scenes = scenes
	_blocks = stage.add_layer(true)
	_blocks.visible = false


func add_doors_of(room: int) -> void:
	for door: int in _stage.index.indices_in(room, "doors"):
		if door in _added or _stage.is_over:
			continue
		_added[door] = true
		if _stage.state.is_hidden(door):
			_cover(door)
		refresh(door)
		if _stage.layout.doors[door]["key"] and door not in _nodes:
			_spawn(door)


## Makes a door solid or open, as the state and the lock of the room say.
func refresh(door: int) -> void:
	var is_solid := door in _barred or not _stage.state.is_open(door)
	if door not in _added or is_solid == (door in _solid) or _stage.is_over:
		return
	var rect: Rect2i = _stage.layout.doors[door]["rect"]
	if is_solid:
		_solid[door] = true
		_stage.painter.paint(_blocks, rect, Callable(), [rect])
	else:
		_solid.erase(door)
		for y: int in range(rect.position.y, rect.end.y):
			for x: int in range(rect.position.x, rect.end.x):
				_blocks.erase_cell(Vector2i(x, y))
	if door in _nodes:
		_show(door)
	elif is_solid and door not in _covers:
		_spawn(door)


## Fades out the wall that hides a secret door.
func uncover(door: int) -> void:
	if door in _covers and not _stage.is_over:
		var tween := _covers[door].create_tween()
		tween.tween_property(_covers[door], ^"modulate:a", 0.0, FADE_SECONDS)
		tween.tween_callback(_covers[door].queue_free)
		_covers.erase(door)
		if door in _solid:
			_spawn(door)


## Shuts the doors of the locked room that nobody is in. The arguments are rectangles of cells: of
## the player, and of every watched body.
func shut_locked_room(player: Rect2, bodies: Array[Rect2]) -> void:
	var room := locked_room
	var doors := _stage.index.indices_in(room, "doors")
	var is_in := func(door: int, body: Rect2, margin: float) -> bool:
		return Rect2(_stage.layout.doors[door]["rect"]).grow(margin).intersects(body)
	# While the player may still turn back, all doors stay open.
	if _barred.is_empty() and doors.any(is_in.bind(player, CLEARANCE)):
		return
	var has_shut := false
	for door: int in doors:
		# A body may rest against a shut door. If one is put inside it, the door lets go.
		var margin := -CLEARANCE if door in _barred else CLEARANCE
		if locked_room != room:
			return
		if bodies.any(func(body: Rect2) -> bool: return is_in.call(door, body, margin)):
			_barred.erase(door)
		elif door not in _barred:
			_barred[door] = true
			has_shut = true
		refresh(door)
	if has_shut:
		room_sealed.emit(room)


func unlock() -> void:
	var doors := _barred.keys()
	locked_room = -1
	_barred.clear()
	for door: int in doors:
		refresh(door)


func _spawn(door: int) -> void:
	var entry := _stage.layout.doors[door]
	var rect := Rect2(entry["rect"])
	var data := _stage.describe("door", door, entry.merged({"cell": entry["rect"].position}))
	data["door_kind"] = entry["kind"]
	data["position"] = _stage.view.get_cell_transform() * rect.get_center()
	data["size"] = rect.size * Vector2(_stage.view.tile_set.tile_size)
	data["is_open"] = door not in _solid
	_nodes[door] = null
	_stage.spawn(data, _keep.bind(door))


func _keep(node: Node, door: int) -> void:
	_nodes[door] = node
	if not node.has_method(&"set_open"):
		_show(door)


func _show(door: int) -> void:
	var node: Variant = _nodes[door]
	if is_instance_valid(node) and node.has_method(&"set_open"):
		node.set_open(door not in _solid)
	elif is_instance_valid(node):
		node.set(&"visible", door in _solid)


# The cover also hides the secret room, which a wide camera would show, and the cells around the
# door, whose terrain would show the edges of an opening.
func _cover(door: int) -> void:
	var entry := _stage.layout.doors[door]
	var near := _stage.layout.rooms[entry["rooms"].x]
	var far := _stage.layout.rooms[entry["rooms"].y]
	var rect: Rect2i = entry["rect"]
	var hides_room: bool = far["role"] == "secret" and not _stage.state.is_visited(entry["rooms"].y)
	var solids: Array[Rect2i] = [rect, far["rect"] if hides_room else rect]
	var is_hidden := func(cell: Vector2i) -> bool:
		var is_around := rect.grow(1).has_point(cell) and not _scenes.covers(near, cell)
		return is_around or solids[1].has_point(cell)
	_covers[door] = _stage.add_layer(false)
	_covers[door].z_index = 1
	_stage.painter.paint(_covers[door], rect.grow(1).merge(solids[1]), is_hidden, solids)
