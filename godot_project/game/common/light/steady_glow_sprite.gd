class_name SteadyGlowSprite
extends AnimatedSprite2D
## A sprite whose light stays at full strength until it is turned off. The light of any other
## sprite fades as its animation plays, unless the animation loops.

var is_lit := true
