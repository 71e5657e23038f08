extends "showdown_case.gd"
## Tests what the game does differently in a browser. `Platform` stands in for the browser here.

var _was_browser = Platform.is_browser


func before_each():
	Platform.is_browser = true


func after_each():
	super()
	Platform.is_browser = _was_browser


func test_the_title_has_no_quit():
	await launch()
	check(not named("Quit").visible)
	await send("up")
	check_eq(focused(), named("Credits"))
	await send("down")
	check_eq(focused(), named("NewRun"))


func test_showdown_offers_only_one_screen():
	await open_showdown()
	check_eq(choices().map(func(it): return it.name), ["Here", "Name", "Back"])
	check(named("DesktopOnly", screen).is_visible_in_tree())
	await visit_all()
	await choose(named("Here", screen))
	check(screen is Lobby)


func test_the_window_is_in_the_page_or_fills_the_screen():
	await launch()
	var row = (await open_options()).steppers.window
	await reach(row)
	for expected in [["full", "Full screen"], ["small", "In the page"]]:
		await send("right")
		check_eq([game.settings.value("window"), row.value_text()], expected)


func test_leaving_full_screen_with_escape_pauses_and_changes_the_option():
	await begin_at(Place.Stage.DUNGEON)
	var switch = game.get_node("FullScreenSwitch")
	game.settings.choose("window", "full")
	await ticks(2)
	check_eq(game.settings.value("window"), "full", "it waits until the browser agrees")
	switch.follow_browser(true)
	await tap(key(KEY_F11))
	check(not get_tree().paused, "the game's own key does not pause")
	game.settings.choose("window", "full")
	switch.follow_browser(true)
	switch.follow_browser(false)
	check_eq([Settings.new(folder).value("window"), get_tree().paused], ["small", true])


func test_hiding_the_tab_saves_pauses_and_silences_at_once():
	await begin_at(Place.Stage.DUNGEON)
	var page = game.get_node("BrowserPage")
	run.souls = 77
	page.set_hidden(true)
	check_eq(Saves.new(folder).saved_run().souls, 77)
	check(get_tree().paused and AudioServer.is_bus_mute(0))
	page.set_hidden(false)
	check(get_tree().paused and not AudioServer.is_bus_mute(0))


func test_looking_at_an_old_tab_and_closing_it_leaves_another_tabs_progress_alone():
	await begin_at(Place.Stage.DUNGEON)
	game.get_node("BrowserPage").set_hidden(true)
	var other = Saves.new(folder)
	var further = other.saved_run()
	further.souls = 500
	other.checkpoint(further)
	game.get_node("BrowserPage").set_hidden(false)
	await ticks(5)
	game.get_node("BrowserPage").set_hidden(true)
	check_eq(Saves.new(folder).saved_run().souls, 500)


func test_the_title_says_when_nothing_can_be_stored():
	await launch()
	check_eq([named("Notice").text, Array(DirAccess.get_files_at(folder))], ["", []])
	FileAccess.open(folder.path_join("blocked"), FileAccess.WRITE).store_string("not a folder")
	folder = folder.path_join("blocked")
	await launch()
	check_contains(named("Notice").text, "Your progress cannot be saved: cannot write")


func test_sounds_are_mixed_by_the_engine_so_that_they_keep_their_bus_effects():
	var setting = "audio/general/default_playback_type"
	var on_the_web = ProjectSettings.get_setting_with_override_and_custom_features(setting, ["web"])
	check_eq(on_the_web, 0, "Stream")
