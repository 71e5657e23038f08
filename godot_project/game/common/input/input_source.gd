@abstract class_name InputSource
extends Node
## The base class of whatever controls a character: a keyboard, a gamepad or a bot. The character
## does not know which it is.

## Returns the current input. It is called once in each tick of play, even while the hero is dead.
@abstract func poll() -> Controls

## Forgets earlier presses. It is called when an area begins.
@abstract func reset() -> void
