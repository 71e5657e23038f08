class_name HeroSpec
extends Resource
## The numbers of a brother. Times are in seconds, and lengths in pixels.

## The stat of which half is added to each weapon's damage.
const DAMAGE_STATS: PackedStringArray = ["fuerza", "destreza", "poder"]

@export var title := ""
@export_multiline var description := ""
@export var frames: SpriteFrames
## No skill, artefact or upgrade changes it, so that what is proven stays so.
@export var movement: MovementProfile
## By `EnemyBrain.Weapon`.
@export var weapons: Array[WeaponSpec] = []
## Multiply the run's stats.
@export var health_factor := 1.0
@export var mana_factor := 1.0
## How long an attack or a dodge waits until it can be obeyed.
@export var input_buffer := 0.12
## A sword combo goes on if the next blow starts this soon.
@export var combo_window := 0.35
## The share of the run speed kept while attacking on the ground.
@export var attack_speed_share := 0.3
@export var dodge_time := 0.31
@export var dodge_speed := 190.0
@export var dodge_cooldown := 0.7
@export var stagger_time := 0.2
@export var knockback := Vector2(70, -180)
## The share of the maximum health that spikes or a fall cost.
@export var pit_damage := 0.06
## Long enough to let go of the stick before walking into the same pit.
@export var pit_stagger_time := 0.8
## The share of the maximum health that Second Wind, or a brother's help, leaves.
@export var revival_health := 0.34
## For how long a brother must stand over him.
@export var revival_time := 1.5
## Of Soulburst.
@export var blast_radius := 40.0


func max_health(stats: Stats) -> int:
	return roundi(stats.vida_maxima() * health_factor * stats.valor("entereza"))


## Of a plain blow, before tempering and artefacts.
func damage(weapon: int, stats: Stats) -> float:
	var plain := weapons[weapon].damage + stats.valor(DAMAGE_STATS[weapon]) / 2.0
	return plain if weapon == EnemyBrain.Weapon.MAGIC else plain + stats.valor("ataque")
