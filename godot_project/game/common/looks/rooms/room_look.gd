class_name RoomLook
extends Resource
## The back wall of one kind of dungeon room, with its lights and its furniture.

## One screen. The backdrop shows through its openings.
@export var wall: Texture2D
## The middle of each opening that a shaft of light falls from, and the shaft's width.
@export var windows := PackedVector3Array()
## The middle and the radius of each thing on the wall that glows.
@export var glows := PackedVector3Array()
@export var glow_color := Color.WHITE
## How far across each torch is fixed.
@export var wall_torches := PackedFloat32Array()
@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []


## For a room that fills `area`.
func lamps(area: Rect2, daylight: Color) -> Array[Lamp]:
	var found: Array[Lamp] = []
	for window: Vector3 in windows:
		var top := area.position + Vector2(window.x, window.y)
		found.append(Lamp.shaft(top, Vector2(window.z, area.end.y - top.y), daylight))
	for glow: Vector3 in glows:
		found.append(Lamp.pool(area.position + Vector2(glow.x, glow.y), glow.z, glow_color, 0.02))
	return found
