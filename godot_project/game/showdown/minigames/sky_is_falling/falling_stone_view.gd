class_name FallingStoneView
extends Node2D
## The picture and sounds of a `FallingStone`: the warning, the landing and the cracks.

const BLOCKS := preload("res://game/assets/showdown/sky_is_falling/blocks.png")
const PILLARS := preload("res://game/assets/showdown/sky_is_falling/pillars.png")
## It shows more cracks at each of these times before it crumbles.
const CRACKS: Array[float] = [1.2, 0.5]
const SHAKE_OFFSETS: Array[float] = [0.0, 1.0, 0.0, -1.0]
const SHADOW := Color(0.04, 0.03, 0.08, 0.55)
const TICKS_PER_GRAIN := 5

var _shown := -1

@onready var _piece: FallingStone = get_parent()
@onready var _stone: Sprite2D = $Stone
@onready var _marks: Node2D = $Marks


func _draw() -> void:
	if _shown in [FallingStone.State.LOOSE, FallingStone.State.FALLING]:
		var gap := _piece.floor_y - _piece.position.y
		var width := _piece.size.x
		draw_rect(Rect2(-width / 2.0, 0.0, width, gap), Color(SHADOW, 0.28))
		draw_rect(Rect2(-width / 2.0, gap, width, 2.0), SHADOW)


func follow(time: float) -> void:
	if _piece.state != _shown:
		_shown = _piece.state
		_begin_state()
	var left: float = _piece.drop["crumbles"] - time
	var ruin := CRACKS.filter(func(seconds: float) -> bool: return left < seconds).size()
	var tick := _piece.stage.clock.tick
	var is_shaking := _shown == FallingStone.State.LOOSE or ruin == CRACKS.size()
	_stone.frame_coords = Vector2i(_piece.id % _stone.hframes, ruin)
	_stone.position.x = SHAKE_OFFSETS[(tick >> 1) % SHAKE_OFFSETS.size()] if is_shaking else 0.0
	_marks.position.y = _piece.floor_y - _piece.position.y
	if _shown == FallingStone.State.LOOSE and tick % TICKS_PER_GRAIN == 0:
		_chips(_piece.position + Vector2(randf_range(-14.0, 14.0), 0.0), Vector2(0, 90), 1, 0.1)
	queue_redraw()


func _begin_state() -> void:
	var stage := _piece.stage
	_marks.visible = _shown < FallingStone.State.STANDING
	match _shown:
		FallingStone.State.LOOSE:
			_stone.texture = PILLARS if _piece.is_pillar() else BLOCKS
			_stone.position.y = -_piece.size.y / 2.0
			for mark: AnimatedSprite2D in _marks.get_children():
				mark.speed_scale = 1.0 if AccessibilityOptions.allows_flashes else 0.0
			Sounds.cue(self, &"crack")
		FallingStone.State.STANDING:
			for side: float in [-1.0, 1.0]:
				var corner := _piece.position + Vector2(side * _piece.size.x / 2.0, -2.0)
				stage.effects.play(&"dust", corner + Vector2(side * 4.0, 2.0))
				_chips(corner, Vector2(side * 110.0, -170.0), 5, 0.6)
			stage.field.shaken.emit(3.0 if _piece.is_pillar() else 1.5)
			Sounds.cue(self, &"slam")
		FallingStone.State.GONE:
			for row: int in _piece.drop["height"]:
				var at := _piece.position - Vector2(0, row * Ground.TILE)
				stage.effects.play(&"dust", at)
				_chips(at - Vector2(0, 8), Vector2(0, -130), 8, 1.6)
			Sounds.cue(self, &"crumble")


func _chips(at: Vector2, throw: Vector2, count: int, spread: float) -> void:
	_piece.stage.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BONE, at, throw, count, spread
	)
