class_name Hazard
extends Node2D
## Something that hurts a runner who touches it. Its origin is the bottom centre of its area.
##
## Every machine makes its own copy of a scheduled hazard, with `Hazards.add`. Only the host makes a
## hazard that reacts to the runners, with `Hazards.spawn`. Guests then receive its position,
## `heading` and `state`.

## On the host: a runner has been hit by it, and the referee has confirmed the hit.
signal struck(runner: Runner)
## A runner that this machine owns has touched it. The host has not confirmed the hit yet.
signal touched(runner: Runner)

@export var size := Vector2(16, 16)
@export var damage := 25
@export var is_harmful := true

var stage: Minigame
## The same on every machine.
var id := 0
## In radians; guests get it to 1/256 of a turn.
var heading := 0.0
## From 0 to 255, with whatever meaning `_enter` gives it.
var state := 0:
	set(next):
		if next != state:
			state = next
			_enter(next)
## In pixels a second, as it was seen to move in the last tick.
var velocity := Vector2.ZERO


func area() -> Rect2:
	return Rect2(position - size * Vector2(0.5, 1.0), size)


## Whether it hurts this runner now. The host's check uses only `area`, and not this method.
func touches(runner: Runner) -> bool:
	return is_harmful and area().intersects(runner.hitbox())


## The host calls this in each tick of play, for a spawned hazard.
func think() -> void:
	pass


## Every machine calls this when `state` changes. Override it to set the size, harm and appearance.
func _enter(_state: int) -> void:
	pass
