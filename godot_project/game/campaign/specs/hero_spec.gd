class_name HeroSpec
extends Resource
## The stats, weapons and sprite of one brother. Times are in seconds, and lengths in pixels.

## For each weapon, a stat. Half of its value is added to the weapon's damage.
const DAMAGE_STATS: PackedStringArray = ["fuerza", "destreza", "poder"]

@export var title := ""
@export_multiline var description := ""
@export var frames: SpriteFrames
## No skill, artefact or upgrade changes this, so a level that was checked with it is always
## possible.
@export var movement: MovementProfile
## One for each `EnemyBrain.Weapon`, in that order.
@export var weapons: Array[WeaponSpec] = []
## These multiply the run's maximum health and mana.
@export var health_factor := 1.0
@export var mana_factor := 1.0
## How long a press of attack or dodge is remembered while he cannot act.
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
## How long he cannot move after a pit, so that the player does not walk straight into it again.
@export var pit_stagger_time := 0.8
## The share of the maximum health that he has after Second Wind, or after his brother revives him.
@export var revival_health := 0.34
## How long the other brother must stand over him to revive him.
@export var revival_time := 1.5
## The radius of a spell's explosion with the skill Soulburst.
@export var blast_radius := 40.0


## Returns the pixels that a roll covers on open ground.
func dodge_length() -> float:
	return dodge_speed * dodge_time


func max_health(stats: Stats) -> int:
	return roundi(stats.vida_maxima() * health_factor * stats.valor("entereza"))


## Returns the damage of a normal hit, before weapon upgrades and artefacts.
func damage(weapon: int, stats: Stats) -> float:
	var plain := weapons[weapon].damage + stats.valor(DAMAGE_STATS[weapon]) / 2.0
	return plain if weapon == EnemyBrain.Weapon.MAGIC else plain + stats.valor("ataque")
