class_name Depth
extends Resource
## How strong a chapter is, by its position in the run. The player chooses the order of the crypts,
## so strength cannot belong to a `Chapter`. There is one for each position in `data/depths`.

## The share of its enemies at levels 1, 2 and 3.
@export var level_shares := Vector3(0.6, 0.3, 0.1)
## The number of enemies in each wave of the dungeon's ambush.
@export var ambush_waves: Array[int] = []
## No room within this many doors of the dungeon's entrance has spikes or the ambush. If this is
## above 0, the entrance also has no hole in its floor.
@export var gentle_depth := 0
## How many enemies may wind up at the same time.
@export_range(1, 4) var max_attackers := 1
## The share of its enemies that are elites.
@export_range(0.0, 1.0) var elite_share := 0.0
## These multiply the health, the damage and the rewards of every enemy but the boss.
@export var health_factor := 1.0
@export var damage_factor := 1.0
@export var reward_factor := 1.0
## These do the same for the boss.
@export var boss_health_factor := 1.0
@export var boss_damage_factor := 1.0
@export var boss_reward_factor := 1.0
## This multiplies the prices of artefacts. It starts low, since the heroes start with few souls.
@export var artefact_price_factor := 1.0
## With two players, these multiply the health (`x`) and the damage (`y`) of every foe.
@export var co_op_factors := Vector2.ONE
