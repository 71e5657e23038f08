@tool
extends "../level_preview/scene_preview.gd"
## Shows the dungeon of a DungeonView in the editor's 2D view, in the colours of its regions.

const DungeonDiagram := preload("dungeon_diagram.gd")

## The width of a cell in the diagram's picture, in pixels.
const CELL_PIXELS := 4
const TINT_ALPHA := 0.18

var _dungeon: DungeonLayout
var _picture: ImageTexture
## It darkens the rooms, because the editor's grey is too close to the colour of most tiles.
var _backing := Node2D.new()


func _ready() -> void:
	super()
	_backing.show_behind_parent = true
	_backing.draw.connect(_draw_backing)
	add_child(_backing)


func _on_generated(layout: Resource, reason: String) -> void:
	_dungeon = layout
	error = reason
	_paint()


func _paint() -> void:
	clear()
	_overlay.queue_redraw()
	_backing.queue_redraw()
	if _dungeon == null:
		return
	var level := _dungeon.to_level([])
	var is_painted := _paint_tiles(level)
	_overlay.texture_filter = TEXTURE_FILTER_NEAREST
	var image := (
		DungeonDiagram.render_marks(_dungeon, CELL_PIXELS)
		if is_painted
		else DungeonDiagram.render(_dungeon, CELL_PIXELS, Color.TRANSPARENT)
	)
	_picture = ImageTexture.create_from_image(image)


func _draw_backing() -> void:
	for room: Dictionary in _dungeon.rooms if _dungeon else []:
		var area := _overlay.transform * Rect2(room["rect"])
		_backing.draw_rect(area, Color(DungeonDiagram.OUTSIDE, 0.8))


func _draw_overlay() -> void:
	if _dungeon == null:
		return
	for room: Dictionary in _dungeon.rooms:
		var color := DungeonDiagram.color_of(_dungeon, room)
		_overlay.draw_rect(room["rect"], Color(color, TINT_ALPHA))
		_overlay.draw_rect(Rect2(room["rect"]).grow(-0.1), color, false, 0.2)
	_overlay.draw_texture_rect(_picture, Rect2(0, 0, _dungeon.width, _dungeon.height), false)
