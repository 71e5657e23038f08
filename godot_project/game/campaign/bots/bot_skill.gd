class_name BotSkill
extends Resource
## The settings that decide how well a campaign bot plays. There is one for each bot in `data/bots`.

## Seconds before it notices an attack or a change of weapon, on average.
@export var reaction := 0.3
## The standard deviation, in seconds, of the reaction time and of the timing of a dodge.
@export var timing_noise := 0.07
## The most ticks by which it takes off early or late.
@export var jump_noise := 0
## How often it tries to avoid an attack that it has noticed.
@export_range(0.0, 1.0) var dodge_rate := 0.5
## How often it chooses the weapon that beats its foe's, instead of the easiest one to use.
@export_range(0.0, 1.0) var counter_rate := 0.5
## How often it breaks its habit when an enemy reads it.
@export_range(0.0, 1.0) var read_rate := 0.5
## Whether it sees every room of a dungeon, or takes the door as soon as it finds it.
@export var is_thorough := true
## The `EnemyBrain.Weapon` of its build, which it uses more than the others, or `Hit.NO_WEAPON`.
@export var favourite_weapon := -1
## The one `EnemyBrain.Weapon` that it uses, or `Hit.NO_WEAPON` for any.
@export var only_weapon := -1
## The one way in which it rolls, "toward" its foe or "away". If this is empty, it varies.
@export var only_dodge := ""
