class_name SweeperSpec
extends MinigameSpec
## The settings of Sweeper. Angles are in radians, and times are in seconds.

@export var arm: ShowdownArm
## How fast the runners go around the ring. The arm starts in the same direction.
@export var run_speed := 0.55
## How far the first lane starts ahead of the arm.
@export var head_start := 1.25
## How far to either side of its middle the arm hurts.
@export var reach := 0.075
## A runner whose feet are this many pixels high is above the arm.
@export var clearance := 15.0
@export var damage := 34
## A runner cannot jump for this long after landing, so that jumping all the time does not work.
@export var recovery := 0.15

@export_group("Warnings")
## The floor glows where the arm will pass within this time, up to `longest_glow` ahead of it.
@export var glow_seconds := 0.48
@export var longest_glow := 1.9
## A reversal, or a change of more than `notable_change` a second, is announced this long before.
@export var warning_seconds := 1.1
@export var notable_change := 1.5
