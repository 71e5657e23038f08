extends ArenaChange
## Vents open in the floor of Old Slag's arena. Every other one spouts fire, and then the rest do.

const VENT := preload("res://game/assets/props/vent.png")
const FLAME_HEIGHT := 44.0


func _ready() -> void:
	for x: float in numbers["places"]:
		var area := _on_floor(x, numbers["width"], 0.0)
		var vent := Sprite2D.new()
		vent.texture = VENT
		vent.centered = false
		vent.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
		vent.region_enabled = true
		vent.region_rect.size = Vector2(area.size.x, VENT.get_height())
		vent.position = area.position
		add_child(vent)
		_spray(area, PixelParticles.FIRE, 220.0, 6)
	Sounds.cue(self, &"collapse")


func _beat(index: int) -> void:
	var places: Array = numbers["places"]
	for vent: int in range(index % 2, places.size(), 2):
		var area := _on_floor(places[vent], numbers["width"], FLAME_HEIGHT)
		_add_hazard(&"fire_column", area, numbers["seconds"])
	Sounds.cue(self, &"vent")


func _stop() -> void:
	super()
	create_tween().tween_property(self, ^"modulate", Color(0.4, 0.45, 0.6), 1.5)
