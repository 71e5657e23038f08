@tool
extends RefCounted
## Copies the floor settings of a [MovementProfile] to a body.
##
## A setting is copied only when it changes, starting from the engine's default. So a body keeps its
## own value wherever the profile has the default.

const NAMES: Array[StringName] = [
	&"floor_max_angle", &"floor_snap_length", &"floor_constant_speed", &"platform_on_leave"
]

var _applied: Array = [PI / 4.0, 1.0, false, CharacterBody2D.PLATFORM_ON_LEAVE_ADD_VELOCITY]


## [param scale] is the size of one of the profile's pixels in the world.
func apply(profile: MovementProfile, body: CharacterBody2D, scale: float) -> void:
	var snap := profile.floor_snap_length
	var wanted: Array = [
		profile.floor_max_angle,
		snap if snap == 1.0 else maxf(snap * scale, 0.0),
		profile.floor_constant_speed,
		profile.platform_on_leave,
	]
	if wanted == _applied:
		return
	for index: int in NAMES.size():
		if wanted[index] != _applied[index]:
			body.set(NAMES[index], wanted[index])
	_applied = wanted
