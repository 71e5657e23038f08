class_name TreadmillSpec
extends MinigameSpec
## The settings of Treadmill Shift.

@export var shifts: ShowdownShifts
## The fraction of the remaining time that a wrong arrow costs.
@export_range(0.0, 1.0) var mistake_cost := 0.3
## The seconds from failing in the bottom place to exploding, which give the runner's last state
## time to reach the host. It must be less than the rest between shifts.
@export var slide_seconds := 0.4
