class_name EnemyBadge
extends Node2D
## The icons above an enemy: its weapon, one mark for each of its levels, and a health bar once it
## is wounded. An elite also has a crest, a wider bar and the names of its traits.

const WEAPONS: Array[Texture2D] = [
	preload("res://game/assets/effects/hud/holds_sword.png"),
	preload("res://game/assets/effects/hud/holds_bow.png"),
	preload("res://game/assets/effects/hud/holds_magic.png"),
]
const LEVEL_MARK := preload("res://game/assets/effects/hud/pip.png")
const LEVEL_MARK_PITCH := 4.0
## The position of the lowest level mark, beside the weapon icon.
const LEVEL_MARK_CORNER := Vector2(8, -10)
const ELITE_BAR := Rect2(-16, 0, 32, 3)

var _level_marks := 0

@onready var _icon: Sprite2D = $Icon
@onready var _bar: TrailingBar = $Bar


func _draw() -> void:
	for mark: int in _level_marks:
		draw_texture(LEVEL_MARK, LEVEL_MARK_CORNER - Vector2(0, mark * LEVEL_MARK_PITCH))


func watch(enemy: Enemy) -> void:
	_clear_the_head(enemy)
	enemy.sprite.sprite_frames_changed.connect(_clear_the_head.bind(enemy))
	enemy.weapon_changed.connect(_show_weapon)
	enemy.died.connect(hide)
	if enemy.spec is not BossSpec:
		enemy.health_changed.connect(_show_health)
		_bar.fill(enemy.health, enemy.max_health)
		_level_marks = enemy.spec.level
		queue_redraw()
	_show_weapon(enemy.weapon)


func show_elite(elite: Elite) -> void:
	_bar.position = ELITE_BAR.position
	_bar.size = ELITE_BAR.size
	_bar.show()
	var frame := AnimatedSprite2D.new()
	frame.sprite_frames = Effects.FRAMES
	frame.animation = &"elite_crest"
	frame.position = _icon.position
	frame.show_behind_parent = true
	add_child(frame)
	add_child(TraitNames.new(elite))


# Sprite sheets are trimmed, so a frame's margin tells where the top of the head is.
func _clear_the_head(enemy: Enemy) -> void:
	var figure := enemy.sprite
	var frame := (
		figure.sprite_frames.get_frame_texture(figure.find_animation("idle"), 0) as AtlasTexture
	)
	position.y = -enemy.body_size.y - 10.0
	if frame != null and frame.margin.has_area():
		var top := figure.offset.y - frame.get_height() / 2.0 + frame.margin.position.y
		position.y = minf(position.y, top)


func _show_weapon(weapon: int) -> void:
	_icon.texture = WEAPONS[weapon]
	Effects.glint(_icon)


func _show_health(health: int, maximum: int) -> void:
	_bar.fill(health, maximum)
	_bar.show()
