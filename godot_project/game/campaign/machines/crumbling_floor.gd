extends LevelCrumblingFloor
## The game's art and sound for a crumbling floor: it shakes, falls away, and fades back in.

const SHAKE_OFFSETS: Array[Vector2] = [Vector2.LEFT, Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO]
const TICKS_PER_SHAKE := 2
## It takes this long to fade out as it falls, and to fade in before it is back.
const FADE_TICKS := 15.0
const FALL_DEPTH := 24.0

@onready var _sprite: Sprite2D = $Sprite


func _ready() -> void:
	_sprite.region_rect.size.x = size.x
	state_changed.connect(_play_sound)
	updated.connect(_animate)


func _play_sound() -> void:
	if state != State.WHOLE:
		Sounds.cue(self, &"crack" if state == State.CRACKED else &"crumble")


func _animate() -> void:
	var ticks_left := get_ticks_until_whole()
	if state == State.GONE:
		_animate_fall(ticks_left)
		return
	var step := floori(float(ticks_left) / TICKS_PER_SHAKE) % SHAKE_OFFSETS.size()
	_sprite.position = SHAKE_OFFSETS[step] if state == State.CRACKED else Vector2.ZERO
	_sprite.modulate.a = 1.0


func _animate_fall(ticks_left: int) -> void:
	var fallen := (absence - ticks_left) / FADE_TICKS
	if fallen < 1.0:
		_sprite.position = Vector2(0, roundf(fallen * fallen * FALL_DEPTH))
		_sprite.modulate.a = 1.0 - fallen
	else:
		_sprite.position = Vector2.ZERO
		_sprite.modulate.a = maxf(1.0 - ticks_left / FADE_TICKS, 0.0) / 2.0
