class_name MissileMayhemSpec
extends HuntSpec
## The settings of Missile Mayhem. `HuntSpec` explains the units, and what a `Vector2` means.

@export_group("A missile")
@export var speed := Vector2(130, 205)
## In degrees a second.
@export var turn_rate := Vector2(120, 190)
## For how many seconds it steers. After that it sinks.
@export var fuel := 4.5
## No gargoyle fires at a runner who is nearer than this, if another can.
@export var min_range := 170.0
