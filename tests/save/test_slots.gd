extends "slots_case.gd"
## Saving, loading, listing and naming the slots of a SaveSlots.

const OtherEngine = preload("../other_engine.gd")
const DATA = '{"pools": {"health": 100}, "items": [{"id": "ring"}], "nodes": [{"id": "dash"}]}'


class Careless:
	var values = [0, 0]

	func to_dict() -> Dictionary:
		return {first = values[0], second = values[1]}

	func from_dict(saved: Dictionary) -> void:
		values[0] = saved.first
		values[1] = saved.second


func test_slots_are_listed_newest_first_with_their_summaries():
	slots.summary_provider = func(): return {gold = purse.gold}
	check_eq([slots.list(), slots.info(1).state], [[], "empty"])
	for slot in [2, "Ada", 1.0]:
		purse.gold += 5
		slots.play_time += 60
		check_eq(slots.save(slot), OK)
		OS.delay_msec(2)
	var rows = slots.list().map(func(it): return [it.slot, it.state, it.play_time, it.summary.gold])
	check_eq(rows, [["1", "good", 180, 15], ["Ada", "good", 120, 10], ["2", "good", 60, 5]])
	check_near(slots.info(1).saved_at, Time.get_unix_time_from_system(), 600.0)
	check_eq([slots.load("2"), purse.gold, slots.play_time, slots.slot], [OK, 5, 60, "2"])


func test_every_name_has_its_own_file_inside_the_folder_on_any_system():
	var names = ["ada", "Ada", "ADA", "%41da", "a b", "a+b", "../up", "a/b", "c:\\d", "con", "x."]
	names += ["é", "e\u0301", "勇者", "🙂", " ada", "1.save", "-1", "Z".repeat(64)]
	for index in names.size():
		purse.gold = index
		check_eq(slots.save(names[index]), OK, names[index])
	slots.autosave = false
	for index in names.size():
		check_eq([slots.load(names[index]), purse.gold], [OK, index])
	var listed = slots.list().map(func(it): return it.slot)
	listed.sort()
	names.sort()
	check_eq(listed, names)
	var folded = {}
	for file in DirAccess.get_files_at(folder):
		folded[file.to_lower()] = true
	check_eq(folded.size(), names.size())
	for wrong in ["", "  ", 1.5, NAN, [1], "é".repeat(33)]:
		var codes = [
			slots.save(wrong), slots.open(wrong), slots.delete(wrong), slots.copy(1, wrong)
		]
		check(codes.all(func(code): return code == ERR_INVALID_PARAMETER), str(wrong))


func test_a_slot_that_was_not_loaded_is_replaced_only_on_demand():
	file_of(1).guardar({purse = {gold = 99}})
	slots.save(2)
	var codes = [slots.save(1), slots.new_game(1), slots.copy(2, 1)]
	check_eq(codes, [ERR_ALREADY_EXISTS, ERR_ALREADY_EXISTS, ERR_ALREADY_EXISTS])
	check_eq([saved_gold(1), slots.slot], [99, "2"])
	check_eq([slots.save(1, true), saved_gold(1)], [OK, 0])


func test_a_load_is_all_or_nothing():
	var hero = _sheet(DATA)
	var other = Purse.new()
	slots.track("hero", hero)
	slots.track("other", other)
	var stranger = _sheet(DATA)
	stranger.add_xp(5000)
	hero.equip("ring")
	purse.gold = 3
	slots.save(1)
	var before = hero.to_dict()
	var good = {purse = {gold = 50}, hero = stranger.to_dict(), other = {gold = 1}}
	var loads = record(slots.loaded)
	for wrong in [{other = {}}, {other = 7}, {hero = {format = 1, state = 5}}]:
		file_of(2).guardar(wrong.merged(good))
		check_eq(slots.load(2), ERR_INVALID_DATA)
		check_contains(slots.error, '"%s"' % wrong.keys()[0])
		check_eq([purse.gold, hero.to_dict(), slots.slot, loads], [3, before, "1", []])


func test_a_script_error_in_from_dict_fails_the_load():
	var result = await OtherEngine.run_anywhere(get_script(), "load_carelessly", [folder])
	check_eq(result, [ERR_INVALID_DATA, [0, 0], ""])


static func load_carelessly(path):
	var file = Guardado.new()
	file.ruta = path.path_join("slot-1.save")
	file.guardar({careless = {first = 5}})
	var node = SaveSlots.new()
	var careless = Careless.new()
	node.folder = path
	node.track("careless", careless)
	var result = [node.load(1), careless.values, node.slot]
	node.free()
	return result


func test_what_a_patch_takes_is_a_note_and_not_a_failure():
	var hero = _sheet(DATA)
	hero.equip("ring")
	slots.track("hero", hero)
	slots.save(1)
	var later = new_slots()
	later.track("hero", _sheet('{"pools": {"health": 100}}'))
	check_eq([later.load(1), later.error], [OK, ""])
	check_contains(later.notes, "ring")


func test_a_sheet_whose_data_failed_to_load_loses_nothing():
	var hero = _sheet(DATA)
	hero.add_xp(500)
	hero.buy("dash")
	hero.equip("ring")
	file_of(1).guardar({hero = hero.to_dict()})
	expect_error('"hero" has an error')
	check(not slots.track("hero", _sheet("{")))
	expect_error("is null")
	check(not slots.track("hero", null))
	check_eq([slots.load(1), slots.save()], [OK, OK])
	var late = CharacterSheet.new()
	check(slots.track("hero", late))
	late.load_text("{")
	check_eq([slots.save(), file_of(1).cargar().hero], [OK, hero.to_dict()])
	file_of(2).guardar({purse = {gold = 9}})
	check_eq([slots.save(2, true), saved_gold(2)], [ERR_INVALID_DATA, 9])


func test_keys_that_nobody_tracks_are_kept_and_stay_in_their_own_game():
	file_of(1).guardar({purse = {gold = 1}, chest = {gold = 70}, broken = {}, note = "text"})
	file_of(2).guardar({other = {}})
	slots.load(1)
	var chest = Purse.new()
	check_eq([slots.track("chest", chest), chest.gold], [true, 70])
	expect_error("there is no gold")
	check(not slots.track("broken", Purse.new()))
	chest.gold = 71
	slots.untrack("chest")
	check_eq([slots.load(2), purse.gold, slots.save()], [OK, 0, OK])
	var first = file_of(1).cargar()
	check_eq([first.chest, first.broken, first.note], [{gold = 71}, {}, "text"])
	check("chest" not in file_of(2).cargar())
	slots.untrack("other", true)
	slots.save()
	check("other" not in file_of(2).cargar())


func test_opening_an_empty_slot_begins_a_new_game_but_the_first_keeps_what_was_set_up():
	purse.gold = 5
	check_eq([slots.open(1), purse.gold, saved_gold(1)], [OK, 5, 5])
	purse.gold = 8
	slots.play_time = 100
	check_eq([slots.open(2), purse.gold, slots.play_time, saved_gold(1)], [OK, 0, 0, 8])
	check_eq([slots.open(1), purse.gold, slots.play_time], [OK, 8, 100])
	purse.gold = 0
	check_eq([slots.load(1), purse.gold], [OK, 8])


func test_migrations_see_only_the_objects_and_a_failed_one_changes_nothing():
	slots.play_time = 42
	slots.save(1)
	slots.close()
	slots.version = 2
	slots.add_migration(1, func(_data): return {})
	check_eq([slots.open(1), slots.slot], [ERR_FILE_CORRUPT, ""])
	slots.add_migration(1, func(data): return {purse = {gold = 10 + data.size()}})
	slots.play_time = 0
	check_eq([slots.open(1), purse.gold, slots.play_time], [OK, 11, 42])


func test_a_copy_has_the_saved_game_and_a_deleted_slot_is_not_autosaved_back():
	purse.gold = 4
	slots.save(1)
	purse.gold = 5
	check_eq([slots.copy(1, "backup"), saved_gold("backup"), slots.slot], [OK, 4, "1"])
	check_eq(
		[slots.copy(1, 1, true), slots.copy(7, 8)], [ERR_INVALID_PARAMETER, ERR_FILE_NOT_FOUND]
	)
	check_eq([slots.copy("backup", 1, true), slots.slot], [OK, ""])
	slots.load(1)
	check_eq([slots.delete(1), slots.slot, slots.save()], [OK, "", ERR_UNCONFIGURED])
	slots.free()
	check(not file_of(1).existe())


func test_a_handler_cannot_save_in_the_middle_of_a_load():
	var hero = _sheet(DATA)
	slots.track("hero", hero)
	slots.save(1)
	hero.equip("ring")
	var codes = []
	hero.loaded.connect(func(): codes.append(slots.save()))
	check_eq([slots.load(1), codes], [OK, [ERR_BUSY]])


func test_the_signals_of_a_load_carry_nothing_into_the_loaded_game():
	var hero = CharacterSheet.new()
	slots.track("hero", hero)
	hero.load_text(DATA)
	hero.loaded.connect(func(): purse.gold += 100)
	slots.save(1)
	hero.equip("ring")
	check_eq([slots.load(1), purse.gold], [OK, 0])
	hero.equip("ring")
	hero.take_damage(5)
	check_eq(
		[slots.new_game(2), purse.gold, hero.gear(), hero.amount("health")], [OK, 0, [], 100.0]
	)


func test_random_sessions_never_lose_or_mix_games():
	var random = RandomNumberGenerator.new()
	random.seed = 21
	var games = {}
	for step in 120:
		var slot = str(random.randi_range(1, 3))
		var current = slots.slot
		purse.gold = step + 1
		match random.randi_range(0, 4):
			0 when slot != current:
				games[current] = purse.gold
				check_eq(slots.open(slot), OK)
				if slot in games or current:
					check_eq(purse.gold, games.get(slot, 0))
				games[slot] = purse.gold
			1:
				var is_free = slot == current or slot not in games
				check_eq(slots.save(slot) == OK, is_free)
				games[slot] = purse.gold if is_free else games[slot]
			2:
				slots.delete(slot)
				games.erase(slot)
			3:
				games[current] = purse.gold
				slots.free()
				purse = Purse.new()
				before_each()
		games.erase("")
		for each in ["1", "2", "3"]:
			check_eq(saved_gold(each), games.get(each), "step %d" % step)


func _sheet(json):
	var sheet = CharacterSheet.new()
	sheet.load_text(json)
	return sheet
