class_name SoundChannel
extends AudioStreamPlayer2D
## Plays one sound effect at a time for `Sounds`. It stays at the same position on the screen, so
## the sound is still heard after the camera jumps.

## The engine lowers a centred sound by 6 dB. Only half is added back, to leave room for the music.
const MIDDLE_DB := 3.0
const PANNING := 1.6
## Playback starts just after 0. From exactly 0, a reused channel keeps its last volume and
## position.
const START := 1e-6

var sound := &""
## The sound's rank, and then the frame in which it started. The lowest is replaced first.
var priority := Vector2i.ZERO

var _spot := Vector2.ZERO


func _init() -> void:
	bus = &"Effects"
	attenuation = 0.0
	max_distance = 1e9
	panning_strength = PANNING


func _physics_process(_delta: float) -> void:
	global_position = get_canvas_transform().affine_inverse() * _spot
	set_physics_process(playing)


func start(title: StringName, audio: AudioStream, spot: Vector2, decibels: float) -> void:
	sound = title
	priority = Vector2i(SoundTraits.rank(title), Engine.get_physics_frames())
	stream = audio
	volume_db = MIDDLE_DB + decibels
	_spot = spot
	play(START)
	_physics_process(0.0)
