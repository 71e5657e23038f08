class_name HudFader
extends Node
## Fades each part of the HUD while a fighter is behind it, or a notice is over it. It polls, since
## moving has no signal.

const FADED := 0.35
const RATE := 5.0
## Extra space around a fighter's body, for its weapon and its badge.
const MARGIN := 4.0
const HEADROOM := 20.0

@export var parts: Array[Control] = []
@export var notices: NoticeBoard

var _field: Battlefield


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var fighters := bodies()
	var plates := notices.plate_rects()
	for part: Control in parts:
		var rect := part.get_global_rect()
		var in_level := Rect2(rect.position + _field.view.position, rect.size)
		var hides := fighters.any(in_level.intersects) or plates.any(rect.intersects)
		part.modulate.a = move_toward(part.modulate.a, FADED if hides else 1.0, RATE * delta)


func watch(field: Battlefield) -> void:
	_field = field
	set_process(Effects.are_visible)


## Returns the space that each fighter needs in order to be seen, in the level's pixels.
func bodies() -> Array[Rect2]:
	var found: Array[Rect2] = []
	for fighter: Fighter in _field.heroes + _field.foes:
		var headroom := HEADROOM if fighter is Enemy and fighter is not Boss else MARGIN
		found.append(fighter.hitbox().grow_individual(MARGIN, headroom, MARGIN, 0.0))
	return found
