class_name Sounds
extends Node
## Plays sound effects by name, so that they outlive whatever made them.

const GROUP := &"sounds"
const FOLDER := "res://game/assets/sounds/"
const VOICES := 12
const PITCH_SPREAD := 0.05
## The mixer lets go of a stopped sound on its own thread, and reports a leak if it has not yet.
const RELEASE_MSEC := 150

var _streams: Dictionary[StringName, AudioStream] = {}
var _next_voice := 0


static func cue(source: Node, sound: StringName) -> void:
	source.get_tree().call_group(GROUP, &"play", sound)


## Silences everything and waits until it is safe to quit.
static func settle(tree: SceneTree) -> void:
	for sounds: Node in tree.get_nodes_in_group(GROUP):
		sounds.remove_from_group(GROUP)
		sounds.propagate_call(&"stop")
	await tree.process_frame
	OS.delay_msec(RELEASE_MSEC)
	await tree.process_frame


func _ready() -> void:
	if DisplayServer.get_name() == "headless":
		return
	add_to_group(GROUP)
	for _voice: int in VOICES:
		add_child(AudioStreamPlayer.new())


func play(sound: StringName) -> void:
	if sound not in _streams:
		_streams[sound] = load(FOLDER + sound + ".wav")
	var voice: AudioStreamPlayer = get_child(_next_voice)
	_next_voice = (_next_voice + 1) % VOICES
	voice.stream = _streams[sound]
	voice.pitch_scale = 1.0 + randf_range(-PITCH_SPREAD, PITCH_SPREAD)
	voice.play()
