class_name Jukebox
extends Node
## Plays the music of whichever screen is shown, and fades from each piece to the next.

const FOLDER := "res://game/assets/music/"
const BUS := &"Music"
const FADE_SECONDS := 1.2
const STING_FADE_SECONDS := 0.25
## The next piece comes in under this much of the end of a sting.
const STING_OVERLAP := 2.5
const MUFFLE_SECONDS := 0.3
const PAUSED_VOLUME := 0.6
const OPEN_HZ := 16000.0
const MUFFLED_HZ := 900.0

## What plays, or will once the sting is over.
var piece := &""
var sting := &""
var players: Dictionary[StringName, AudioStreamPlayer] = {}

## How far each player has faded in.
var _levels: Dictionary[StringName, float] = {}
var _muffle := 0.0


func piece_for(screen: Node) -> StringName:
	if screen is Minigame:
		return _first_of(&"showdown", &"boss")
	if screen is Showdown or screen.get_parent() is Showdown:
		return _first_of(&"parade", &"title")
	return _campaign_piece_for(screen)


func follow(screen: Node) -> void:
	if players.is_empty():
		return
	piece = piece_for(screen)
	var area := screen as Area
	if area == null:
		return
	sting = &""
	area.decided.connect(_on_decided.bind(area))
	if area is Arena and (area as Arena).boss != null:
		(area as Arena).boss.died.connect(_on_boss_died.bind(area))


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
		# Along a sine, two pieces that cross keep the same power between them.
		player.volume_linear = sin(_levels[title] * PI / 2.0) * lerpf(1.0, PAUSED_VOLUME, _muffle)
		if player.playing != (_levels[title] > 0.0):
			player.playing = _levels[title] > 0.0


# A crypt's piece is named after its look, and a boss may have one named after its rules.
func _campaign_piece_for(screen: Node) -> StringName:
	if screen is Dungeon:
		return &"dungeon"
	if screen is Arena and (screen as Arena).boss != null:
		return _first_of((screen as Arena).boss.spec.rule_file, &"boss")
	if screen is Area:
		return _first_of((screen as Area).run.chapter().look, &"dungeon")
	var is_ending := screen is StoryScreen and (screen as StoryScreen).part == "ending"
	var is_won := screen is ResultsScreen and (screen as ResultsScreen).run.is_won
	return &"ending" if is_ending or is_won else &"title"


func _first_of(title: StringName, fallback: StringName) -> StringName:
	return title if title in players else fallback


func _on_boss_died(area: Area) -> void:
	if not area.is_decided:
		_interrupt(&"victory", _first_of(area.run.chapter().look, &"dungeon"))


func _on_decided(area: Area) -> void:
	if area.run.is_won:
		_interrupt(&"victory", &"ending")
	else:
		_interrupt(&"defeat", &"title")


func _interrupt(with: StringName, then: StringName) -> void:
	piece = then
	if is_processing():
		sting = with
		_levels[sting] = 1.0
		players[sting].play()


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
