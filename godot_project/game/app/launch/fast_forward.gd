class_name FastForward
extends RefCounted
## Makes a game that is not shown run as fast as it can. Each tick still covers the usual amount of
## game time.

## This many physics ticks run in the usual time of one. A power of two avoids rounding errors.
const SPEED := 512


static func apply() -> void:
	Engine.physics_ticks_per_second *= SPEED
	Engine.max_physics_steps_per_frame *= 64
	Engine.time_scale = SPEED
