class_name Playfield
extends Node2D
## Where things move: what its effects and its lights need to know of it.

signal shaken(pixels: float)

var ground: Ground
## What the camera shows.
var view := Rect2()

@onready var effects: Effects = $Effects


## The lights that its figures carry. Any may be null.
func carried_lamps(_look: Look) -> Array[Lamp]:
	return []
