class_name IdleThrottle
extends Node
## Lowers a server's frame rate while nobody is connected, to save CPU time.

## At this rate there are six physics ticks in each frame, which the engine can still run in full.
const IDLE_FPS := 10
const BUSY_FPS := 120

var _link: NetLink


func _init(link: NetLink) -> void:
	_link = link


func _process(_delta: float) -> void:
	Engine.max_fps = IDLE_FPS if _link.peer_count() == 0 else BUSY_FPS
