class_name HuntSpawner
extends AnimatedSprite2D
## A tomb or a gargoyle from which explosives come. It opens as a warning. Its origin is where the
## explosive appears.

const LIGHT_RADIUS := 64.0

var lamp := Lamp.pool(Vector2.ZERO, LIGHT_RADIUS, Color(Glows.FIRE, 0.0), Decorations.FLICKER)
var is_open := false:
	set(open):
		if open != is_open:
			is_open = open
			play(&"open", 1.0 if open else -0.5, not open)


func _ready() -> void:
	lamp.area.position += global_position
	frame_changed.connect(_on_frame_changed)


func is_in_use(hazards: Hazards) -> bool:
	for explosive: Explosive in hazards.all:
		if (
			explosive.phase == Explosive.IN_SPAWNER
			and explosive.position.distance_to(position) < 2.0
		):
			return true
	return false


func _on_frame_changed() -> void:
	lamp.color.a = Glows.FIRE.a * frame / (sprite_frames.get_frame_count(&"open") - 1.0)
