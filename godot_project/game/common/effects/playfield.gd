class_name Playfield
extends Node2D
## The base class of the node that holds a level's moving characters, in both game modes. It gives
## effects and lighting what they need: the tiles, the camera's view and the characters' lights.

signal shaken(pixels: float)

var ground: Ground
## What the camera shows.
var view := Rect2()

@onready var effects: Effects = $Effects


## Returns the lights that its characters carry. Any entry may be null.
func carried_lamps(_look: Look) -> Array[Lamp]:
	return []
