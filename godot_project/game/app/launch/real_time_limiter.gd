class_name RealTimeLimiter
extends Node
## Slows an online game to real time. With the engine's `--fixed-fps` it would run as fast as it
## can.

## The engine's normal frame pacing stays within these limits, so it is not affected.
const MOST_AHEAD_USEC := 20_000.0
const MOST_BEHIND_USEC := 250_000.0

var _due_usec := 0.0


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _physics_process(_delta: float) -> void:
	var now := Time.get_ticks_usec()
	_due_usec = maxf(_due_usec + 1e6 / Engine.physics_ticks_per_second, now - MOST_BEHIND_USEC)
	if _due_usec > now + MOST_AHEAD_USEC:
		OS.delay_usec(int(_due_usec - now - MOST_AHEAD_USEC))
