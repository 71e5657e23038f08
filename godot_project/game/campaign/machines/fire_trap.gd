class_name FireTrap
extends Machine
## Shows one of a layout's `traps`: vents that flicker, then fire. `Ground.is_deadly` does the harm.

const VENT := preload("res://game/assets/props/vent.png")
const FRAMES := preload("res://game/assets/effects/effects.tres")
const WARNING := &"warning"
const FIRE := &"fire_column"
const WARNING_TICKS := 27

## `WARNING`, `FIRE` or nothing.
var showing := &""

var _index: int
var _height: float
var _flames: Array[AnimatedSprite2D] = []


func _init(ground: Ground, index: int) -> void:
	var trap := ground.layout.traps[index]
	var cell: Vector2i = trap["cell"]
	super(ground, cell.x, cell.x + trap["width"])
	_index = index
	_height = trap["height"] * Ground.TILE
	position = Vector2(left, cell.y * Ground.TILE + _height)
	add_child(_strip(VENT, trap["width"]))
	for column: int in trap["width"]:
		var flame := AnimatedSprite2D.new()
		flame.sprite_frames = FRAMES
		flame.centered = false
		flame.visible = false
		flame.position.x = column * Ground.TILE
		_flames.append(flame)
		add_child(flame)


func advance(_bodies: Array[CharacterBody2D]) -> void:
	if _ground.layout.is_trap_deadly(_index, _ground.tick):
		_show(FIRE)
	elif _ground.layout.is_trap_deadly(_index, _ground.tick + WARNING_TICKS):
		_show(WARNING)
	else:
		_show(&"")


func sleep() -> void:
	super()
	_show(&"")


func _show(animation: StringName) -> void:
	if animation == showing:
		return
	showing = animation
	if not animation.is_empty():
		Sounds.cue(self, &"flame" if animation == FIRE else &"vent")
	for flame: AnimatedSprite2D in _flames:
		flame.visible = not animation.is_empty()
		if not flame.visible:
			flame.stop()
			continue
		var height := FRAMES.get_frame_texture(animation, 0).get_height()
		flame.offset.y = -height
		flame.scale.y = _height / height if animation == FIRE else 1.0
		flame.play(animation)
