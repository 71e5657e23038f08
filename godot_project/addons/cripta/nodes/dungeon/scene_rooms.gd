@tool
extends RefCounted
## Reads the scenes of a dungeon's templates, and puts them in their rooms.
##
## A scene has an opening for each of its doors. The view paints those cells, because the generator
## has closed the unused ones and put platforms in the others.

## Why a scene cannot be shown, or "".
var problem := ""

## The size of a tile in the scenes, in pixels.
var _tile_size: int
## The rows of each scene, as [method DungeonTemplate.to_text] gives them.
var _rows: Dictionary[PackedScene, PackedStringArray] = {}


## [param generator] may be null. [param mask] is for the scenes that it has no template of.
func _init(layout: DungeonLayout, generator: DungeonGenerator, tile_size: int, mask: int) -> void:
	_tile_size = tile_size
	for index: int in layout.rooms.size():
		var room := layout.rooms[index]
		if "scene" in room and not _read(room, generator, mask):
			problem = "The scene of room %d is not the room that the layout has there." % index
			return


## Returns whether the scene of [param room] has its own art and collision for [param cell].
func covers(room: Dictionary, cell: Vector2i) -> bool:
	if "scene" not in room or not room["scene_rect"].has_point(cell):
		return false
	var at: Vector2i = cell - room["scene_rect"].position
	return _rows[room["scene"]][at.y][at.x] != "D"


## Moves a new instance of the scene of [param room] there, before it is added to [param view].
func place(node: Node, room: Dictionary, view: TileMapLayer) -> void:
	var tile := Vector2(view.tile_set.tile_size)
	var local := Transform2D(0.0, tile / _tile_size, 0.0, room["scene_origin"] * tile)
	_move(node, local, view.global_transform * local)


func _move(node: Node, to_parent: Transform2D, to_global: Transform2D) -> void:
	if node is Node2D:
		node.transform = to_parent * node.transform
		# The scene's background must not hide the walls that close its doors.
		node.show_behind_parent = true
	elif node is Control:
		node.position = to_parent * node.position
		node.scale *= to_parent.get_scale()
		node.show_behind_parent = true
	elif node is not CanvasLayer:
		# A plain Node does not pass the view's transform on to its children.
		for child: Node in node.get_children():
			_move(child, to_global, to_global)


func _read(room: Dictionary, generator: DungeonGenerator, mask: int) -> bool:
	var scene := room["scene"] as PackedScene if room["scene"] is Object else null
	if scene == null or room.get("scene_rect") is not Rect2i:
		return false
	if scene not in _rows:
		var template := DungeonTemplate.new()
		template.scene = scene
		template.collision_mask = mask
		for other: DungeonTemplate in generator.templates if generator else []:
			if other and other.scene == scene:
				template.collision_mask = other.collision_mask
		_rows[scene] = template.to_text(_tile_size).split("\n", false)
	var rows := _rows[scene]
	var size := Vector2i(rows[0].length(), rows.size()) if rows else -Vector2i.ONE
	return size == room["scene_rect"].size and room.get("scene_origin") is Vector2
