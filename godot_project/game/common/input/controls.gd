class_name Controls
extends RefCounted
## The state of one player's stick and buttons during one physics tick.

const NO_ATTACK := -1
## The input actions that attack, in the order of `EnemyBrain.Weapon`.
const ATTACK_BUTTONS: PackedStringArray = ["sword", "bow", "magic"]

## From −1 (left) to 1 (right).
var move := 0.0
var down := false
var jump := false
var dodge := false
var interact := false
var ability := false
var next_ability := false
## The index in `ATTACK_BUTTONS` of the button that is down, or `NO_ATTACK`.
var attack := NO_ATTACK
