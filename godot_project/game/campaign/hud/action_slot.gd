class_name ActionSlot
extends TextureRect
## One HUD slot for a weapon or an ability. It shows the icon, the button and the cooldown, and is
## highlighted while the weapon is held.

const FRAME := preload("res://game/assets/effects/hud/slot.png")
const HELD_FRAME := preload("res://game/assets/effects/hud/slot_held.png")
## The icon's opacity during a cooldown, which is low so that the number over it can be read.
const WAITING_ALPHA := 0.35
const IDLE := Color(0.7, 0.7, 0.78)

@export var action := ""

var is_held := false:
	set(held):
		is_held = held
		texture = HELD_FRAME if held else FRAME
		icon.modulate = Color.WHITE if held else IDLE

@onready var icon: TextureRect = $Icon
@onready var key: Prompt = $Key
@onready var sweep: TextureProgressBar = $Sweep
@onready var wait: Label = $Wait


func bind_to(player: int) -> void:
	key.player = player
	key.show_template("{%s}" % action)


func show_wait(left: float, whole: float) -> void:
	if left <= 0.0 and wait.visible:
		Effects.glint(icon)
	wait.visible = left > 0.0
	icon.self_modulate.a = WAITING_ALPHA if wait.visible else 1.0
	wait.text = str(ceili(left))
	sweep.ratio = left / whole
