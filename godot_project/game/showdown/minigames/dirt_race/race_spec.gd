class_name RaceSpec
extends MinigameSpec
## The settings of Dirt Race, in seconds and pixels. Its `arena` is used only if the generator fails
## for every seed.

## Its `movement` is replaced by the runners' own. The camera does not move up or down, so its
## `height` must fit on the screen.
@export var generator: LevelGenerator
## How long the race goes on after the first runner has finished.
@export var finish_wait := 6.0
## The length of flat ground that a respawn point must have ahead of it.
@export var run_up := 48.0

@export_group("The start")
@export var lane_gap := 22.0
## Runners in the rear lanes are pushed forward for this long, until all the lanes are level.
@export var launch_seconds := 0.6
## Nobody can be barged for this long.
@export var no_barge_seconds := 1.5

@export_group("Mud")
## The chance of a puddle at each place that has room for one.
@export_range(0.0, 1.0) var mud_chance := 0.8
## Multiplies the speed of a runner who is in mud.
@export_range(0.1, 1.0) var mud_speed_scale := 0.5
## For how long a runner stays slow after leaving the mud.
@export var mud_seconds := 0.35

@export_group("Spurts")
@export var boost_speed := 60.0
## Only time spent running on the ground counts.
@export var boost_seconds := 1.2

@export_group("The spores")
## A runner who is this far behind the leader is moved forward, and loses health.
@export var max_distance_behind := 330.0
## A runner who is moved forward stays at least this far behind the leader.
@export var catch_up_gap := 190.0
## A runner this close to the spores is moved forward too, with no damage, to make room for one who
## is behind it.
@export var catch_up_margin := 60.0
## A catch-up does no damage if it comes this soon after another, or after a fall.
@export var catch_up_cooldown := 3.0
