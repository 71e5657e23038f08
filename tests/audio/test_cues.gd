extends TestCase
## Checks that every sound named in a script has a file, and that every file is used.

var sounds = Sounds.load_all(Sounds.FOLDER)


func test_every_cued_name_has_a_file():
	var source = _source("res://game")
	var cued = []
	for pattern in ["Sounds\\.cue(?:\\.bind)?\\([^,]+,\\s*", "Sounds\\.cue.* else "]:
		for found in RegEx.create_from_string(pattern + '&"(\\w+)"').search_all(source):
			cued.append(found.get_string(1))
	cued.append_array(_sounds_in_data())
	check(cued.size() > 20, "the search finds the cues")
	check_eq(cued.filter(func(sound): return sound not in sounds), [])


func test_every_file_is_named_by_a_script_or_the_data():
	var source = _source("res://game")
	var named = _sounds_in_data() + Array(WeaponSpec.NAMES)
	var is_unused = func(sound): return sound not in named and not source.contains('&"%s"' % sound)
	check_eq(sounds.keys().filter(is_unused), [])


func test_every_sound_with_a_trait_has_a_file():
	var named = SoundTraits.TUNES + SoundTraits.SLIGHT + SoundTraits.COOLDOWNS.keys()
	check_eq(named.filter(func(sound): return sound not in sounds), [])


func _sounds_in_data():
	var pattern = RegEx.create_from_string('sound(?:": | = &)"(\\w+)"')
	var text = _source("res://datos", ["json", "tres"])
	return pattern.search_all(text).map(func(it): return it.get_string(1))


func _source(folder, extensions = ["gd"]):
	var text = ""
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in extensions:
			text += FileAccess.get_file_as_string(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner != "audio":
			text += _source(folder.path_join(inner), extensions)
	return text
