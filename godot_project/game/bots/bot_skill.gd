class_name BotSkill
extends Resource
## How well a bot plays.

## Seconds before it notices an attack or a change of weapon.
@export var reaction := 0.3
## The most ticks by which it takes off early or late.
@export var jump_noise := 0
## How often it tries to dodge an attack that it has noticed.
@export_range(0.0, 1.0) var dodge_rate := 0.5
## How often it picks the weapon that beats its foe's, and not the one that is handiest.
@export_range(0.0, 1.0) var counter_rate := 0.5
## The one `EnemyBrain.Weapon` that it uses, or `Hit.NO_WEAPON` for any.
@export var only_weapon := -1
## The skills that it buys, as soon as each is allowed.
@export var wishes := PackedStringArray()
