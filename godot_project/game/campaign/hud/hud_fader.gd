class_name HudFader
extends Node
## Fades each part of the HUD while a fighter is behind it. It polls, since moving has no signal.

const FADED := 0.35
const RATE := 5.0
## Extra space around a fighter's body, for its weapon and its badge.
const MARGIN := 4.0
const HEADROOM := 20.0

@export var parts: Array[Control] = []

var _field: Battlefield


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var bodies: Array[Rect2] = []
	for fighter: Fighter in _field.heroes + _field.foes:
		var headroom := HEADROOM if fighter is Enemy and fighter is not Boss else MARGIN
		var body := fighter.hitbox().grow_individual(MARGIN, headroom, MARGIN, 0.0)
		bodies.append(Rect2(body.position - _field.view.position, body.size))
	for part: Control in parts:
		var rect := part.get_global_rect()
		var hides := bodies.any(func(body: Rect2) -> bool: return body.intersects(rect))
		part.modulate.a = move_toward(part.modulate.a, FADED if hides else 1.0, RATE * delta)


func watch(field: Battlefield) -> void:
	_field = field
	set_process(Effects.are_visible)
