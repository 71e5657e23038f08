class_name FastForward
extends RefCounted
## Makes a headless game run as fast as it can, with every tick as long as usual in game time.

## This many physics ticks take the time of one. A power of two keeps each tick exact.
const SPEED := 512


static func apply() -> void:
	Engine.physics_ticks_per_second *= SPEED
	Engine.max_physics_steps_per_frame *= 64
	Engine.time_scale = SPEED
