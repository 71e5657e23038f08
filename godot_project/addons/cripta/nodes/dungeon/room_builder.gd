@tool
extends RefCounted
## Paints the rooms of a DungeonView and the rock between them, each when it is first needed.
##
## The engine needs seconds to make the collision of a very large dungeon.

## A room has its tiles, and its scene if it has one.
signal room_built(room: int)

const DungeonStage := preload("dungeon_stage.gd")
const SceneRooms := preload("scene_rooms.gd")

## Rock is painted up to this many screens outside the dungeon, for a camera that sees that far.
const MARGIN := 4

var _stage: DungeonStage
var _scenes: SceneRooms
var _built: Dictionary[int, bool] = {}
var _rock: TileMapLayer
var _rock_screens: Dictionary[Vector2i, bool] = {}
var _last_seen: Array[Vector2i] = []
var _spikes: Area2D


func _init(stage: DungeonStage, scenes: SceneRooms) -> void:
	_stage = stage
	_scenes = scenes
	# Nothing can touch the rock, because every room has its own walls.
	_rock = stage.add_layer(false)


func build(index: int) -> void:
	if index in _built or _stage.is_over:
		return
	_built[index] = true
	var room := _stage.layout.rooms[index]
	var is_bare := func(cell: Vector2i) -> bool:
		return cell == _stage.layout.exit or not _scenes.covers(room, cell)
	_stage.painter.paint(_stage.view, room["rect"], is_bare if "scene" in room else Callable())
	_mark_spikes(room["rect"])
	if "scene" in room:
		var data := _stage.describe("room", index, room.merged({"cell": room["spot"]}))
		_stage.spawn(data, _scenes.place.bind(room, _stage.view))
	room_built.emit(index)


## Builds the rooms and paints the rock that [param cells] overlap.
func build_area(cells: Rect2) -> void:
	var layout := _stage.layout
	var margin := Vector2(layout.screen_size) * MARGIN
	var whole := Rect2(-margin, Vector2(layout.width, layout.height) + 2.0 * margin)
	var screens := _stage.index.screens_in(cells.intersection(whole))
	if screens == _last_seen:
		return
	_last_seen = screens
	for screen: Vector2i in screens:
		var room := _stage.index.room_of_screen(screen)
		if room >= 0:
			build(room)
		elif screen not in _rock_screens:
			_rock_screens[screen] = true
			_stage.painter.paint(_rock, Rect2i(screen * layout.screen_size, layout.screen_size))


# The view reports spikes whatever tile shows them. This area tells a LevelGeometry so.
func _mark_spikes(area: Rect2i) -> void:
	var run := RegEx.create_from_string(r"\^+")
	for y: int in range(area.position.y, area.end.y):
		for found: RegExMatch in run.search_all(_stage.painter.row_of(area, y)):
			var cells := Rect2(
				area.position.x + found.get_start(), y, found.get_string().length(), 1
			)
			var pixels: Rect2 = _stage.view._grid.cell_to_local() * cells
			var collider := CollisionShape2D.new()
			collider.shape = RectangleShape2D.new()
			collider.shape.set(&"size", pixels.size)
			collider.position = pixels.get_center()
			_get_spikes().add_child(collider)


func _get_spikes() -> Area2D:
	if _spikes == null:
		_spikes = Area2D.new()
		_spikes.name = "Spikes"
		_spikes.collision_layer = 0
		_spikes.collision_mask = 0
		_spikes.input_pickable = false
		_spikes.add_to_group(&"hazard")
		_spikes.add_to_group(&"still")
		_stage.view._spawner.add(_spikes, Node.INTERNAL_MODE_FRONT)
	return _spikes
