class_name HitFlash
extends RefCounted
## The colours of a character who has just been hit: a short bright flash, then a red that fades.

## It multiplies the sprite's colours, so the dark outline stays dark and the pose is still clear.
const COLOR := Color(5.0, 5.5, 4.0)
const SECONDS := 0.06
## This is all that shows if the player has turned flashes off.
const RED := Color(1.0, 0.55, 0.55)
const RED_SECONDS := 0.18


## Returns whether the bright flash shows, `age` seconds after a hit.
static func is_flashing(age: float) -> bool:
	return age < SECONDS and AccessibilityOptions.allows_flashes


## Returns the red tint `age` seconds after a hit. It is white once it has faded.
static func red_tint(age: float) -> Color:
	return RED.lerp(Color.WHITE, minf(age / RED_SECONDS, 1.0))
