class_name AreaCamera
extends Camera2D
## The camera of a level, which can shake and slide. Its position is the top left corner of the
## view. Shakes and slides change only its offset, so they do not affect play.

const SIZE := Vector2(480, 270)
const SHAKE_DECAY := 18.0
const SLIDE_RATE := 14.0

var _shake := 0.0
var _slide := Vector2.ZERO


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, SHAKE_DECAY * delta)
	_slide *= exp(-SLIDE_RATE * delta)
	offset = (
		(_slide + Vector2.from_angle(randf() * TAU) * _shake * AccessibilityOptions.shake).round()
	)


func slide_to(corner: Vector2) -> void:
	_slide += position - corner
	position = corner
	offset = _slide.round()


func view() -> Rect2:
	return Rect2(position, SIZE)


func shake(pixels: float) -> void:
	_shake = maxf(_shake, pixels)
