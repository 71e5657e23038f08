class_name Notice
extends PanelContainer
## A panel of text that fades in, stays for a while and fades out.

const FADE_IN_SECONDS := 0.2
const FADE_OUT_SECONDS := 0.4

var _showing: Tween


func _init() -> void:
	add_to_group(NoticeBoard.AVOIDED)
	visibility_changed.connect(_tell_neighbours)
	resized.connect(_tell_neighbours)


func show_for(seconds: float, delay: float = 0.0) -> void:
	_begin(delay).tween_interval(seconds)
	_end()


## Restarts the fade-in. Steps that are added to the returned tween run once it is visible.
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


# Each `NoticeBoard` moves its plates out of the way.
func _tell_neighbours() -> void:
	if is_visible_in_tree():
		get_tree().call_group(NoticeBoard.GROUP, &"queue_sort")
