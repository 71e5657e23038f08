class_name BombPeopleSpec
extends HuntSpec
## The numbers of Bomb People. `HuntSpec` gives their units.

@export_group("A walker")
@export var walk_speed := Vector2(40, 64)
## Multiplies that when it is after a dawdler.
@export var hurry := 1.7
## A runner dawdles if he has kept within this width for this long.
@export var linger_width := 56.0
@export var linger_seconds := 1.5
## A walker prefers a dawdler to a runner who is nearer by this much.
@export var linger_attraction := 220.0
## It lights this near to someone, or after this long.
@export var trigger := 34.0
@export var patience := 9.0
@export var fuse := 1.15
## Its fuse when another's blast has lit it.
@export var chain_fuse := 0.65
@export var kick_speed := 250.0

@export_group("A blast")
@export var blast_seconds := 0.2
@export var keg_radius := 38.0
@export var tun_radius := 58.0
## The share of walkers that are tuns, which are slower and burn longer by `tun_slowness`.
@export var tun_share := Vector2(-0.15, 0.5)
@export var tun_slowness := 1.2
