extends LevelTrap
## The game's art and sound for a trap: vents that flicker as a warning, and then columns of fire.
##
## It does no harm by itself. A hero asks `Ground.is_deadly` whether he is in the fire.

const FRAMES := preload("res://game/assets/effects/effects.tres")

var _flames: Array[AnimatedSprite2D] = []

@onready var _vents: Sprite2D = $Vents


func _ready() -> void:
	_vents.position.y = size.y
	_vents.region_rect.size.x = size.x
	for column: int in columns:
		var flame := AnimatedSprite2D.new()
		flame.sprite_frames = FRAMES
		flame.centered = false
		flame.visible = false
		flame.position = Vector2(column * machines.tile_size, size.y)
		_flames.append(flame)
		add_child(flame)
	state_changed.connect(_show_state)


func _show_state() -> void:
	var is_burning := state == State.DEADLY
	var animation := &"fire_column" if is_burning else &"warning"
	if state != State.SAFE:
		Sounds.cue(_vents, &"flame" if is_burning else &"vent")
	for flame: AnimatedSprite2D in _flames:
		flame.visible = state != State.SAFE
		if not flame.visible:
			flame.stop()
			continue
		var height := FRAMES.get_frame_texture(animation, 0).get_height()
		flame.offset.y = -height
		flame.scale.y = size.y / height if is_burning else 1.0
		flame.play(animation)
