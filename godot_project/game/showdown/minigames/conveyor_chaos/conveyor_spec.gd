class_name ConveyorSpec
extends MinigameSpec
## The settings of Conveyor Chaos, in seconds and pixels.

@export var belts: ShowdownBelts
## For how long a belt shows its next speed.
@export var warning := 1.0
## The fraction of a belt's speed that a runner keeps in the air after leaving it.
@export_range(0.0, 1.0) var kept_belt_speed := 1.0
## Added to a barge's knockback, until its victim lands.
@export var shove_speed := 60.0
## How long the belts take to wind down when play stops.
@export var stopping_seconds := 0.2

@export_group("Ingots")
@export var first_ingot := 3.0
## The time between ingots: x at the start, and y once the belts are at their fastest.
@export var ingot_gaps := Vector2(2.6, 1.4)
## For how long a chute glows before it drops one.
@export var ingot_warning := 1.0
@export var ingot_damage := 10
