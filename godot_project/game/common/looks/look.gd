class_name Look
extends Resource
## The visual style of a level: its tiles, backgrounds, decorations, lights and air particles.

@export var tiles: TileSet

@export_group("Backdrop")
@export var far: Texture2D
## A layer that scrolls by itself behind the middle one, for dust, clouds or waterfalls.
@export var drift: Texture2D
@export var middle: Texture2D
@export var near: Texture2D
## In pixels a second.
@export var drift_velocity := Vector2.ZERO
## One colour for each chapter, if several use this look. It multiplies the layers and the shafts.
@export var tints := PackedColorArray()
## What lies at the bottom of a chasm, if anything.
@export var depths: Texture2D
## An arch drawn at the bottom of thick walls. It glows with `depths_light`.
@export var arch: Texture2D

@export_group("Decorations")
## The name of the torch's animation in `Effects.FRAMES`.
@export var torch := &"torch"
@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []
## The kinds of room, if the level has rooms. Each has its own props.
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
## The colour of the fog on floors. Its alpha is the fog's density.
@export var mist := Color.TRANSPARENT
## The particles' texture, which has four square frames in a row.
@export var air_particles: Texture2D
@export var air_particle_count := 40
## In pixels a second.
@export var air_particle_velocity := Vector2.ZERO
@export var air_particle_sway := 6.0


func tint_in(chapter: int) -> Color:
	return Color.WHITE if tints.is_empty() else tints[chapter % tints.size()]
