class_name ProximityHazardSpec
extends Resource
## A hazard that a brother sets off by coming near. Times are in seconds, and lengths in pixels.

## The animation of what lies in wait; empty if nothing shows until the warning.
@export var idle_animation := &""
## The animation of its Danger.
@export var kind := &"rock"
@export var size := Vector2(24, 40)
@export var trigger_distance := 90.0
@export_range(0.4, 2.0) var warning := 0.8
@export var seconds := 0.05
@export var damage := 14.0
## Until it can be set off again.
@export var rest := 3.0
## Between two of them, on average.
@export var spacing := 400.0
