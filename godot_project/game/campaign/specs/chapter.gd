class_name Chapter
extends Resource
## A dungeon, a race's crypt and its boss. The last chapter has only the boss.

@export var title := ""
## Said on entering the crypt.
@export var hint := ""
## The name of its scenery.
@export var look := ""
@export_range(4, 12) var rooms := 6
@export var crypt: LevelGenerator
## The share of its dungeon's enemies at levels 1, 2 and 3.
@export var level_shares := Vector3(0.6, 0.3, 0.1)
## Its race's figures for the ordinary enemies of levels 1, 2 and 3, in its dungeon and its crypt.
@export var race: Array[SpriteFrames] = []
## The kind of enemy that it introduces.
@export var special_enemy: EnemySpec
## A hazard that is scattered over its crypt, beside the machines of the crypt's theme.
@export var proximity_hazard: ProximityHazardSpec
@export var boss: BossSpec
## Multiply the health, the damage and the rewards of all but the boss.
@export var health_factor := 1.0
@export var damage_factor := 1.0
@export var reward_factor := 1.0
