class_name BotSkill
extends Resource
## How well a bot plays.

## Seconds before it notices an attack or a change of weapon, on average.
@export var reaction := 0.3
## The standard deviation, in seconds, of that and of the moment at which it dodges.
@export var timing_noise := 0.07
## The most ticks by which it takes off early or late.
@export var jump_noise := 0
## How often it tries to avoid an attack that it has noticed.
@export_range(0.0, 1.0) var dodge_rate := 0.5
## How often it picks the weapon that beats its foe's, and not the one that is handiest.
@export_range(0.0, 1.0) var counter_rate := 0.5
## Whether it sees every room of a dungeon, or takes the door as soon as it finds it.
@export var is_thorough := true
## The one `EnemyBrain.Weapon` that it uses, or `Hit.NO_WEAPON` for any.
@export var only_weapon := -1
