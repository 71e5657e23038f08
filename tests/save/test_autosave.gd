extends "slots_case.gd"
## When a SaveSlots saves by itself, and when it must not.


class Chest:
	extends Node
	var gold = 0

	func to_dict():
		return {gold = gold if is_inside_tree() else -1}

	func from_dict(saved):
		gold = saved.gold


func test_the_interval_and_the_play_time_count_real_seconds_without_pauses():
	slots.autosave_interval = 2
	slots.open(1)
	var saves = record(slots.saved)
	Engine.time_scale = 0.1
	purse.gold = 7
	await _seconds(2.2)
	check_eq([saves.size(), saved_gold(1), slots.play_time], [1, 7, 2])
	get_tree().paused = true
	await _seconds(2.2)
	check_eq([saves.size(), slots.play_time], [1, 2])


func test_many_requests_make_one_save_in_a_second_also_in_a_pause():
	slots.autosave = false
	slots.open(1)
	var saves = record(slots.saved)
	get_tree().paused = true
	for gold in 20:
		purse.gold = gold
		slots.request_save()
		await get_tree().process_frame
	check_eq(saves.size(), 1)
	await _seconds(1.0)
	check_eq([saves.size(), saved_gold(1)], [2, 19])
	purse.gold = 20
	slots.request_save()
	slots.free()
	check_eq(saved_gold(1), 20)


func test_every_way_of_leaving_saves_unless_autosave_is_off():
	slots.open(1)
	for what in [NOTIFICATION_WM_CLOSE_REQUEST, NOTIFICATION_APPLICATION_PAUSED]:
		purse.gold += 1
		slots.propagate_notification(what)
		check_eq(saved_gold(1), purse.gold)
	if OS.has_feature("web"):
		purse.gold += 1
		JavaScriptBridge.eval("document.dispatchEvent(new Event('visibilitychange'))")
		check_eq(saved_gold(1), purse.gold)
	purse.gold = 10
	remove_child(slots)
	add_child(slots)
	slots.autosave = false
	purse.gold = 11
	slots.free()
	check_eq(saved_gold(1), 10)


func test_nothing_is_written_over_a_slot_that_is_unloaded_damaged_or_newer():
	file_of(1).guardar({purse = {gold = 99}})
	FileAccess.open(file_of(2).ruta, FileAccess.WRITE).store_string("CRIPTA-SAVE 1 0\n{")
	var newer = file_of(3)
	newer.version = 2
	newer.guardar({purse = {gold = 5}})
	var read = func(slot): return FileAccess.get_file_as_bytes(file_of(slot).ruta)
	var before = [1, 2, 3].map(read)
	slots.autosave_interval = 1
	check_eq([slots.open(2), slots.open(3)], [ERR_FILE_CORRUPT, ERR_FILE_UNRECOGNIZED])
	purse.gold = 1
	check_eq([slots.new_game(3, true), purse.gold], [ERR_FILE_UNRECOGNIZED, 1])
	check_eq([1, 2, 3].map(func(it): return slots.info(it).state), ["good", "damaged", "newer"])
	slots.request_save()
	await _seconds(1.2)
	slots.free()
	check_eq([1, 2, 3].map(read), before)


func test_a_slot_with_only_a_backup_is_listed_and_loads_with_a_note():
	purse.gold = 3
	slots.save(1)
	slots.close()
	FileAccess.open(file_of(1).ruta, FileAccess.WRITE).store_string("half a sa")
	purse.gold = 0
	check_eq(slots.list().map(func(it): return it.state), ["recovered"])
	check_eq([slots.open(1), purse.gold], [OK, 3])
	check_contains(slots.notes, "recovered from the backup")


func test_a_failed_autosave_is_reported_and_the_game_is_not_left():
	slots.open(1)
	file_of(2).guardar({purse = {gold = 2}})
	purse.gold = self
	var failures = record(slots.autosave_failed)
	slots.request_save()
	await ticks(2)
	check_eq([failures.size(), saved_gold(1)], [1, 0])
	check_eq([slots.load(2), slots.close(), slots.slot], [ERR_INVALID_DATA, ERR_INVALID_DATA, "1"])
	check_eq([slots.close(false), slots.slot], [OK, ""])


func test_a_node_that_has_gone_is_saved_as_it_left_and_its_successor_gets_that():
	var chest = Chest.new()
	add_child(chest)
	slots.track("chest", chest)
	slots.open(1)
	chest.gold = 12
	remove_child(chest)
	slots.save()
	chest.free()
	slots.save()
	check_eq(file_of(1).cargar().chest, {gold = 12})
	chest = Chest.new()
	add_child(chest)
	slots.track("chest", chest)
	check_eq(chest.gold, 12)


func _seconds(count):
	await get_tree().create_timer(count, true, false, true).timeout
