extends AnimatedSprite2D
## A looping animation that keeps the `BackgroundClock`'s time.


func _ready() -> void:
	_show(get_process_delta_time())


func _process(delta: float) -> void:
	_show(delta)


func _show(delta: float) -> void:
	var frames := BackgroundClock.now(delta) * sprite_frames.get_animation_speed(animation)
	frame = int(frames) % sprite_frames.get_frame_count(animation)
