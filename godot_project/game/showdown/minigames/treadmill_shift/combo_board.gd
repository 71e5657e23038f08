class_name ComboBoard
extends Sprite2D
## The board above a treadmill. It shows the arrows to press, and a bar of the time left. The time
## that a mistake has cost stays on the bar for a moment, with stripes.

## The rows of the arrows' sheet.
enum Mark { DONE, NEXT, TO_COME, WRONG, MISSED }

const ARROWS := preload("res://game/assets/showdown/treadmill_shift/arrows.png")
const CELL := Vector2(18, 19)
const ROW_TOP := -13.0
const BAR := Rect2(-52, 10, 104, 3)
## The bar is red when less than this fraction is left.
const LOW := 0.3
const GRIND_SECONDS := 0.3
## The striped part of the bar shrinks by this fraction of the bar each second.
const DRAIN := 0.8

var _shift_state := ShiftState.new()
var _share := 0.0
var _lost := 0.0
## The fraction of the bar that has just been lost, and is shown with stripes.
var _lingering := 0.0
var _grinding := 0.0
var _is_in_use := false


func _ready() -> void:
	set_process(Effects.are_visible)


func _process(delta: float) -> void:
	_grinding -= delta
	if _grinding <= 0.0:
		_lingering = maxf(_lingering - DRAIN * delta, 0.0)
	queue_redraw()


func _draw() -> void:
	var arrows := _shift_state.arrows()
	if not _is_in_use or arrows.is_empty():
		return
	for index: int in arrows.size():
		var corner := Vector2((index - arrows.size() / 2.0) * CELL.x, ROW_TOP)
		var cell := Rect2(CELL * Vector2(arrows[index], _mark(index)), CELL)
		draw_texture_rect_region(ARROWS, Rect2(corner, CELL), cell)
	var width := roundf(BAR.size.x * _share)
	for x: int in range(width, roundf(BAR.size.x * minf(_share + _lingering, 1.0))):
		var stripe := Rect2(BAR.position + Vector2(x, 0), Vector2(1, BAR.size.y))
		draw_rect(stripe, PixelParticles.BLOOD[0] if x % 3 > 0 else PixelParticles.BLOOD[2])
	var color := Effects.PAIN if _share < LOW else Effects.STRONG
	color = color if _shift_state.is_shifting() else Effects.CURE
	draw_rect(Rect2(BAR.position, Vector2(width, BAR.size.y)), color.darkened(0.25))
	draw_rect(Rect2(BAR.position, Vector2(width, BAR.size.y - 1.0)), color)


## When a shift is completed, the bar stays where it was.
func show_state(shift_state: ShiftState, time: float, is_in_use: bool) -> void:
	_shift_state = shift_state
	_is_in_use = is_in_use
	_lingering = maxf(_lingering + shift_state.lost - _lost, 0.0)
	_lost = shift_state.lost
	if shift_state.has_failed:
		_share = 0.0
	elif shift_state.is_shifting():
		_share = shift_state.share_left(time)


func grind() -> void:
	_grinding = GRIND_SECONDS


func _mark(index: int) -> Mark:
	if index < _shift_state.progress:
		return Mark.DONE
	if _shift_state.has_failed:
		return Mark.MISSED
	if index > _shift_state.progress:
		return Mark.TO_COME
	return Mark.WRONG if _grinding > 0.0 else Mark.NEXT
