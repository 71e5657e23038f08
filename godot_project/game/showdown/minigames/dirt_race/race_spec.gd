class_name RaceSpec
extends MinigameSpec
## The numbers of Dirt Race, in seconds and pixels. Its `arena` is raced over only if the generator
## refuses every seed.

## Its `movement` is replaced by the runners' own. The view does not scroll up or down, so keep its
## `height` to a screen's.
@export var generator: LevelGenerator
## How long the others have once somebody is home.
@export var finish_wait := 6.0
## The flat ground ahead of wherever a runner is put down.
@export var run_up := 48.0

@export_group("The start")
@export var lane_gap := 22.0
## The lanes behind the first are made up in this time.
@export var launch_seconds := 0.6
## Nobody can be barged for this long.
@export var no_barge_seconds := 1.5

@export_group("Mud")
## For each place that has room for some.
@export_range(0.0, 1.0) var mud_chance := 0.8
## The share of his speed that is left to a mired runner.
@export_range(0.1, 1.0) var mud_speed_scale := 0.5
## For how long it clings.
@export var mud_seconds := 0.35

@export_group("Spurts")
@export var boost_speed := 60.0
## Only time spent running on the ground counts.
@export var boost_seconds := 1.2

@export_group("The spores")
## Whoever is this far behind the leader is hauled forward.
@export var max_distance_behind := 330.0
## He is put down at least this far behind the leader.
@export var catch_up_gap := 190.0
## A runner this near the spores is hauled too, for nothing, to make room for one behind him.
@export var sweep := 60.0
## A haul this soon after a mishap or another haul costs nothing.
@export var catch_up_cooldown := 3.0
