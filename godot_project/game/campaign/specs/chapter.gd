class_name Chapter
extends Resource
## The data of one chapter of the campaign. A chapter is a dungeon, then the crypt of one race of
## enemies, and then a boss. The last chapter has only the boss.

@export var title := ""
## The text shown on entering the crypt.
@export var hint := ""
## The name of its `Look`, which is a key of `Scenery.looks`.
@export var look := ""
## Makes its dungeon. It must be proven for every brother's movement.
@export var dungeon: DungeonGenerator
## The name of that dungeon's `Look`.
@export var dungeon_look := ""
## The number of enemies in each wave of the dungeon's ambush.
@export var ambush_waves: Array[int] = []
## No room within this many doors of the dungeon's entrance has spikes or the ambush. If this is
## above 0, the entrance also has no hole in its floor.
@export var gentle_depth := 0
@export var crypt: LevelGenerator
## The share of its dungeon's enemies at levels 1, 2 and 3.
@export var level_shares := Vector3(0.6, 0.3, 0.1)
## The sprites of this chapter's ordinary enemies, for levels 1, 2 and 3.
@export var race: Array[SpriteFrames] = []
## The kind of enemy that it introduces.
@export var special_enemy: EnemySpec
## A hazard that is scattered over its crypt, beside the machines of the crypt's theme.
@export var proximity_hazard: ProximityHazardSpec
@export var boss: BossSpec
## How many enemies may wind up at the same time.
@export_range(1, 4) var max_attackers := 1
## For this many seconds after the heroes enter a room or the crypt, only enemies near them wake.
@export var room_grace := 0.75
@export var crypt_grace := 3.0
## These multiply the health, the damage and the rewards of every enemy but the boss.
@export var health_factor := 1.0
@export var damage_factor := 1.0
@export var reward_factor := 1.0
