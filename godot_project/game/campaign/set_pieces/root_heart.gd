class_name RootHeart
extends Seal
## A heart of the Rootvault's roots. It can be hit only while it keeps the next gate shut.

const LIGHT_RADIUS := 96.0


func _ready() -> void:
	super()
	sheet.seed = field.random.randi()


func carried_lamp(_look: Look) -> Lamp:
	return Lamp.pool(center(), LIGHT_RADIUS * (1.0 if is_exposed() else 0.5), Glows.HEX, 0.12)


func _on_wounded(hit: Hit, wound: int, tags: Array[String]) -> void:
	sprite.flash()
	FighterEffects.wound(self, hit, hit.is_heavy)
	field.effects.say(str(wound), center() + Vector2(hit.direction * 24.0, -16.0), Effects.PLAIN)
	if CONTACT in tags:
		field.hit_stop(3, 2.0)
		Sounds.cue(self, &"hit_heavy")


func _shatter() -> void:
	field.effects.play(&"burst", center())
	field.effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, center(), Vector2(300, 0), 40
	)
	field.hit_stop(6, 6.0)
	Sounds.cue(self, &"root_burst")
