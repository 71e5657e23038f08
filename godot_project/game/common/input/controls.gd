class_name Controls
extends RefCounted
## The stick and the buttons in one tick.

## From −1 (left) to 1 (right).
var move := 0.0
var down := false
var jump := false
var dodge := false
var interact := false
var ability := false
var next_ability := false
## The `EnemyBrain.Weapon` whose button is down, or `Hit.NO_WEAPON`.
var attack := Hit.NO_WEAPON
