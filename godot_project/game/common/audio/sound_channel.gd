class_name SoundChannel
extends AudioStreamPlayer2D
## One effect as it plays. It keeps its place on the screen, so a cut of the camera cannot lose it.

## The engine takes 6 dB from a sound in the middle. Half goes back, to leave room for the music.
const MIDDLE_DB := 3.0
const PANNING := 1.6
## From exactly 0, a voice that is reused at once starts with its last sound's level and place.
const START := 1e-6

var sound := &""
## Its rank, then the frame in which it started. The voice with the least is taken first.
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
