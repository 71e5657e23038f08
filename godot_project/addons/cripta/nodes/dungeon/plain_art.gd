@tool
extends Node2D
## Draws an item, a pickup, a door or the exit of a DungeonView that has no scene for it.

const BuiltInTiles := preload("../level/built_in_tiles.gd")
const DungeonColors := preload("dungeon_colors.gd")

const DARK := Color("171a22")
const IRON := Color("9aa3bd")
## The rectangles of each picture, in sixteenths of a tile from the node's origin.
const SHAPES: Dictionary[String, Array] = {
	"key":
	[
		Rect2(-7, -4, 6, 2),
		Rect2(-7, 1, 6, 2),
		Rect2(-8, -3, 2, 5),
		Rect2(-2, -3, 2, 5),
		Rect2(0, -1, 8, 2),
		Rect2(3, 1, 2, 2),
		Rect2(6, 1, 2, 3),
	],
	"upgrade": [Rect2(-1, -7, 2, 2), Rect2(-3, -5, 6, 2), Rect2(-6, -3, 12, 3), Rect2(-2, 0, 4, 6)],
	"pickup": [Rect2(-2, -3, 4, 6), Rect2(-3, -2, 6, 4)],
	"exit": [Rect2(-4, -16, 8, 3), Rect2(-6, -14, 2, 14), Rect2(4, -14, 2, 14)],
}

var _data := {}
var _color := BuiltInTiles.GOLD
var _tile := Vector2.ONE


func _ready() -> void:
	var view := get_parent() as TileMapLayer
	if view == null or _data.is_empty():
		return
	_tile = view.tile_set.tile_size
	var id: String = _data.get("id", _data.get("key", ""))
	if _data.get("door_kind") == "shortcut":
		_color = DungeonColors.SHORTCUT
	elif id:
		_color = view.call(&"item_color", id)
	elif _data["kind"] == "door":
		_color = IRON


func _draw() -> void:
	if _data.is_empty():
		return
	draw_set_transform(Vector2.ZERO, 0.0, _tile / 16.0)
	if _data["kind"] == "door":
		_draw_door(_data["size"] / _tile * 16.0)
		return
	var shape: Array = SHAPES.get(_data.get("item_kind", _data["kind"]), SHAPES["upgrade"])
	for part: Rect2 in shape:
		draw_rect(part.grow(1.0), DARK)
	for part: Rect2 in shape:
		draw_rect(part, _color)


func setup(data: Dictionary) -> void:
	_data = data.duplicate()


func set_open(is_open: bool) -> void:
	_data["is_open"] = is_open
	queue_redraw()


func _draw_door(size: Vector2) -> void:
	var box := Rect2(-size / 2.0, size)
	if _data["is_open"]:
		# A faint frame shows which key has opened the way.
		if _data["key"]:
			draw_rect(box.grow(-0.5), Color(_color, 0.3), false, 1.0)
		return
	draw_rect(box, _color.darkened(0.75))
	for x: int in range(3, int(size.x) - 2, 8):
		draw_rect(Rect2(box.position + Vector2(x, 0), Vector2(2, size.y)), _color)
	draw_rect(box.grow(-1.0), _color, false, 2.0)
	if _data["door_kind"] == "locked":
		draw_rect(Rect2(-6, -7, 12, 14), _color)
		draw_rect(Rect2(-2, -4, 4, 4), DARK)
		draw_rect(Rect2(-1, 0, 2, 4), DARK)
