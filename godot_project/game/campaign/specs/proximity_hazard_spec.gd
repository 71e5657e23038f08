class_name ProximityHazardSpec
extends Resource
## The data of one kind of `ProximityHazard`. Times are in seconds, and lengths in pixels.

## The animation shown while it waits. If this is empty, nothing shows until the warning.
@export var idle_animation := &""
## The animation of the `HazardZone` that it spawns.
@export var kind := &"rock"
@export var size := Vector2(24, 40)
@export var trigger_distance := 90.0
@export_range(0.4, 2.0) var warning := 0.8
@export var seconds := 0.05
@export var damage := 14.0
## The time until it can go off again.
@export var cooldown := 3.0
## The average distance between two of them.
@export var spacing := 400.0
