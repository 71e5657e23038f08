class_name Chapter
extends Resource
## The data of one chapter of the campaign. A chapter is a dungeon, then the crypt of one race of
## enemies with its set piece, and then a boss. The last chapter has only the boss. A `Depth` says
## how strong it is.

@export var title := ""
## The text shown on entering the crypt.
@export var hint := ""
## The name of its `Look`, which is a key of `Scenery.looks`.
@export var look := ""
## Makes its dungeon. It must be proven for every brother's movement.
@export var dungeon: DungeonGenerator
## The name of that dungeon's `Look`.
@export var dungeon_look := ""
@export var crypt: LevelGenerator
## What follows the crypt, before the boss.
@export var set_piece: SetPieceSpec
## The sprites of this chapter's ordinary enemies, for levels 1, 2 and 3.
@export var race: Array[SpriteFrames] = []
## The two kinds of enemy that it introduces.
@export var special_enemy: EnemySpec
@export var second_enemy: EnemySpec
## A hazard that is scattered over its crypt, beside the machines of the crypt's theme.
@export var proximity_hazard: ProximityHazardSpec
@export var boss: BossSpec
## For this many seconds after the heroes enter a room or the crypt, only enemies near them wake.
@export var room_grace := 0.75
@export var crypt_grace := 3.0
