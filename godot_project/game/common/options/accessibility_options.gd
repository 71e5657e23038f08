class_name AccessibilityOptions
extends RefCounted
## The options that the game reads as it is played. `Settings` writes them, as it does the engine's.

## Of the screen's shake, from 0 to 1.
static var shake := 1.0
## Without them, nothing blinks or turns white.
static var allows_flashes := true
## The share of each wound that a brother suffers.
static var damage_taken_share := 1.0
