class_name CryptCamera
extends Camera2D
## Follows the hero to the right only. Its position is the top left corner of the view.

## The share of the screen that is kept behind the hero.
const LEAD := 0.4
const PAN_SPEED := 200.0
const SHAKE_DECAY := 18.0

## The position never passes this.
var last_x := INF
## It moves on to `last_x` by itself.
var is_panning := false

var _shake := 0.0


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, SHAKE_DECAY * delta)
	offset = (Vector2.from_angle(randf() * TAU) * _shake).round()


func follow(hero_x: float, delta: float) -> void:
	var wanted := hero_x - view().size.x * LEAD
	if is_panning:
		wanted = position.x + PAN_SPEED * delta
	position.x = minf(maxf(position.x, roundf(wanted)), last_x)


func view() -> Rect2:
	var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
	var height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
	return Rect2(position, Vector2(width, height))


func shake(pixels: float) -> void:
	_shake = maxf(_shake, pixels)
