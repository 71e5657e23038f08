class_name WeaponSpec
extends Resource
## The numbers of one of the hero's weapons.

## The name of each `EnemyBrain.Weapon`. Buttons, animations and icons all use these names.
const NAMES := Controls.ATTACK_BUTTONS

## Before stats are added.
@export var damage := 0.0
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var windup := 0.1
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var recovery := 0.25
@export var mana_cost := 0.0
## Of the blade.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var reach := 0.0
## Of what it shoots.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var shot_speed := 0.0
## Multiplies the damage of a combo's third blow, or of a fully drawn arrow.
@export var heavy_factor := 1.0
## Of the bow.
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var charge_time := 0.0
