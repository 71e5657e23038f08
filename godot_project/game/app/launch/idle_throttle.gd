class_name IdleThrottle
extends Node
## Lets a server sleep through most of its frames while nobody is connected.

## Six physics ticks to a frame, which the engine still keeps up with.
const IDLE_FPS := 10
const BUSY_FPS := 120

var _link: NetLink


func _init(link: NetLink) -> void:
	_link = link


func _process(_delta: float) -> void:
	Engine.max_fps = IDLE_FPS if _link.peer_count() == 0 else BUSY_FPS
