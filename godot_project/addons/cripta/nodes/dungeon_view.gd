@tool
@icon("../icons/DungeonView.svg")
class_name DungeonView
extends LevelViewBase
## Shows a generated dungeon and runs it: its rooms, keys, doors, upgrades, secrets and camera.
##
## Give it a [member generator], a [member LevelViewBase.player] and a [member camera] in the
## inspector, and the dungeon can be played. This script adds an ambush to every room with enemies:
## [codeblock]
## func _ready():
##     $DungeonView.room_entered.connect(_on_room_entered)
##     $DungeonView.room_cleared.connect(_on_room_cleared)
##
## func _on_room_entered(room, _is_first_visit):
##     if $DungeonView.enemies_in(room):
##         $DungeonView.lock_room()
##
## func _on_room_cleared(room):
##     if room == $DungeonView.state.room:
##         $DungeonView.unlock_room()
## [/codeblock]
## Rooms, doors and pickups are named by their index in [member layout]. [LevelViewBase] has the
## seed, the player, the tiles, and the signals for spikes and for the exit.

## Emitted when a dungeon is ready, and the player is in it. [signal room_entered] follows.
signal built(layout: DungeonLayout)
## Emitted when the middle of the player's body has come into another room. The enemies and the
## pickups of that room exist by then.
signal room_entered(room: int, is_first_visit: bool)
## Emitted when the last enemy that was spawned for a room is used up.
@warning_ignore("unused_signal")
signal room_cleared(room: int)
## Emitted when a key or an upgrade has been collected.
@warning_ignore("unused_signal")
signal item_collected(id: String)
## Emitted when a watched body has taken one of the plain pickups. See [member use_plain_art].
@warning_ignore("unused_signal")
signal pickup_collected(index: int)
## Emitted when a locked door or a shortcut has opened for good.
@warning_ignore("unused_signal")
signal door_opened(door: int)
## Emitted when a secret door has been found.
@warning_ignore("unused_signal")
signal secret_found(door: int)
## Emitted when the held upgrades have changed, also through a new dungeon or a loaded state.
## [param movement] is the generator's movement with them. Use it for your own player script.
signal movement_changed(movement: MovementProfile)

# gdlint: disable=load-constant-name
const _DungeonColors := preload("dungeon/dungeon_colors.gd")
const _DungeonPreview := preload("dungeon_preview/dungeon_preview.gd")
const _DungeonRun := preload("dungeon/dungeon_run.gd")
const _DungeonStage := preload("dungeon/dungeon_stage.gd")
const _LayoutCheck := preload("dungeon/layout_check.gd")
const _SceneRooms := preload("dungeon/scene_rooms.gd")
const _UpgradeApplier := preload("dungeon/upgrade_applier.gd")
const _PLAIN_ART := preload("dungeon/plain_art.tscn")

## The generator that makes the dungeons. It also says what each upgrade does.
@export var generator: DungeonGenerator
## A camera whose limits are kept at the current room. A room that is smaller than the camera's view
## is kept in the middle.
@export var camera: Camera2D
## How long the camera takes to move to the next room.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:s") var camera_slide_time := 0.3

@export_group("Rules")
## If [code]true[/code], a watched body collects an item by touching its cell. Otherwise call
## [method DungeonState.collect] yourself.
@export var collect_items := true
## If [code]true[/code], each watched [ProfileBody2D] gets a copy of its profile with the upgrades.
@export var apply_upgrades := true
## If [code]true[/code], [method respawn] is called after [signal LevelViewBase.spikes_touched] and
## [signal LevelViewBase.fell_out], unless your handler has moved the body.
@export var auto_respawn := true
## Enemies and pickups exist only in the rooms that are at most this many doors from the player.
@export_range(0, 10, 1, "or_greater") var spawn_distance := 1

@export_group("Dungeon Scenes")
## The scene for each key and upgrade. Its origin is put at the centre of the item's cell. When the
## item is collected, the root's method [code]collect()[/code] is called. Without one, it is freed.
@export var item_scene: PackedScene
## A scene for the item with each id. Other items use [member item_scene].
@export var item_scenes_by_id: Dictionary[String, PackedScene] = {}
## The picture of a door that can be shut. Its origin is put at the door's centre, and it needs no
## collision. When the door opens or shuts, the root's method [code]set_open(is_open)[/code] is
## called. Without one, it is visible only while the door is shut.
@export var door_scene: PackedScene
## A scene for the spot of the rooms with each role, such as a chest for "treasure". Its origin is
## put on the floor.
@export var spot_scenes_by_role: Dictionary[String, PackedScene] = {}
## If [code]true[/code], items, doors, pickups and the exit get plain art if they have no scene.
@export var use_plain_art := true
## The colour of each key or upgrade. See [method item_color].
@export var item_colors: Dictionary[String, Color] = {}

## The dungeon that is shown, or [code]null[/code]. Read-only.
var layout: DungeonLayout:
	get:
		return _stage.layout if _stage else null
	set(value):
		if value and value != layout:
			push_error("DungeonView.layout is read-only. Call show_layout.")
## What the player has done in [member layout], or [code]null[/code]. The view follows any change
## that you make in it. Each new dungeon has a new state. Read-only: see [method show_state].
var state: DungeonState:
	get:
		return _stage.state if _stage else null
	set(value):
		if value and value != state:
			push_error("DungeonView.state is read-only. Call show_state.")

var _stage: _DungeonStage
var _run: _DungeonRun
var _applier := _UpgradeApplier.new()
var _held_upgrades: Array[String] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _stage:
		_stage.is_over = true


## Replaces the current dungeon with [param dungeon], in which nothing has been done yet. Returns
## [code]true[/code] on success. In the editor it always fails, so that your scene is never changed.
func show_layout(dungeon: DungeonLayout) -> bool:
	return show_state(DungeonState.new(dungeon))


## Shows the dungeon of [param new_state] as the player left it, and puts the player at
## [method DungeonState.respawn_cell]. Returns [code]true[/code] on success.
func show_state(new_state: DungeonState) -> bool:
	_requests.cancel()
	var dungeon := new_state.layout if new_state else null
	var problem := _LayoutCheck.problem_in(dungeon)
	var level := null if problem else LevelLayout.from_text(dungeon.text)
	problem = problem if problem else _problem_with(level)
	if problem:
		return _fail(problem)
	_painter.ensure_tile_set(_movement().tile_size)
	var mask := tile_set.get_physics_layer_collision_layer(0) if _has_physics() else 1
	var tile_size := _movement().tile_size if generator else tile_set.tile_size.x
	var scenes := _SceneRooms.new(dungeon, generator, tile_size, mask)
	var stage := _DungeonStage.new(self, new_state)
	if scenes.problem or not stage.painter.can_paint(tile_set):
		return _fail(scenes.problem if scenes.problem else "The tiles could not be painted.")
	_warn_of_tile_size()
	_warn_of_unknown_upgrades(dungeon)
	clear_level()
	_stage = stage
	_grid.layout = level
	_get_watcher().restart()
	new_state.loaded.connect(_on_state_loaded)
	_requests.run_when_able(_populate.bind(scenes))
	return true


## Continues a game from what [method DungeonState.to_dict] returned. It generates the dungeon of
## the saved seed, which becomes [member LevelViewBase.level_seed], and returns every problem. If
## the data is damaged, nothing changes. If that seed now gives another dungeon, the player begins
## that one with the saved keys and upgrades.
func restore(saved: Dictionary) -> Array[String]:
	var problems := DungeonState._SavedState.problems_of_form(saved, DungeonState.FORMAT)
	if problems or generator == null:
		return problems if problems else (["There is no generator."] as Array[String])
	var dungeon := generator.generate(String(saved["seed"]).to_int())
	if dungeon == null:
		return [generator.error]
	var restored := DungeonState.new(dungeon)
	var loads := []
	restored.loaded.connect(loads.append.bind(true), CONNECT_ONE_SHOT)
	problems = restored.from_dict(saved)
	var old_seed := level_seed
	if loads:
		level_seed = dungeon.seed
		if not show_state(restored):
			level_seed = old_seed
			problems.append("The dungeon could not be shown.")
	return problems


## Removes the dungeon and all spawned scenes, and cancels any dungeon that is being generated.
func clear_level() -> void:
	if _stage:
		_stage.is_over = true
		state.loaded.disconnect(_on_state_loaded)
	_stage = null
	_run = null
	super()


## Also gives [param body] the upgrades that are held.
func watch(body: Node2D) -> void:
	super(body)
	if _run and body:
		_upgrade(body)


## Puts [param body] beside the door through which the player came into the current room.
func respawn(body: Node2D) -> void:
	if _check_not_null(body, "respawn") and _stage:
		_put(body, feet_position(state.respawn_cell()))


## Puts [param body] on the spot of a room, for fast travel. The room is entered in the next physics
## frame, so you may call this in a handler of an [Area2D].
func put_in_room(body: Node2D, room: int) -> void:
	if _check_not_null(body, "put_in_room") and _is_room(room, "put_in_room"):
		_put(body, feet_position(layout.rooms[room]["spot"]))


## Returns the room at a global position, or −1.
func room_at(point: Vector2) -> int:
	return _stage.index.room_at(get_cell_transform().affine_inverse() * point) if _stage else -1


## Returns the rectangle that a room covers, with its walls.
func room_bounds(room: int) -> Rect2:
	if not _is_room(room, "room_bounds"):
		return Rect2()
	return get_cell_transform() * Rect2(layout.rooms[room]["rect"])


## Returns the enemies that were spawned for a room, and are not used up.
func enemies_in(room: int) -> Array[Node]:
	var is_ready := _is_room(room, "enemies_in") and _run != null
	return _run.contents.enemies_in(room) if is_ready else ([] as Array[Node])


## Shuts the doors of the current room, for an ambush. They wait until the player is clear of them,
## and none shuts on a watched body. If the player gets to another room, the lock ends.
func lock_room() -> void:
	if _run:
		_run.doors.locked_room = state.room


## Opens the doors that [method lock_room] has shut.
func unlock_room() -> void:
	if _run:
		_run.doors.unlock()


## Returns whether the doors of the current room are shut by [method lock_room], or waiting to shut.
func is_room_locked() -> bool:
	return _run != null and _run.doors.locked_room >= 0


## Paints every room now. In a dungeon of more than 40 rooms, a room is otherwise painted only when
## a watched body or the camera comes near it.
func paint_all_rooms() -> void:
	if _run:
		_run.build_all()


## Returns the colour of a key or an upgrade. If it is not in [member item_colors], an id that names
## a colour, such as "red" or "gold_key", gets that colour. Other ids get one from a palette.
func item_color(id: String) -> Color:
	return item_colors.get(id, _DungeonColors.of_item(layout, id))


func _populate(scenes: _SceneRooms) -> void:
	var stage := _stage
	var is_new := state.room < 0
	if is_new:
		state.enter_room(maxi(stage.index.room_at(layout.start), 0))
	if is_instance_valid(player) and not stage.is_over:
		respawn(player)
	if stage.is_over:
		return
	var run := _DungeonRun.new(stage, scenes)
	var room := state.room
	_run = run
	_spawner.add(run, INTERNAL_MODE_FRONT)
	_apply_upgrades()
	run.start()
	stage.emit(built.get_name(), [stage.layout])
	if stage.state.room == room:
		stage.emit(room_entered.get_name(), [room, is_new])


func _put(body: Node2D, feet: Vector2) -> void:
	super(body, feet)
	if _run and body == player:
		_run.was_player_put = true


func _apply_upgrades() -> void:
	var before := _held_upgrades
	_held_upgrades = state.held.filter(
		func(id: String) -> bool: return generator != null and id in generator.upgrades
	)
	for id: int in _watcher._touches:
		_upgrade(instance_from_id(id))
	if _held_upgrades != before and generator:
		movement_changed.emit(generator.movement_with(_held_upgrades))


func _upgrade(body: Object) -> void:
	if apply_upgrades and body is ProfileBody2D:
		_applier.apply(body, generator.upgrades if generator else {}, _held_upgrades)


func _on_state_loaded() -> void:
	show_state(state)


func _on_touched(event: StringName, body: Node2D) -> void:
	var stage := _stage
	var place := body.global_position
	super(event, body)
	if auto_respawn and event != &"exit_reached" and not stage.is_over:
		if is_instance_valid(body) and body.is_inside_tree() and body.global_position == place:
			respawn(body)


func _scene_for(data: Dictionary) -> PackedScene:
	var plain := _PLAIN_ART if use_plain_art else null
	var choices := [super(data)]
	match data["kind"]:
		"room":
			choices = [data["scene"]]
		"spot":
			choices = [spot_scenes_by_role.get(data["role"])]
		"item":
			choices = [item_scenes_by_id.get(data["id"]), item_scene, plain]
		"door":
			choices = [door_scene, plain]
		"pickup":
			choices.append(plain)
		"exit":
			choices.append(null if "E" in _brushes() else plain)
	return choices.filter(is_instance_valid).pop_front()


func _warnings_of_player(body: ProfileBody2D) -> PackedStringArray:
	return _ViewWarnings.of_dungeon_player(body, generator)


func _warn_of_unknown_upgrades(dungeon: DungeonLayout) -> void:
	if apply_upgrades and is_instance_valid(player) and player is ProfileBody2D:
		for warning: String in _ViewWarnings.of_upgrades(dungeon, generator):
			push_warning("%s: %s" % [name, warning])


func _has_physics() -> bool:
	return tile_set.get_physics_layers_count() > 0


func _is_room(room: int, method: String) -> bool:
	var exists := _stage != null and room >= 0 and room < layout.rooms.size()
	if not exists:
		push_error("DungeonView.%s: the dungeon has no room %d" % [method, room])
	return exists


func _noun() -> String:
	return "Dungeon"


func _generator() -> Resource:
	return generator


func _show_generated(dungeon: Resource) -> bool:
	return show_layout(dungeon)


func _make_preview() -> _ScenePreview:
	return _DungeonPreview.new(_preview_settings)
