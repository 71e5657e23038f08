extends SceneTree
## Records the Master bus, in real time, while the expert bot plays. `cargo xtask listen` runs it.
## Each piece skips to just before its end, so that the recording includes the point where it loops.

const Staging = preload("../shots/staging.gd")
const SEED = 4
const XP_A_CHAPTER = 3500
const SECONDS = 20.0
const SECONDS_BEFORE_SEAM = 5.0

var _folder = ""
var _autoplay
var _game
var _recorder = AudioEffectRecord.new()
var _count = 0


func _initialize():
	_folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	Sounds.is_heard_headless = true
	_autoplay = Autoplay.new(load("res://datos/bots/expert.tres"), SEED, ErrorCounter.new())
	_game = _autoplay.game
	root.add_child(_autoplay)
	_tour.call_deferred()


func _tour():
	AudioServer.add_bus_effect(0, _recorder)
	_autoplay.set_physics_process(false)
	await _record("title")
	_autoplay.set_physics_process(true)
	while _game.screen is not Dungeon:
		await process_frame
	await _record("dungeon")
	var last = _game.rules.chapters.size() - 1
	for chapter in last:
		await _record(_go_to(chapter, Place.Stage.CRYPT).run.chapter().look)
		if chapter == 2:
			await _record(_go_to(chapter, Place.Stage.ARENA).boss.spec.rule_file)
		_autoplay.run.progression.ganar_xp(XP_A_CHAPTER)
	var boss = _go_to(last, Place.Stage.ARENA).boss
	await _record(boss.spec.rule_file)
	_autoplay.set_physics_process(false)
	_recorder.set_recording_active(true)
	if is_instance_valid(boss):
		boss.take_hit(Hit.raw(boss.target, 1e6))
	await create_timer(SECONDS).timeout
	_save("victory")
	await Sounds.stop_all(self)
	AudioServer.remove_bus_effect(0, AudioServer.get_bus_effect_count(0) - 1)
	_autoplay.free()
	quit()


func _go_to(chapter, stage):
	return Staging.enter(_game, _autoplay.run, chapter, stage)


func _record(title):
	await create_timer(MusicPlayer.FADE_SECONDS).timeout
	var music = _game.get_node("MusicPlayer")
	var player = music.players[music.piece]
	player.seek(player.stream.get_length() - SECONDS_BEFORE_SEAM)
	_recorder.set_recording_active(true)
	await create_timer(SECONDS / 2.0).timeout
	if not player.playing or player.get_playback_position() > SECONDS:
		push_error("the music of %s did not loop" % title)
	await create_timer(SECONDS / 2.0).timeout
	_save(title)


func _save(title):
	_recorder.set_recording_active(false)
	_count += 1
	if _recorder.get_recording().save_to_wav(_folder.path_join("%02d_%s" % [_count, title])) != OK:
		push_error("cannot write " + title)
	print("recorded ", title)
