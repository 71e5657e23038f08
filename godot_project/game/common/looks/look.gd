class_name Look
extends Resource
## Everything that tells one place from another.

@export var tiles: TileSet

@export_group("Backdrop")
@export var far: Texture2D
## Slides by itself, behind the middle layer: dust, clouds, waterfalls.
@export var drift: Texture2D
@export var middle: Texture2D
@export var near: Texture2D
## In pixels a second.
@export var drift_velocity := Vector2.ZERO
## One for each chapter, if the place is in several. It multiplies the layers and the shafts.
@export var tints := PackedColorArray()
## What lies at the bottom of a chasm, if anything.
@export var depths: Texture2D
## Set into the foot of deep masonry, where it gives `depths_light`.
@export var arch: Texture2D

@export_group("Decorations")
## An animation of the effects.
@export var torch := &"torch"
@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []
## The kinds of room, if the place has rooms. They bring props of their own.
@export var room_looks: Array[RoomLook] = []

@export_group("Light")
## Multiplies whatever no light reaches. The alpha of each colour below is its strength.
@export var ambient := Color.WHITE
@export var torchlight := Color(1, 0.55, 0.2)
@export var shaft_light := Color.TRANSPARENT
@export var depths_light := Color.TRANSPARENT
@export var boss_light := Color(1, 0.25, 0.8, 0.5)
## The props that glow.
@export var prop_lights: Dictionary[Texture2D, Color] = {}

@export_group("Air")
## Its alpha is how thick it is.
@export var mist := Color.TRANSPARENT
## Four square frames in a row.
@export var air_particles: Texture2D
@export var air_particle_count := 40
## In pixels a second.
@export var air_particle_velocity := Vector2.ZERO
@export var air_particle_sway := 6.0


func tint_in(chapter: int) -> Color:
	return Color.WHITE if tints.is_empty() else tints[chapter % tints.size()]
