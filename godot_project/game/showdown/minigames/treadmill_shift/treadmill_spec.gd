class_name TreadmillSpec
extends MinigameSpec
## Treadmill Shift's numbers.

@export var shifts: ShowdownShifts
## The share of the time left that a wrong arrow takes.
@export_range(0.0, 1.0) var mistake_cost := 0.3
## The seconds from failing in the bottom place to exploding, in which the host hears how he did.
## It must be less than the rest between shifts.
@export var slide_seconds := 0.4
