extends Boss
## The boss Brine, Mother of the Sedge. Her own kind of attack is a dive, to come up under the hero.


func _perform(part: Dictionary) -> void:
	if part["kind"] != "submerge":
		super(part)
		return
	Sounds.cue(self, &"submerge")
	hide()
	var eruption := _erupt(part, target.position)
	eruption.fired.connect(_surface.bind(eruption.area.get_center().x))
	# She must come up even if the eruption is cleared away before it fires.
	eruption.tree_exiting.connect(show)


func _surface(x: float) -> void:
	position.x = x
	show()
	sprite.play(&"special_strike")
	sprite.frame = 0
	Sounds.cue(self, &"splash")


func _roar_sound() -> StringName:
	return &"roar_brine"


func _face() -> Vector2:
	return Vector2(10, -55)
