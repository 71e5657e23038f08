class_name Bouncer
extends AnimatedSprite2D
## A lantern on a chain, off which a downward strike bounces. Bodies and shots pass through it.

signal struck

const GROUP := &"bouncers"
const SIZE := Vector2(16, 18)
const LINKS := Color("454f70")
const LINK_SHINE := Color("7383a3")
const LONGEST_CHAIN := 272.0
## A strike pushes it down by this many pixels for a moment.
const DIP := 5.0

var field: Battlefield

var _chain := 0.0


func _init(battlefield: Battlefield, centre: Vector2, kind := &"bounce_lantern") -> void:
	field = battlefield
	position = centre
	sprite_frames = Effects.FRAMES
	play(kind)
	add_to_group(GROUP)
	while _chain < LONGEST_CHAIN and not field.ground.is_solid(centre - Vector2(0, _chain + 1.0)):
		_chain += 2.0


func _draw() -> void:
	for height: int in range(int(SIZE.y / 2.0 - offset.y) + 4, int(_chain), 4):
		draw_rect(Rect2(-1, -height, 2, 3), LINKS)
		draw_rect(Rect2(0, -height, 1, 2), LINK_SHINE)


func hitbox() -> Rect2:
	return Rect2(position - SIZE / 2.0, SIZE)


func strike() -> void:
	Sounds.cue(self, &"lantern_ring")
	if Effects.are_visible:
		var spring := create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
		spring.tween_property(self, ^"offset:y", 0.0, 0.6).from(DIP)
		field.effects.particles.spray(
			PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, position, Vector2(120, 0), 8
		)
	struck.emit()
