extends Boss
## The boss Bloom, Queen of the Mycel, who cannot move. Her own kind of attack summons small
## enemies.

const BROOD := preload("res://datos/enemies/skeleton.tres")


func _perform(part: Dictionary) -> void:
	if part["kind"] != "summon":
		super(part)
		return
	Sounds.cue(self, &"summon")
	var brood := field.foes.filter(func(foe: Fighter) -> bool: return foe is Enemy and foe != self)
	for seedling: int in int(part["most"]) - brood.size():
		var x := _inside(position.x + facing * part["spacing"] * (seedling + 1), Ground.TILE)
		var sprout := EnemySpawner.spawn(field, BROOD, Vector2(x, motor.floor_y))
		sprout.is_awake = true
		sprout.is_summoned = true
		field.effects.play(&"mend", sprout.center())


func _roar_sound() -> StringName:
	return &"roar_bloom"


func _face() -> Vector2:
	return Vector2(3, -66)
