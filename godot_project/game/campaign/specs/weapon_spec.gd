class_name WeaponSpec
extends Resource
## The speed and the reach of one brother with one kind of weapon. Each `Blow` multiplies them.
## Damage and cost are in his character sheet.

## The name of each `EnemyBrain.Weapon`. Buttons, animations and icons all use these names.
const NAMES := Controls.ATTACK_BUTTONS

@export_custom(PROPERTY_HINT_NONE, "suffix:s") var windup := 0.1
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var recovery := 0.25
## The reach of the sword's blade.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var reach := 0.0
## The speed of its arrows or spells.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var shot_speed := 0.0
## Multiplies the damage of a combo's last blow, or of a fully charged one.
@export var heavy_factor := 1.0
## How long it takes to charge fully, if it can be charged.
@export_custom(PROPERTY_HINT_NONE, "suffix:s") var charge_time := 0.0
