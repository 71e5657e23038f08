class_name AccessibilityOptions
extends RefCounted
## The current values of the accessibility options, which any script can read. `Settings` sets them.

## The strength of screen shake, from 0 to 1.
static var shake := 1.0
## If this is false, nothing blinks or turns white.
static var allows_flashes := true
## The share of all damage that heroes take. Assist mode lowers it.
static var damage_taken_share := 1.0
