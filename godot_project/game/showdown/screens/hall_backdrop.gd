class_name HallBackdrop
extends SubViewportContainer
## The dungeon halls behind the standings screen and the podium. It has its own viewport, so it can
## scroll without a camera, and without moving the rest of the screen.

const SCENERY := preload("res://game/common/world/scenery.tscn")
const LOOK := "dungeon"
const FLOOR_ROW := 15
const ROWS := 21
## Every layout needs an exit, and the scenery puts no torch near it. This column puts the exit
## behind the podium, where no torch is needed.
const EXIT_COLUMN := 15

## Where the floor is on the screen.
@export var floor_y := 208.0

var _scenery: Scenery

@onready var _view: SubViewport = $View


## Builds `count` halls side by side. `first` is given to the scenery as the number of the chapter,
## which chooses the tint. No torch or prop is put near the points in `clear`, which are in screen
## pixels.
func build(first: int, count: int, clear: PackedVector2Array = []) -> void:
	if not Effects.are_visible:
		return
	_scenery = SCENERY.instantiate()
	_view.add_child(_scenery)
	_scenery.build(Ground.new(_layout(count * RoomLook.SCREEN.x)), LOOK, first)
	var rooms: Array[Rect2i] = []
	for index: int in count:
		rooms.append(Rect2i(Vector2i(index * RoomLook.SCREEN.x, 0), RoomLook.SCREEN))
	var marks: Array[Node] = []
	for point: Vector2 in clear:
		var mark := Marker2D.new()
		mark.position = point + _corner()
		_view.add_child(mark)
		marks.append(mark)
	_scenery.decorate(marks, rooms)
	scroll_to(0.0)


func scroll_to(distance: float) -> void:
	_view.canvas_transform.origin = -_corner() - Vector2(roundf(distance), 0.0)


## `lamp` is placed in screen pixels.
func add_lamp(lamp: Lamp) -> void:
	if _scenery != null:
		lamp.area.position += _corner()
		_scenery.lighting.lamps.append(lamp)


## Returns the point of the halls, in pixels, that is at the screen's top left corner before any
## scrolling. Adding it to a position on the screen gives the position in the halls.
func _corner() -> Vector2:
	return Vector2(0.0, FLOOR_ROW * Ground.TILE - floor_y)


static func _layout(width: int) -> LevelLayout:
	var rows := PackedStringArray()
	for row: int in ROWS:
		rows.append((Ground.SOLID if row < 2 or row >= FLOOR_ROW else ".").repeat(width))
	# A layout must have a start and an exit.
	rows[FLOOR_ROW - 1] = ("S" + "E".lpad(EXIT_COLUMN, ".")).rpad(width, ".")
	return LevelLayout.from_text("\n".join(rows))
