class_name Pickup
extends AnimatedSprite2D
## Something that a hero collects. A soul (the run's money) scatters and then flies to a hero. A
## heart stays where it is until a wounded hero touches it.

signal taken

const SOUL := &"soul"
const HEART := &"heart"
const SCATTER_SECONDS := 0.4
const PULL := 600.0
const GRAB_RADIUS := 6.0

var field: Battlefield
var amount := 0
var velocity := Vector2.ZERO

var _age := 0.0


func _ready() -> void:
	play()
	if animation == SOUL:
		field.effects.trail(self, PixelParticles.SOUL, 3.0)


func _physics_process(delta: float) -> void:
	if animation == HEART and not field.view.has_point(position):
		return
	var hero: Hero = field.nearest_hero(position)
	_age += delta
	if not hero.is_alive():
		return
	if animation == HEART:
		if hero.health < hero.max_health and hero.hitbox().grow(GRAB_RADIUS).has_point(position):
			hero.heal(roundi(amount * hero.sheet.value("heart_factor")))
			field.effects.play(&"mend", hero.center())
			_vanish(&"heal")
	elif _age < SCATTER_SECONDS:
		position += velocity * (1.0 - _age / SCATTER_SECONDS) * delta
	else:
		position = position.move_toward(hero.center(), PULL * (_age - SCATTER_SECONDS) * delta)
		if position.distance_to(hero.center()) < GRAB_RADIUS:
			collect_soul()


## The area also calls this when it saves or ends, so that souls still in the air are not lost.
func collect_soul() -> void:
	if animation == SOUL and not is_queued_for_deletion():
		var before := field.run.souls
		field.run.gain_souls(amount)
		field.soul_taken.emit(position, field.run.souls - before)
		_vanish(&"soul")


func _vanish(sound: StringName) -> void:
	Sounds.cue(self, sound)
	set_physics_process(false)
	taken.emit()
	queue_free()
