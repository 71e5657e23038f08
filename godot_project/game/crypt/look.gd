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
## Whether the layers repeat vertically. Otherwise they keep their height on the screen.
@export var has_storeys := false
## What lies at the bottom of a chasm, if anything.
@export var depths: Texture2D

@export_group("Dressing")
## An animation of the effects.
@export var torch := &"torch"
@export var torchlight := Color(1, 0.5, 0.2, 0.45)
@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []
