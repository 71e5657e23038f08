class_name HeroSpec
extends Resource
## The body, weapons and sprite of one brother. Times are in seconds, and lengths in pixels.

@export var title := ""
@export_multiline var description := ""
## The name of his file in `datos/characters`, which has his stats.
@export var character := ""
@export var frames: SpriteFrames
## No skill, artefact or upgrade changes this, so a level that was checked with it is always
## possible.
@export var movement: MovementProfile
## One for each `EnemyBrain.Weapon`, in that order.
@export var weapons: Array[WeaponSpec] = []
## How long a press of attack or dodge is remembered while he cannot act.
@export var input_buffer := 0.12
## A combo goes on if the next blow starts this soon.
@export var combo_window := 0.35
## The share of the run speed kept while attacking on the ground.
@export var attack_speed_share := 0.3
@export var dodge_time := 0.31
@export var dodge_speed := 190.0
## How long a downward strike can hit.
@export var plunge_time := 0.3
## The upward speed at which it bounces.
@export var bounce_speed := 335.0
## How often it can bounce off foes before he must land.
@export var most_foe_bounces := 3
@export var stagger_time := 0.2
@export var knockback := Vector2(70, -180)
## How long he cannot move after a pit, so that the player does not walk straight into it again.
@export var pit_stagger_time := 0.8
## After a pit has cost him health, the next ones only put him back for this many seconds.
@export var pit_grace_time := 4.0
## How long the other brother must stand over him to revive him.
@export var revival_time := 1.5


## Returns the pixels that a roll covers on open ground.
func dodge_length() -> float:
	return dodge_speed * dodge_time


## Returns his sheet at the start of a run, with the upgrades that `meta` has.
func new_sheet(meta: MetaProgresion = MetaProgresion.new()) -> CharacterSheet:
	var sheet := CharacterFiles.new_sheet(character)
	var ranks := {}
	for id: String in meta.ids():
		ranks[id] = meta.rango(id)
	sheet.set_upgrades(ranks)
	sheet.refill()
	return sheet
