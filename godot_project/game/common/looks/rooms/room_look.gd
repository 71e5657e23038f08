class_name RoomLook
extends Resource
## The visual style of one kind of dungeon room: its back wall, its lights and its props.

## The size of the smallest room, in tiles.
const SCREEN := Vector2i(30, 17)

## A picture one screen large, which a larger room repeats. The backdrop shows through its
## transparent parts.
@export var wall: Texture2D
## For each window that casts a shaft of light: its centre (`x`, `y`) and the shaft's width (`z`).
@export var windows := PackedVector3Array()
## For each glowing thing on the wall: its centre (`x`, `y`) and its radius (`z`).
@export var glows := PackedVector3Array()
@export var glow_color := Color.WHITE
## The x position of each torch on the wall.
@export var wall_torches := PackedFloat32Array()
@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []


## Returns the lights of a screen that covers `area`.
func lamps(area: Rect2, daylight: Color) -> Array[Lamp]:
	var found: Array[Lamp] = []
	for window: Vector3 in windows:
		var top := area.position + Vector2(window.x, window.y)
		found.append(Lamp.shaft(top, Vector2(window.z, area.end.y - top.y), daylight))
	for glow: Vector3 in glows:
		found.append(Lamp.pool(area.position + Vector2(glow.x, glow.y), glow.z, glow_color, 0.02))
	return found
