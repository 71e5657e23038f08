class_name TrailingBar
extends ProgressBar
## A progress bar, such as a health bar, in which a loss stays visible in a pale colour for a moment
## before it empties.

const NOTCH := Color("f5c84c")
const INK := Color("0b0814")
const HOLD_SECONDS := 0.45
## How fast the pale part empties, as a share of the bar per second.
const DRAIN := 0.6

@export var chunk_color := Color("dc9470")
## The share of the bar at which it has a mark. With 0 it has none.
@export var notch := 0.0

## The share of the bar at which the pale part ends.
var lag := 0.0

var _hold := 0.0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_hold -= delta
	if _hold <= 0.0:
		lag = move_toward(lag, ratio, DRAIN * delta)
		set_process(lag > ratio)
		queue_redraw()


func _draw() -> void:
	var left := roundf(ratio * size.x)
	if lag > ratio:
		draw_rect(Rect2(left, 0, roundf(lag * size.x) - left, size.y), chunk_color)
	if notch > 0.0:
		var x := roundf(size.x * notch)
		draw_rect(Rect2(x - 1.0, -3, 3, size.y + 6.0), INK)
		draw_rect(Rect2(x, -3, 1, size.y + 6.0), NOTCH)


func fill(amount: float, maximum: float) -> void:
	if amount < value:
		_hold = HOLD_SECONDS
	max_value = maximum
	value = amount
	lag = maxf(lag, ratio) if Effects.are_visible else ratio
	set_process(lag > ratio)
