class_name HeroOutline
extends Node2D
## A pale outline around a hero, and a shade behind him, while he is in front of the boss. Its
## colours would otherwise hide him.

const SHADER := preload("res://game/common/effects/flat_color.gdshader")
## A boss's picture reaches this many pixels beyond its body.
const MARGIN := 22.0
const FADE_RATE := 10.0
const PALE := Color("e0fffa")
## He is see-through after a hit. This shows through him, so that he is neither white nor dark.
const FILL := Color("9a8a8c")
## The shade is these circles, one over another.
const SHADE_RADII: Array[float] = [27.0, 24.0, 21.0]
const SHADE := Color("0b0814", 0.22)

var _hero: Hero
var _boss: Boss


func _init(hero: Hero, boss: Boss) -> void:
	_hero = hero
	_boss = boss
	modulate.a = 0.0
	# It follows the hero's sprite, so it runs after it.
	process_priority = 1
	material = ShaderMaterial.new()
	(material as ShaderMaterial).shader = SHADER
	boss.tree_exiting.connect(queue_free)


func _process(delta: float) -> void:
	var is_in_front := _boss.visible and _boss.hitbox().grow(MARGIN).intersects(_hero.hitbox())
	modulate.a = move_toward(modulate.a, float(is_in_front), FADE_RATE * delta)
	queue_redraw()


func _draw() -> void:
	var sprite := _hero.sprite
	var picture := sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)
	var corner := sprite.offset - picture.get_size() / 2.0
	for radius: float in SHADE_RADII:
		draw_circle(_hero.center() - _hero.position, radius, SHADE)
	draw_set_transform(sprite.position, 0.0, Vector2(-1.0 if sprite.flip_h else 1.0, 1.0))
	for side: Vector2 in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		draw_texture(picture, corner + side, PALE)
	draw_texture(picture, corner, FILL)
