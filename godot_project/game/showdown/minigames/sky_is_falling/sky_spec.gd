class_name SkySpec
extends MinigameSpec
## The numbers of Sky Is Falling.

## Its columns are those between the arena's walls.
@export var rockfall: ShowdownRockfall
## The last part of a warning, in which the piece is falling.
@export var fall_seconds := 0.4
@export var block_damage := 25
@export var pillar_damage := 40
