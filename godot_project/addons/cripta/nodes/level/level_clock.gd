extends RefCounted
## Counts the ticks since a LevelView built its level, at any time scale and physics rate.

const TickClock := preload("../body/tick_clock.gd")

## The time at the end of the last physics frame, in ticks.
var time := 0.0

## Returns the profile whose ticks are counted, or null if there is none at the moment.
var _find_profile: Callable
## The last profile that was found. It is kept while a dead player is being replaced.
var _profile: MovementProfile


func _init(find_profile: Callable) -> void:
	_find_profile = find_profile


## Returns what [member time] will be after a frame of [param delta] seconds.
func time_after(delta: float) -> float:
	var found: MovementProfile = _find_profile.call()
	if found:
		_profile = found
	if _profile:
		return TickClock.time_after(time, TickClock.ticks_in(delta, _profile))
	# With no profile, a tick is one frame of normal length. A game may change the physics rate
	# together with the time scale, so that its frames keep that length.
	var rate: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	var is_normal := is_equal_approx(delta * rate, 1.0)
	return TickClock.time_after(time, 1.0 if is_normal else delta * Engine.physics_ticks_per_second)
