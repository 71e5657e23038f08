extends TestCase
## Tests how sound effects are played: their channels, priorities, cooldowns and panning.

const REAL_TIME = true

var sounds


func before_each():
	Sounds.is_heard_headless = true
	sounds = Sounds.new()
	add_child(sounds)


func after_each():
	Sounds.is_heard_headless = false
	await Sounds.stop_all(get_tree())


func test_headless_it_has_no_voices_unless_asked():
	Sounds.is_heard_headless = false
	for silent in [Sounds.new(), MusicPlayer.new()]:
		add_child(silent)
		check_eq(silent.get_child_count(), 0)
		check(not silent.is_processing())


func test_the_buses_end_in_a_limiter():
	check_eq(range(3).map(AudioServer.get_bus_name), ["Master", "Music", "Effects"])
	check(AudioServer.get_bus_effect(0, 0) is AudioEffectHardLimiter)


func test_an_unknown_name_is_an_error():
	expect_error("no sound called kazoo")
	Sounds.cue(self, &"kazoo")


func test_a_sound_does_not_stack_in_one_frame():
	for sound in [&"toll", &"toll", &"slam", &"toll"]:
		Sounds.cue(self, sound)
	check_eq(_playing(), [&"toll", &"slam"])


func test_blows_vary_and_tunes_do_not():
	var heard = {&"hit": {}, &"skill": {}}
	for _turn in 5:
		for sound in heard:
			sounds.propagate_call(&"stop")
			Sounds.cue(self, sound)
			heard[sound][[sounds.channels[0].pitch_scale, sounds.channels[0].volume_db]] = true
		await ticks(SoundTraits.USUAL_COOLDOWN)
	check_eq([heard[&"hit"].size(), heard[&"skill"].size()], [5, 1])


func test_a_crowd_of_sounds_spares_a_roar_and_has_no_room_for_a_step():
	Sounds.cue(self, &"roar")
	for sound in Sounds.load_all(Sounds.FOLDER):
		if SoundTraits.rank(sound) == SoundTraits.Rank.USUAL:
			Sounds.cue(self, sound)
	Sounds.cue(self, &"step")
	Sounds.cue(self, &"hurt")
	check_eq(_playing().size(), Sounds.CHANNELS)
	check(&"roar" in _playing() and &"hurt" in _playing() and &"step" not in _playing())


func test_the_mix_follows_the_source_across_the_screen_and_off_it():
	var camera = Camera2D.new()
	camera.position = Vector2(5000, 700)
	add_child(camera)
	var middle = await _mixed(camera.position)
	var left = await _mixed(camera.position - Vector2(230, 0))
	var beyond = await _mixed(camera.position + Vector2(330, 0))
	check_near(middle.x / middle.y, 1.0, 0.02)
	check(left.x > 2.0 * left.y, "left is %s" % left)
	check(beyond.y > 2.0 * beyond.x and beyond.y < 0.6 * middle.y, "beyond is %s" % beyond)
	check_eq(await _mixed(camera.position + Vector2(400, 0)), Vector2.ZERO)


func _playing():
	return sounds.channels.filter(func(it): return it.playing).map(func(it): return it.sound)


## The peak of each side of the Effects bus, for a hit at this place.
func _mixed(at):
	var source = Node2D.new()
	source.position = at
	add_child(source)
	var capture = AudioEffectCapture.new()
	capture.buffer_length = 2.0
	AudioServer.add_bus_effect(2, capture)
	await ticks(SoundTraits.USUAL_COOLDOWN)
	Sounds.cue(source, &"hit")
	await ticks(2)
	OS.delay_msec(600)
	var peak = Vector2.ZERO
	for frame in capture.get_buffer(capture.get_frames_available()):
		peak = peak.max(frame.abs())
	AudioServer.remove_bus_effect(2, 0)
	return peak
