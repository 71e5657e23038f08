@tool
extends Node
## Runs one dungeon in a DungeonView. It changes the state when a watched body touches something,
## and changes the scene when the state has changed.

const CameraLimiter := preload("../level/camera_limiter.gd")
const DoorKeeper := preload("door_keeper.gd")
const DungeonStage := preload("dungeon_stage.gd")
const RoomBuilder := preload("room_builder.gd")
const RoomContents := preload("room_contents.gd")
const SceneRooms := preload("scene_rooms.gd")

## A dungeon with more rooms is built as the player comes near them.
const MAX_ROOMS_AT_ONCE := 40
## In cells: how near a body must come to a shortcut to open it, and to a secret door to find it.
const SHORTCUT_REACH := 1.0
const SECRET_REACH := 0.1
## In cells: this much more than the camera sees is built.
const VIEW_MARGIN := 4.0

var doors: DoorKeeper
var contents: RoomContents
## Whether the view has moved the player since the last physics frame. The camera then jumps.
var was_player_put := false

var _stage: DungeonStage
var _state: DungeonState
## The DungeonView. It has no type, because that script loads this one.
var _view: Variant
var _builder: RoomBuilder
var _limiter := CameraLimiter.new()


func _init(stage: DungeonStage, scenes: SceneRooms) -> void:
	_stage = stage
	_state = stage.state
	_view = stage.view
	_builder = RoomBuilder.new(stage, scenes)
	doors = DoorKeeper.new(stage, scenes)
	contents = RoomContents.new(stage)
	_builder.room_built.connect(doors.add_doors_of)
	_builder.room_built.connect(contents.furnish)
	doors.room_sealed.connect(contents.bring_enemies_home)
	_state.changed.connect(contents.announce_cleared_rooms)
	_state.room_entered.connect(_on_room_entered)
	_state.item_collected.connect(_on_item_collected)
	_state.door_opened.connect(_on_door_opened)
	_state.secret_found.connect(_on_secret_found)
	# The bodies must have moved and touched any spikes, and the camera must have followed them.
	process_physics_priority = 2
	process_priority = 1000


func _physics_process(_delta: float) -> void:
	# A handler of one body's touch may free another body.
	for body: Variant in _view._watcher.bodies_in_tree():
		if is_instance_valid(body) and not _stage.is_over:
			_follow(body)
	was_player_put = false
	if doors.locked_room >= 0 and not _stage.is_over:
		var player := Rect2()
		var bodies: Array[Rect2] = []
		for body: Node2D in _view._watcher.bodies_in_tree():
			bodies.append(_view._watcher.cells_covered_by(body))
			player = bodies[-1] if body == _view.player else player
		doors.shut_locked_room(player, bodies)


func _process(delta: float) -> void:
	_limit_camera(delta)
	_build_what_is_seen()


## Builds the rooms that are needed at the beginning.
func start() -> void:
	if _stage.layout.rooms.size() <= MAX_ROOMS_AT_ONCE:
		build_all()
	_prepare_room()
	_snap_camera()


func build_all() -> void:
	for room: int in _stage.layout.rooms.size():
		_builder.build(room)


func _snap_camera() -> void:
	if _has_camera():
		_limiter.start_slide(_view.camera, 0.0)
		_limit_camera(0.0)
		_view.camera.reset_smoothing()
		_view.camera.force_update_scroll()
		_view.camera.reset_physics_interpolation()
	_build_what_is_seen()


## Builds the rooms around [param body]. If it is the player, its room becomes the current one.
func _enter(body: Node2D) -> void:
	var room := _stage.index.room_at(_view._watcher.cells_covered_by(body).get_center())
	if room < 0:
		return
	var is_player: bool = body == _view.player
	for near: int in _stage.index.rooms_near(room, 1):
		_builder.build(near)
	if is_player and not _stage.is_over:
		_state.enter_room(room)


func _follow(body: Variant) -> void:
	_enter(body)
	if not is_instance_valid(body) or not body.is_inside_tree() or _stage.is_over:
		return
	var cells: Rect2 = _view._watcher.cells_covered_by(body)
	var room := _stage.index.room_at(cells.get_center())
	if room >= 0:
		_touch_doors(room, cells)
		_touch_things(room, cells)


func _touch_doors(room: int, cells: Rect2) -> void:
	for index: int in _stage.index.indices_in(room, "doors"):
		var door := _stage.layout.doors[index]
		if _stage.is_over or doors.locked_room in [door["rooms"].x, door["rooms"].y]:
			continue
		if door["kind"] == "shortcut" and door["rooms"].y == room:
			if cells.grow(SHORTCUT_REACH).intersects(door["rect"]):
				_state.open_shortcut(index)
		elif door["kind"] == "secret" and cells.grow(SECRET_REACH).intersects(door["rect"]):
			_state.find_secret(index)


func _touch_things(room: int, cells: Rect2) -> void:
	for index: int in _stage.index.indices_in(room, "items"):
		var item := _stage.layout.items[index]
		if _view.collect_items and _touches(cells, item):
			_state.collect(item["id"])
	# The user's own pickups decide for themselves when they are taken.
	if _view.pickup_scene or not _view.use_plain_art:
		return
	for index: int in _stage.index.indices_in(room, "pickups"):
		if _touches(cells, _stage.layout.pickups[index]) and _state.use_up("pickup", index):
			contents.take("pickup", index)
			_stage.emit(&"pickup_collected", [index])


func _touches(cells: Rect2, thing: Dictionary) -> bool:
	return not _stage.is_over and cells.intersects(Rect2(thing["cell"], Vector2.ONE), true)


func _prepare_room() -> void:
	var distance: int = _view.spawn_distance
	var near := _stage.index.rooms_near(_state.room, distance)
	for room: int in _stage.index.rooms_near(_state.room, maxi(distance, 1)):
		_builder.build(room)
	contents.populate(near)


func _has_camera() -> bool:
	return not _stage.is_over and is_instance_valid(_view.camera) and _view.camera.is_inside_tree()


func _limit_camera(delta: float) -> void:
	if _has_camera():
		_limiter.limit(_view.camera, _view.room_bounds(_state.room), delta)


func _build_what_is_seen() -> void:
	if _stage.is_over or not is_inside_tree():
		return
	var to_screen: Transform2D = _view.get_canvas_transform() * _view.get_cell_transform()
	# A tween may start from a scale of 0, which has no inverse.
	if not is_zero_approx(to_screen.determinant()):
		var seen: Rect2 = to_screen.affine_inverse() * _view.get_viewport_rect()
		_builder.build_area(seen.grow(VIEW_MARGIN))


func _on_room_entered(room: int, is_first_visit: bool) -> void:
	if _stage.is_over or _state.room != room:
		return
	# The player is outside a room that is still locked, and could never end its ambush.
	if doors.locked_room != room:
		doors.unlock()
	if was_player_put or _state.entrance < 0:
		_snap_camera()
	elif _has_camera():
		_limiter.start_slide(_view.camera, _view.camera_slide_time)
	_prepare_room()
	_stage.emit(&"room_entered", [room, is_first_visit])


func _on_item_collected(id: String) -> void:
	for index: int in _stage.layout.items.size():
		if _stage.layout.items[index]["id"] == id:
			contents.take("item", index)
	for door: int in _stage.layout.doors.size():
		doors.refresh(door)
	if not _stage.is_over:
		_view._apply_upgrades()
	_stage.emit(&"item_collected", [id])


func _on_door_opened(door: int) -> void:
	doors.refresh(door)
	_stage.emit(&"door_opened", [door])


func _on_secret_found(door: int) -> void:
	doors.uncover(door)
	_stage.emit(&"secret_found", [door])
