class_name SecretWall
extends Gate
## The cracked wall before a secret room. It falls when a hero strikes it, shoots it or pushes it.

signal struck

const FADE_SECONDS := 0.25
## A shot ends at the wall, so it counts when it has come this near.
const SHOT_REACH := 10.0

var _field: Battlefield
var _masonry: CanvasItem


## `masonry` is the picture of the wall that hides the doorway.
func _init(field: Battlefield, doorway: Rect2i, masonry: CanvasItem) -> void:
	super(&"cracks", doorway)
	_field = field
	_masonry = masonry
	play()


func _physics_process(_delta: float) -> void:
	if not _field.view.has_point(position):
		return
	var area := Ground.in_pixels(cells)
	var is_near := func(shot: Projectile) -> bool:
		return not shot.hit.is_hostile and area.grow(SHOT_REACH).intersects(shot.hitbox())
	if _field.heroes.any(_is_breaking.bind(area)) or _field.shots.any(is_near):
		struck.emit()


func _is_breaking(hero: Hero, area: Rect2) -> bool:
	if hero.state == Fighter.State.STRIKE and hero.weapon == EnemyBrain.Weapon.SWORD:
		return hero.sweep(hero.attacks.reach()).intersects(area)
	var is_pushing := hero.controls.move * (position.x - hero.position.x) > 0.0
	return is_pushing and hero.hitbox().grow(1.0).intersects(area)


func _animate() -> void:
	hide()
	set_physics_process(false)
	create_tween().tween_property(_masonry, ^"modulate:a", 0.0, FADE_SECONDS)
	var throw := Vector2(0, -170)
	_field.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BONE, position, throw, 36, 1.5
	)
	_field.effects.play(&"dust", position + Vector2(0, cells.size.y * Ground.TILE / 2.0))
	_field.hit_stop(0, 3.0)
	Sounds.cue(self, &"collapse")
