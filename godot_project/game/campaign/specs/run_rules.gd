class_name RunRules
extends Resource
## The content and the balance numbers of the whole campaign, which are stored in
## `data/run_rules.tres`.

@export var brothers: Array[HeroSpec] = []
@export var chapters: Array[Chapter] = []
## The ordinary enemies of levels 1, 2 and 3.
@export var enemies: Array[EnemySpec] = []
## The share of a crypt's enemies that are its chapter's special enemy.
@export var special_enemy_share := 0.3
## The share of the enemies in crypts and dungeons that are special enemies of earlier chapters.
@export var earlier_enemy_share := 0.15
@export var fragments_per_soul := 0.04
@export var fragments_per_seal := 20
## The health that a heart restores.
@export var heart_health := 25
## The share of the heroes' health that is restored at a boss's door, and by breaking a seal.
@export var door_healing := 0.25
@export var seal_healing := 0.5

@export_group("Reads")
## These multiply an enemy's damage when it has read a weapon, and when it has read a roll.
@export var ward_damage_factor := 3.5
@export var shade_damage_factor := 3.5
## Each time in a row that a habit is kept, its next punishment grows by this share, up to a limit.
@export var kept_read_gain := 0.25
@export var most_kept_read_factor := 2.0

@export_group("Dungeons")
## The souls in the chest of a room with this role, before the chapter's `reward_factor`. A heart
## lies beside such a chest. Every other chest holds an artefact.
@export var chest_souls: Dictionary[String, int] = {"challenge": 40, "secret": 30}
## The souls that take the place of an artefact, once every artefact has been found.
@export var spare_chest_souls := 100
## When every enemy of a room has slept out of view for this many seconds, the nearest one wakes.
@export var hunter_delay := 3.0

@export_group("Shrines")
@export var healing_price := 60
## The share of the maximum health that the shrine's healing restores.
@export var healing_share := 0.4
## The price of a weapon's first upgrade. Each further rank costs this much more.
@export var temper_price := 90
@export var swap_price := 20
@export var respec_price := 80
