extends Boss
## The boss Bloom, Queen of the Mycel, who cannot move. She attacks with a whip, spores and a line
## of roots, and summons small enemies.

const ROOT := Vector2(16, 40)
const ROOT_STEP := 32.0
const BROOD := preload("res://datos/enemies/skeleton.tres")
const MOST_BROOD := 2


func _bow_pattern() -> void:
	Sounds.cue(self, &"lob")
	for step: int in 2:
		var spot := target.position + Vector2(step * 80.0 * facing, 0)
		_lob(&"spore", spot, 1.0, 0.7).landed.connect(SporeCloud.spread.bind(field, _hit(0.5)))


func _magic_pattern() -> void:
	for step: int in 12:
		var x := position.x + facing * ROOT_STEP * (step + 1)
		if x == _inside(x, ROOT.x / 2.0):
			_add_floor_hazard(&"root", x, ROOT, 0.5 + 0.09 * step, 0.2)


func _special() -> void:
	Sounds.cue(self, &"summon")
	var brood := field.foes.filter(func(foe: Fighter) -> bool: return foe is Enemy and foe != self)
	for seedling: int in MOST_BROOD - brood.size():
		var x := _inside(position.x + facing * (90.0 + 110.0 * seedling), Ground.TILE)
		var sprout := EnemySpawner.spawn(field, BROOD, Vector2(x, motor.floor_y))
		sprout.is_awake = true
		sprout.is_summoned = true
		field.effects.play(&"mend", sprout.center())
	_bow_pattern()


func _roar_sound() -> StringName:
	return &"roar_bloom"


func _face() -> Vector2:
	return Vector2(3, -66)
