class_name Effects
extends Node2D
## Plays short visual effects in a level: animations, particles, trails and floating text. Nothing
## here affects play.

const FRAMES := preload("res://game/assets/effects/effects.tres")
const PLAIN := Color("f4ecd8")
const STRONG := Color("ffd25a")
const WEAK := Color("c4dcff")
const PAIN := Color("ff6b6b")
const CURE := Color("8ee88a")
## For each effect, how many of its first frames are bright. They are skipped when flashes are off.
const FLASH_FRAMES: Dictionary[StringName, int] = {
	&"spark": 2,
	&"block": 2,
	&"cut": 2,
	&"heavy_cut": 3,
	&"burst": 3,
	&"explosion": 3,
	&"seal_break": 5,
	&"nova": 1,
	&"shock": 3,
	&"pillar": 6,
}
## The z index of heroes and floating text. It is above shots, clouds and explosions, so that a
## player never loses sight of their hero.
const TOP_LAYER := 2
## A floating word replaces an equal one that is within this many pixels.
const ECHO := 24.0
const GHOST_SECONDS := 0.25

## It is false when there is no window. Effects other than text are then skipped, so bots run
## faster.
static var are_visible := Platform.is_shown

var particles := PixelParticles.new()

@onready var _field: Playfield = get_parent()


func _init() -> void:
	add_child(particles)


func _ready() -> void:
	particles.field = _field


## Makes an icon or a bar glow for a moment, unless flashes are off.
static func glint(item: CanvasItem) -> void:
	if are_visible and AccessibilityOptions.allows_flashes:
		var tween := item.create_tween()
		tween.tween_property(item, ^"self_modulate", Color.WHITE, 0.25).from(Color(4, 4, 4))


## Plays the animation `effect` once. If `side` is −1, it is mirrored.
func play(effect: StringName, at: Vector2, side: float = 1.0) -> void:
	if are_visible:
		add_sprite(effect, self, at).flip_h = side < 0.0


## Plays it under the fighters, so that it hides none of them.
func play_behind(effect: StringName, at: Vector2) -> void:
	if are_visible:
		_field.move_child(add_sprite(effect, _field, at), 0)


## Shows sparks that bounce off a guard or a wall, in the direction `back`.
func clash(at: Vector2, back: Vector2) -> void:
	play(&"block", at)
	particles.spray(
		PixelParticles.Kind.SPARK, PixelParticles.STEEL, at, back.normalized() * 260.0, 6, 1.0
	)


func trail(source: Node2D, ramp: PackedColorArray, width: float, sheds: bool = false) -> void:
	if are_visible:
		_add_behind(Trail.new(source, ramp, width, particles if sheds else null))


func leave_ghost(figure: AnimatedSprite2D, tint: Color) -> void:
	var ghost := Sprite2D.new()
	ghost.texture = figure.sprite_frames.get_frame_texture(figure.animation, figure.frame)
	ghost.position = figure.global_position
	ghost.offset = figure.offset
	ghost.flip_h = figure.flip_h
	ghost.modulate = tint
	_add_behind(ghost)
	var tween := ghost.create_tween()
	tween.tween_property(ghost, ^"modulate:a", 0.0, GHOST_SECONDS)
	tween.tween_callback(ghost.queue_free)


## Shows floating text, which must already be translated. Older text in its way moves up, and
## the same word nearby goes.
func say(text: String, at: Vector2, color: Color, is_loud: bool = false) -> void:
	var word := FloatingWord.new(text, color, is_loud)
	add_child(word)
	if not are_visible:
		return
	word.place(at, _field.view)
	var taken := word.room
	for index: int in range(word.get_index() - 1, -1, -1):
		var older := get_child(index) as FloatingWord
		if older == null or not older.visible:
			continue
		if (
			older.text == text
			and not word.is_number()
			and older.room.grow(ECHO).intersects(word.room)
		):
			older.hide()
		elif older.room.intersects(taken):
			older.make_way_for(taken)
			taken = taken.merge(older.room)


## Adds `item` under the fighters.
func _add_behind(item: Node2D) -> void:
	_field.add_child(item)
	_field.move_child(item, 0)


## Plays `effect` in a new child of `parent`, which frees itself when the animation ends.
func add_sprite(effect: StringName, parent: Node, at: Vector2) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = FRAMES
	sprite.position = at
	sprite.animation_finished.connect(sprite.queue_free)
	parent.add_child(sprite)
	sprite.play(effect)
	if not AccessibilityOptions.allows_flashes:
		sprite.frame = FLASH_FRAMES.get(effect, 0)
	return sprite
