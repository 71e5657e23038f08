extends Boss
## The boss Brine, Mother of the Sedge. She attacks with a bite, thrown water and geysers, and dives
## to come up under the hero.

const GEYSER := Vector2(16, 64)


func _bow_pattern() -> void:
	Sounds.cue(self, &"lob")
	for step: int in 3:
		_lob(&"spit", target.position + Vector2((step - 1) * 52.0, 0), 0.9 + 0.12 * step, 0.7)


func _magic_pattern() -> void:
	for step: int in range(-1, 2) if is_in_second_phase else [0]:
		var x := target.position.x + step * 72.0
		_add_floor_hazard(&"geyser", x, GEYSER * Vector2(2, 1), 0.7, 0.5)


func _special() -> void:
	Sounds.cue(self, &"submerge")
	hide()
	var eruption := _add_floor_hazard(
		&"geyser", target.position.x, GEYSER * Vector2(3, 1), 0.9, 0.3
	)
	eruption.fired.connect(_surface.bind(eruption.area.get_center().x))


func _surface(x: float) -> void:
	position.x = x
	show()
	sprite.play(&"special_strike")
	sprite.frame = 0
	_send_wave(&"tide", -1.0)
	_send_wave(&"tide", 1.0)
	Sounds.cue(self, &"splash")


func _roar_sound() -> StringName:
	return &"roar_brine"


func _face() -> Vector2:
	return Vector2(10, -55)
