class_name RunnerTag
extends Node2D
## The sign that floats over a runner. It shows the runner's number, or a dial of the time left
## while the fuse burns.

const DIGITS := preload("res://game/assets/showdown/runners/digits.png")
const DIGIT_SIZE := Vector2(3, 5)
## The dial appears when less than this fraction of the fuse is left. The fuse burns for a moment at
## every turn, and that should not show.
const ALARM_SHARE := 0.94
const BOB_MSEC := 300

var _number := 0

@onready var _plate: Sprite2D = $Plate
@onready var _dial: Sprite2D = $Dial
@onready var _arrow: Sprite2D = $Arrow


func _ready() -> void:
	_plate.draw.connect(_draw_number)


func set_costume(costume: Costume) -> void:
	material = costume.material()
	_number = costume.number
	_plate.queue_redraw()


## `fuse` is the fraction of the fuse that is left. The dial is shown even if `has_number` is false.
func follow(has_number: bool, is_local_player: bool, fuse: float) -> void:
	_dial.visible = fuse < ALARM_SHARE
	_dial.frame = mini(floori((1.0 - fuse) * _dial.hframes), _dial.hframes - 1)
	_plate.visible = has_number and not _dial.visible
	_plate.frame = int(is_local_player)
	_arrow.visible = has_number and is_local_player
	var bob := 1.0 if Time.get_ticks_msec() % (2 * BOB_MSEC) < BOB_MSEC else 0.0
	_arrow.position.y = (-21.0 if _dial.visible else -13.0) - bob


func _draw_number() -> void:
	var digits := str(_number)
	var corner := Vector2(1 - 2 * digits.length(), -10)
	for digit: String in digits:
		var glyph := Rect2(Vector2(int(digit) * DIGIT_SIZE.x, 0.0), DIGIT_SIZE)
		_plate.draw_texture_rect_region(DIGITS, Rect2(corner, DIGIT_SIZE), glyph)
		corner.x += DIGIT_SIZE.x + 1.0
