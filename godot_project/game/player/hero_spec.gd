class_name HeroSpec
extends Resource
## The numbers of a hero. Times are in seconds, and lengths in pixels.

@export var movement: MovementProfile
## By `EnemyBrain.Weapon`.
@export var weapons: Array[WeaponSpec] = []
## How long an attack or a dodge waits until it can be obeyed.
@export var input_buffer := 0.12
## The share of the run speed kept while attacking on the ground.
@export var attack_pace := 0.3
@export var dodge_time := 0.31
@export var dodge_speed := 190.0
@export var dodge_cooldown := 0.7
@export var stagger_time := 0.2
@export var knockback := Vector2(70, -180)
## The share of the maximum health that spikes or a fall cost.
@export var pit_damage := 0.12
## Long enough to let go of the stick before walking into the same pit.
@export var pit_stagger_time := 0.8
## The share of the maximum health that Second Wind leaves.
@export var second_wind_health := 0.34
@export var taunt_time := 5.0
@export var taunt_cooldown := 12.0
## Of Soulburst.
@export var blast_radius := 40.0
