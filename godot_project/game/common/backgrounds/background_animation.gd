extends AnimatedSprite2D
## A looping animation in a menu background. It uses `BackgroundClock`, so it continues across
## screens.


func _ready() -> void:
	_show(get_process_delta_time())


func _process(delta: float) -> void:
	_show(delta)


func _show(delta: float) -> void:
	var frames := BackgroundClock.now(delta) * sprite_frames.get_animation_speed(animation)
	frame = int(frames) % sprite_frames.get_frame_count(animation)
