class_name HeroEffects
extends Node
## A hero's visual and sound effects: footsteps, blinking while invulnerable, his marker in co-op,
## and the effects of wounds, death and a new level.

const MARKS: Array[Texture2D] = [
	preload("res://game/assets/effects/hud/first.png"),
	preload("res://game/assets/effects/hud/second.png"),
]
const STRIDE := 34.0
const BLINKS_PER_SECOND := 10.0
## When flashes are off, he has this steady opacity instead of blinking.
const INVULNERABLE_ALPHA := 0.65

var _walked := 0.0
var _has_levelled_up := false

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field


func _ready() -> void:
	var mark: Sprite2D = %Mark
	mark.texture = MARKS[_hero.player]
	mark.visible = _field.run.party.size() > 1
	_field.run.progression.subio_nivel.connect(_note_level.unbind(2))
	set_physics_process(Effects.are_visible)


func _physics_process(delta: float) -> void:
	_show_invulnerability()
	# Several levels gained at once play the effect only once.
	if _has_levelled_up:
		_has_levelled_up = false
		_show_level_up()
	if _hero.is_on_floor() and _hero.state == Fighter.State.FREE and not _field.is_frozen():
		_walked += absf(_hero.velocity.x) * delta
	if _walked >= STRIDE:
		_walked = 0.0
		_field.effects.play(&"step", _hero.position, _hero.facing)
		Sounds.cue(self, &"step")


func show_wound(wound: int, advantage: int) -> void:
	var head := _hero.position - Vector2(0, _hero.body_size.y + 4.0)
	_field.effects.say("-%d%s" % [wound, Hit.ADVANTAGE_MARKS[advantage + 1]], head, Effects.PAIN)
	if _hero.health > 0:
		Sounds.cue(self, &"hurt")
		if _hero.is_near_death():
			Sounds.cue(self, &"low_health")
	var particles := _field.effects.particles
	_field.effects.play(&"spark", _hero.center())
	particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BLOOD, _hero.center(), Vector2(0, -190), 12, 1.1
	)


func show_death() -> void:
	Sounds.cue(self, &"death")
	_field.effects.play(&"shock", _hero.center())
	_field.effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, _hero.center(), Vector2(150, 0), 30
	)
	_field.hit_stop(0, 7.0)


func _show_invulnerability() -> void:
	var grace := _hero.invulnerable_seconds()
	var opacity := 1.0
	if _hero.is_alive() and grace > 0.0 and is_finite(grace):
		var blink := 0.6 if fmod(grace * BLINKS_PER_SECOND, 1.0) > 0.5 else 1.0
		opacity = blink if AccessibilityOptions.allows_flashes else INVULNERABLE_ALPHA
	_hero.sprite.modulate.a = (
		1.0 if _field.is_frozen() and AccessibilityOptions.allows_flashes else opacity
	)


func _note_level() -> void:
	_has_levelled_up = true


func _show_level_up() -> void:
	var effects := _field.effects
	effects.play_behind(&"pillar", _hero.position + Vector2(0, -60))
	effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.GOLD, _hero.center(), Vector2(170, 0), 26
	)
	if _hero == _field.heroes[0]:
		effects.say(tr("Level up!"), _hero.position + Vector2(0, -44), Effects.PLAIN, true)
