class_name MusicPlayer
extends Node
## Plays one piece of music at a time, and fades from each piece to the next.
##
## A piece is named after its file in `FOLDER`. A sting is a short piece, such as a victory fanfare,
## that interrupts the music and plays once.

const FOLDER := "res://game/assets/music/"
const BUS := &"Music"
const FADE_SECONDS := 1.2
const STING_FADE_SECONDS := 0.25
## The next piece starts to fade in this many seconds before a sting ends.
const STING_OVERLAP := 2.5
const MUFFLE_SECONDS := 0.3
const PAUSED_VOLUME := 0.6
const OPEN_HZ := 16000.0
const MUFFLED_HZ := 900.0

## The piece that is playing, or that will play once the sting is over.
var piece := &""
var sting := &""
var players: Dictionary[StringName, AudioStreamPlayer] = {}

## How far each player has faded in.
var _levels: Dictionary[StringName, float] = {}
var _muffle := 0.0


func _ready() -> void:
	set_process(Sounds.is_heard())
	if not Sounds.is_heard():
		return
	add_to_group(Sounds.PLAYERS)
	var streams := Sounds.load_all(FOLDER)
	for title: StringName in streams:
		players[title] = AudioStreamPlayer.new()
		players[title].stream = streams[title]
		players[title].bus = BUS
		_levels[title] = 0.0
		add_child(players[title])


func _exit_tree() -> void:
	_set_muffle(0.0)


func _process(delta: float) -> void:
	_set_muffle(move_toward(_muffle, float(get_tree().paused), delta / MUFFLE_SECONDS))
	if sting and _seconds_left(players[sting]) < STING_OVERLAP:
		sting = &""
	var step := delta / (STING_FADE_SECONDS if sting else FADE_SECONDS)
	for title: StringName in players:
		var player := players[title]
		var is_wanted := title == (sting if sting else piece)
		if not is_wanted and not player.playing:
			continue
		_levels[title] = move_toward(_levels[title], float(is_wanted), step)
		# With a sine curve, the total loudness stays the same while two pieces cross-fade.
		player.volume_linear = sin(_levels[title] * PI / 2.0) * lerpf(1.0, PAUSED_VOLUME, _muffle)
		if player.playing != (_levels[title] > 0.0):
			player.playing = _levels[title] > 0.0


## Fades to the piece `title`, or to `fallback` if there is no such piece. Any sting finishes first.
func play(title: StringName, fallback: StringName = title) -> void:
	piece = title if title in players else fallback


## Interrupts the music with the sting `title`. The current piece returns after it.
func play_sting(title: StringName) -> void:
	if is_processing():
		sting = title
		_levels[sting] = 1.0
		players[sting].play()


func stop_sting() -> void:
	sting = &""


func _seconds_left(player: AudioStreamPlayer) -> float:
	return player.stream.get_length() - player.get_playback_position() if player.playing else 0.0


func _set_muffle(share: float) -> void:
	if share == _muffle:
		return
	_muffle = share
	var bus := AudioServer.get_bus_index(BUS)
	var filter: AudioEffectLowPassFilter = AudioServer.get_bus_effect(bus, 0)
	filter.cutoff_hz = OPEN_HZ * pow(MUFFLED_HZ / OPEN_HZ, share)
	AudioServer.set_bus_effect_enabled(bus, 0, share > 0.0)
