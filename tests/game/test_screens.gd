extends "game_case.gd"
## Tests the order of screens: from the title to a run, from area to area, and from the last boss to
## the results.


func test_a_typed_seed_is_used_and_shown():
	var levels = []
	for typed in ["123456789012345678", "123456789012345678", "7"]:
		await _type_a_seed(typed)
		if game.screen is StoryScreen:
			await tap(key(KEY_ESCAPE))
		check_eq(run.run_seed, typed.to_int())
		levels.append(area.layout.to_text())
		await tap(key(KEY_ESCAPE))
		check_contains(text_of(area.menus), "Seed " + typed)
		await tap(key(KEY_ESCAPE))
		kill(hero)
		await until(func(): return game.screen is ResultsScreen)
		check(typed in text_of(game.screen))
	check(levels[0] == levels[1] and levels[1] != levels[2])


func test_a_bad_seed_is_refused_by_name():
	for typed in ["hue", "-4", "1.5"]:
		await _type_a_seed(typed)
		check(game.screen is BrotherSelect)
		check_contains(game.screen.get_node("%Description").text, '"%s"' % typed)
	check_eq(game.saves.saved_run(), null)


func test_a_pad_alone_picks_either_brother_or_both_and_skips_the_opening():
	for choice in 3:
		folder = scratch_path(str(choice))
		await launch()
		game.screen.get_node("%NewRun").grab_focus()
		await tap(button(JOY_BUTTON_A))
		for _step in choice:
			await tap(button(JOY_BUTTON_DPAD_RIGHT))
		await tap(button(JOY_BUTTON_A))
		check(game.screen is StoryScreen)
		await tap(button(JOY_BUTTON_START))
		check_eq([area is Dungeon, run.party], [true, [[0], [1], [0, 1]][choice]])
		check(not get_tree().paused)


func test_the_opening_can_be_read_to_its_end():
	await launch()
	for _press in 2:
		await tap(key(KEY_ENTER))
	for page in StoryScreen.PAGES.data.opening:
		check_contains(text_of(game.screen), page.text)
		for _press in 2:
			await tap(key(KEY_ENTER))
	check(area is Dungeon)


func test_doors_lead_from_the_dungeon_to_the_crypt_and_on_to_the_boss():
	await begin_at(Place.Stage.DUNGEON)
	hero.motor.put_at(area.door.feet)
	await ticks(5)
	check(area is Dungeon, "the crypt's door waits to be opened")
	await tap(button(JOY_BUTTON_DPAD_UP), 5)
	check(area is Crypt)
	hero.motor.put_at(area.field.ground.feet_in(area.layout.exit))
	await ticks(5)
	check(area is SetPiece)
	hero.motor.put_at(area.field.ground.feet_in(area.layout.exit))
	await ticks(5)
	check(area is Arena)


func test_hues_death_wins_the_run_at_once_and_tells_the_ending():
	var saves = Saves.new(folder)
	var saved = saves.new_run(9, [0] as Array[int])
	saved.place.chapter = 5
	saved.place.stage = Place.Stage.ARENA
	saved.seals = 5
	saves.checkpoint(saved)
	await resume()
	slay(area.boss)
	kill(hero)
	saves = Saves.new(folder)
	check_eq(saves.saved_run(), null)
	check(saves.profile.meta.fragmentos >= run.fragments() and run.fragments() > 0)
	check(saves.profile.meta.records.has("victoria"))
	await until(func(): return game.screen is StoryScreen)
	check_contains(text_of(game.screen), StoryScreen.PAGES.data.ending[0].text)
	await tap(key(KEY_ESCAPE))
	check_contains(text_of(game.screen), "Hue is cast out")


func test_a_boss_that_dies_after_the_hero_pays_nothing():
	await begin_at(Place.Stage.ARENA)
	kill(hero)
	slay(area.boss)
	check_eq([run.gear.variants, run.kills, Saves.new(folder).saved_run()], [[], 0, null])


func _type_a_seed(typed):
	await launch()
	await tap(key(KEY_ENTER))
	await tap(key(KEY_DOWN))
	var box = game.screen.get_node("%Seed")
	if not box.is_editing():
		await tap(key(KEY_ENTER))
	for letter in typed:
		var event = key(letter.to_upper().unicode_at(0))
		event.unicode = letter.unicode_at(0)
		await tap(event, 0)
	check_eq(box.text, typed)
	for _press in 2:
		await tap(key(KEY_ENTER))
