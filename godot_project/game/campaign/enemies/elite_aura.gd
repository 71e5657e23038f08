class_name EliteAura
extends Node2D
## The outline around an elite, in the colours of its traits, with rising motes and its ward.

const SHADER := preload("res://game/common/effects/flat_color.gdshader")
const SIDES: Array[Vector2] = [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]
const MOTE_SECONDS := 0.2
## With several traits, it shows each colour for this long.
const COLOR_SECONDS := 0.8

var _enemy: Enemy
var _ward := AnimatedSprite2D.new()
var _age := 0.0
var _color := Color.WHITE


func _init(enemy: Enemy) -> void:
	_enemy = enemy
	# It follows the enemy's sprite, so it runs after it.
	process_priority = 1
	material = ShaderMaterial.new()
	(material as ShaderMaterial).shader = SHADER
	_ward.sprite_frames = Effects.FRAMES
	_ward.position.y = -enemy.body_size.y / 2.0 - 2.0
	_ward.z_index = 1
	_ward.play(&"elite_ward")
	add_child(_ward)
	enemy.died.connect(queue_free)


func _process(delta: float) -> void:
	var elite := _enemy.elite
	var turn := _age / COLOR_SECONDS
	var count := elite.traits.size()
	_color = elite.color(int(turn) % count).lerp(
		elite.color(int(turn + 1.0) % count), smoothstep(0.7, 1.0, fmod(turn, 1.0))
	)
	if fmod(_age, MOTE_SECONDS) + delta >= MOTE_SECONDS and _enemy.is_in_view():
		var at := _enemy.center() + _enemy.body_size * Vector2(randf_range(-0.7, 0.7), 0.2)
		var ramp := PackedColorArray([_color.lightened(0.5), _color, _color.darkened(0.4)])
		_enemy.field.effects.particles.spray(
			PixelParticles.Kind.GLIMMER, ramp, at, Vector2(0, -40), 1, 0.3
		)
	_age += delta
	_ward.visible = _enemy.sheet.has_tag("shielded") and _enemy.is_exposed()
	queue_redraw()


func _draw() -> void:
	var sprite := _enemy.sprite
	var picture := sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)
	var corner := sprite.offset - picture.get_size() / 2.0
	draw_set_transform(sprite.position, 0.0, Vector2(-1.0 if sprite.flip_h else 1.0, 1.0))
	for side: Vector2 in SIDES:
		draw_texture(picture, corner + side, _color)
