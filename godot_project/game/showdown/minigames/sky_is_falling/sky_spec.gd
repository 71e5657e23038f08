class_name SkySpec
extends MinigameSpec
## The settings of Sky Is Falling.

## The schedule. Its `columns` must be the number of columns between the arena's walls.
@export var rockfall: ShowdownRockfall
## The last part of a warning, in which the piece is falling.
@export var fall_seconds := 0.4
@export var block_damage := 25
@export var pillar_damage := 40
