class_name ExplosiveEffects
extends Node2D
## The base class for the picture and sounds of an `Explosive`, which is its parent node. It
## provides the light and the fireball.

const BLAST_LIGHT_SECONDS := 0.45

@export var blasts: SpriteFrames

@onready var stage := (get_parent() as Explosive).stage
@onready var _lamp := Lamp.pool(Vector2.ZERO, 0.0, Glows.FIRE, 0.08)


func _ready() -> void:
	set_process(Effects.are_visible)
	if Effects.are_visible:
		stage.scenery.lighting.lamps.append(_lamp)
		(get_parent() as Explosive).phase_changed.connect(_on_phase_changed)
		(get_parent() as Explosive).exploded.connect(_on_exploded)


func _exit_tree() -> void:
	if is_instance_valid(stage.scenery):
		stage.scenery.lighting.lamps.erase(_lamp)


func shine(at: Vector2, radius: float) -> void:
	_lamp.area = Rect2(at, Vector2.ZERO).grow(radius)


## Shows a fireball at `at`, and hides the explosive.
func explode(blast: StringName, at: Vector2, radius: float) -> AnimatedSprite2D:
	hide()
	set_process(false)
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = blasts
	sprite.position = at.round()
	sprite.animation_finished.connect(sprite.queue_free)
	# This puts the fireball behind the runners, so that the players can still see them.
	stage.hazards.add_child(sprite)
	sprite.play(blast)
	sprite.frame = 0 if AccessibilityOptions.allows_flashes else 1
	shine(at, radius * 3.0 if AccessibilityOptions.allows_flashes else 0.0)
	create_tween().tween_property(_lamp, ^"color:a", 0.0, BLAST_LIGHT_SECONDS)
	var particles := stage.effects.particles
	particles.spray(
		PixelParticles.Kind.SPARK, PixelParticles.FIRE, at, Vector2(radius * 6.0 + 120.0, 0), 12
	)
	particles.spray(PixelParticles.Kind.CHIP, PixelParticles.BONE, at, Vector2(0, -240), 7, 1.1)
	return sprite


func _on_phase_changed() -> void:
	pass


func _on_exploded() -> void:
	pass
