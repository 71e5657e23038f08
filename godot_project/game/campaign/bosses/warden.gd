extends Boss
## The boss Warden, King of the Marrowkin. His own kind of attack is a leap onto the hero.


func _area_of(part: Dictionary) -> Rect2:
	return hitbox() if part["kind"] == "leap" else super(part)


func _perform(part: Dictionary) -> void:
	if part["kind"] != "leap":
		super(part)
		return
	Sounds.cue(self, &"pounce")
	motor.leap(target.position.x, part["speed"], _hit(part["damage"]))
	var seconds: float = 2.0 * part["speed"] / EnemyMotor.GRAVITY
	var landing := hitbox()
	landing.position.x += velocity.x * seconds
	field.spawn_hazard(HazardZone.UNSEEN, _hit(part["damage"]), landing, seconds, 0.0)
