class_name HuntSpec
extends MinigameSpec
## The numbers of a `Hunt`, in seconds and pixels. A pair is at the start and at full pressure.

@export var first_spawn := 0.5
## The round time from which nothing gets worse.
@export var ramp_seconds := 50.0
@export var spawns_per_second := Vector2(0.6, 2.0)
## Multiplies that when only two runners are left.
@export_range(0.6, 1.0) var duel_rate_scale := 0.8
## For how long a hunter shows in its den, harmless.
@export var warning := 1.0
@export var damage := 25
