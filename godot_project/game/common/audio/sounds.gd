class_name Sounds
extends Node
## Plays sound effects by name: call `Sounds.cue` from anywhere. The sound goes on even if the node
## that asked for it is freed.

const GROUP := &"sounds"
## The group of nodes that must stop playing before the game quits.
const PLAYERS := &"audio_players"
const FOLDER := "res://game/assets/sounds/"
const CHANNELS := 20
const PITCH_SPREAD := 0.06
const LEVEL_SPREAD_DB := 1.5
## A sound fades to nothing over this many pixels beyond the screen.
const FADE_DISTANCE := 120.0
## The audio thread needs this long to release a stopped sound. Quitting sooner reports a leak.
const RELEASE_MSEC := 150

## Set it before the game enters the tree, to have effects and music with no window.
static var is_heard_headless := false

var channels: Array[SoundChannel] = []

var _streams: Dictionary[StringName, AudioStream] = {}
## The physics frame from which each sound may start again.
var _ready_at: Dictionary[StringName, int] = {}
var _random := RandomNumberGenerator.new()


## Plays `sound` from the position of `source`, or from the centre if `source` has no position.
static func cue(source: Node, sound: StringName) -> void:
	(Engine.get_main_loop() as SceneTree).call_group(GROUP, &"play", sound, source)


static func is_heard() -> bool:
	return is_heard_headless or Platform.is_shown


## Loads every stream in `folder`, by name. Doing this at the start avoids a pause during a fight.
static func load_all(folder: String) -> Dictionary[StringName, AudioStream]:
	var streams: Dictionary[StringName, AudioStream] = {}
	for file: String in ResourceLoader.list_directory(folder):
		streams[StringName(file.get_basename())] = load(folder + file)
	return streams


## Silences everything, the music too, and waits until it is safe to quit.
static func stop_all(tree: SceneTree) -> void:
	for players: Node in tree.get_nodes_in_group(PLAYERS):
		players.remove_from_group(GROUP)
		players.set_process(false)
		players.propagate_call(&"stop")
	await tree.process_frame
	OS.delay_msec(RELEASE_MSEC)
	await tree.process_frame


func _ready() -> void:
	if not is_heard():
		return
	add_to_group(GROUP)
	add_to_group(PLAYERS)
	_streams = load_all(FOLDER)
	for _voice: int in CHANNELS:
		channels.append(SoundChannel.new())
		add_child(channels[-1])


func play(sound: StringName, source: Node = null) -> void:
	if sound not in _streams:
		push_error("There is no sound called %s in %s" % [sound, FOLDER])
		return
	var now := Engine.get_physics_frames()
	var screen := get_viewport().get_visible_rect()
	var spot := screen.get_center() if sound in SoundTraits.TUNES else _spot_of(source, screen)
	var edge := spot.clamp(screen.position, screen.end)
	var nearness := 1.0 - spot.distance_to(edge) / FADE_DISTANCE
	if nearness <= 0.0 or now < _ready_at.get(sound, 0):
		return
	var channel := _channel_for(sound)
	if channel == null:
		return
	_ready_at[sound] = now + SoundTraits.cooldown(sound)
	var spread := 0.0 if sound in SoundTraits.TUNES else 1.0
	var decibels := linear_to_db(nearness) + spread * LEVEL_SPREAD_DB * _random.randf_range(-1, 1)
	channel.pitch_scale = 1.0 + spread * PITCH_SPREAD * _random.randf_range(-1, 1)
	channel.start(sound, _streams[sound], edge, decibels)


func _spot_of(source: Node, screen: Rect2) -> Vector2:
	while source != null and not (source is CanvasItem or source is CanvasLayer):
		source = source.get_parent()
	var body := source as Node2D
	if body == null or not body.is_inside_tree():
		return screen.get_center()
	# A node at the origin has no useful position, so its `area` is used if it has one.
	var area: Variant = body.get(&"area")
	if area is Rect2:
		return body.get_canvas_transform() * (area as Rect2).get_center()
	if body.global_position == Vector2.ZERO:
		return screen.get_center()
	return body.get_global_transform_with_canvas().origin


## Returns a free channel, or else the one with the lowest priority. Returns null if every playing
## sound is more important than `sound`.
func _channel_for(sound: StringName) -> SoundChannel:
	var weakest := channels[0]
	for channel: SoundChannel in channels:
		if not channel.playing:
			return channel
		if channel.priority < weakest.priority:
			weakest = channel
	return weakest if weakest.priority.x <= SoundTraits.rank(sound) else null
