class_name Hazard
extends Node2D
## Something that hurts a runner who touches it. Its origin is the bottom centre of its area.
##
## A scheduled one is made by every machine, with `Hazards.add`. One that reacts to the runners is
## made by the host, with `Hazards.spawn`; guests get its position, `heading` and `state`.

## An owner has touched it, and the host agrees. Only on the host.
signal struck(runner: Runner)
## A runner of this machine has touched it, and the host is about to be told.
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


## Whether it hurts this runner now. The host asks only whether `area` was near.
func touches(runner: Runner) -> bool:
	return is_harmful and area().intersects(runner.hitbox())


## One tick of play, on the host, for one that was spawned.
func think() -> void:
	pass


## On every machine: sets the size, the harm and the look of a new state.
func _enter(_state: int) -> void:
	pass
