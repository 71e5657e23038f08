class_name HuntSpec
extends MinigameSpec
## The settings that every `Hunt` has, in seconds and pixels. In each `Vector2`, x is the value at
## the start of the round, and y is the value after `ramp_seconds`.

@export var first_spawn := 0.5
## The round gets harder until this time.
@export var ramp_seconds := 50.0
@export var spawns_per_second := Vector2(0.6, 2.0)
## Multiplies `spawns_per_second` when only two runners are left.
@export_range(0.6, 1.0) var duel_rate_scale := 0.8
## For how long a new explosive waits in its spawner, where it is harmless.
@export var warning := 1.0
@export var damage := 25
