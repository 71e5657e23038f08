class_name Notice
extends PanelContainer
## A plate of words that fades in, stays a while and fades out.

const FADE_IN_SECONDS := 0.2
const FADE_OUT_SECONDS := 0.4

var _showing: Tween


func show_for(seconds: float, delay: float = 0.0) -> void:
	_begin(delay).tween_interval(seconds)
	_end()


## Starts it afresh. What is added to the tween happens once it shows.
func _begin(delay: float) -> Tween:
	if _showing != null:
		_showing.kill()
	visible = delay == 0.0
	modulate.a = 0.0
	_showing = create_tween()
	_showing.tween_callback(show).set_delay(delay)
	_showing.tween_property(self, ^"modulate:a", 1.0, FADE_IN_SECONDS)
	return _showing


func _end() -> void:
	_showing.tween_property(self, ^"modulate:a", 0.0, FADE_OUT_SECONDS)
	_showing.tween_callback(hide)
