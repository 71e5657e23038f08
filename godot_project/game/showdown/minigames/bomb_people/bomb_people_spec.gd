class_name BombPeopleSpec
extends HuntSpec
## The settings of Bomb People. `HuntSpec` explains the units, and what a `Vector2` means.

@export_group("A walker")
@export var walk_speed := Vector2(40, 64)
## Multiplies `walk_speed` while the target is lingering.
@export var hurry_scale := 1.7
## A runner is lingering after staying within `linger_width` for `linger_seconds`.
@export var linger_width := 56.0
@export var linger_seconds := 1.5
## A lingering runner counts as this much closer when a bomb chooses its target.
@export var linger_attraction := 220.0
## A bomb lights its fuse when a runner is this close, or after it has walked for
## `max_walk_seconds`.
@export var trigger_distance := 34.0
@export var max_walk_seconds := 9.0
@export var fuse := 1.15
## The length of the fuse when another bomb's blast has lit it.
@export var chain_fuse := 0.65
@export var kick_speed := 250.0

@export_group("A blast")
@export var blast_seconds := 0.2
@export var keg_radius := 38.0
@export var tun_radius := 58.0
## The fraction of bombs that are tuns (large barrels) and not kegs. A tun is slower, and its fuse
## is longer, by the factor `tun_slowness`.
@export var tun_share := Vector2(-0.15, 0.5)
@export var tun_slowness := 1.2
