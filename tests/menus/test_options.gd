extends "menu_case.gd"
## Tests the options screen, and how the options are saved and applied.


func test_every_option_takes_effect_and_is_there_after_a_restart():
	await launch()
	var loud = _levels()
	var wanted = {
		language = "ca",
		window = "full",
		volume = 50,
		music = 0,
		effects = 80,
		shake = 25,
		flashes = false,
		crt = true,
		speed = 50,
		assist = 50,
	}
	check_eq(wanted.keys(), OptionsScreen.ROWS.keys())
	for option in wanted:
		game.settings.choose(option, wanted[option])
	await launch()
	check_eq(wanted.keys().map(game.settings.value), wanted.values())
	check_eq([tr("Quit"), game.get_node("ScreenTransition").has_crt], ["Surt", true])
	check_eq(
		[
			AccessibilityOptions.shake,
			AccessibilityOptions.allows_flashes,
			AccessibilityOptions.damage_taken_share
		],
		[0.25, false, 0.5]
	)
	check_eq([Engine.time_scale, Engine.physics_ticks_per_second], [0.5, 30])
	for bus in 3:
		check_near(_levels()[bus], loud[bus] * [0.25, 0.0, 0.64][bus], 0.001)


func test_the_released_file_opens_whole():
	copy_fixture("res://tests/menus/fixtures/1/settings.save", "settings.save")
	var settings = Settings.new(folder)
	check_eq(
		Settings.CHOICES.keys().map(settings.value),
		["es", "large", 70, 40, 90, 50, false, true, 80, 75]
	)
	check_eq(settings.bindings.to_dict().sword, ["mouse 1", "key 4194439", "axis 5 +"])


func test_what_is_not_understood_falls_back_and_is_kept():
	var file = Guardado.new()
	file.ruta = folder.path_join("settings.save")
	var odd = {jump = ["button 3", 7, "axis 99 +"], bow = "key 70", glide = ["key 71"]}
	file.guardar(
		{speed = 0, music = "loud", shake = 50, language = "eu", hdr = true, bindings = odd}
	)
	var settings = Settings.new(folder)
	check_eq(["speed", "music", "shake", "language"].map(settings.value), [100, 100, 50, "en"])
	check_eq(settings.bindings.to_dict(), Bindings.new().to_dict())
	settings.choose("crt", true)
	settings.bindings.reset()
	var kept = file.cargar()
	check_eq([kept.language, kept.hdr, kept.bindings.glide], ["eu", true, ["key 71"]])


func test_a_damaged_file_is_reported_on_the_title():
	DirAccess.make_dir_recursive_absolute(folder)
	FileAccess.open(folder.path_join("settings.save"), FileAccess.WRITE).store_string("???")
	await launch()
	check_contains(named("Notice").text, "Your options are damaged")


func test_options_that_come_from_their_backup_are_reported():
	var settings = Settings.new(folder)
	for volume in [30, 40]:
		settings.choose("music", volume)
	FileAccess.open(folder.path_join("settings.save"), FileAccess.WRITE).store_string("???")
	await launch()
	check_contains(named("Notice").text, "their latest backup")
	check_eq(game.settings.value("music"), 30)


func test_a_jump_is_the_same_at_every_speed():
	var arcs = []
	for speed in Settings.CHOICES.speed:
		await begin_at(Place.Stage.DUNGEON)
		game.settings.choose("speed", speed)
		await ticks(10)
		var start = hero.position
		var arc = []
		press(key(KEY_D))
		press(key(KEY_SPACE))
		for _tick in 25:
			await ticks(1)
			arc.append((hero.position - start).snappedf(0.01))
		arcs.append(arc)
		check(arc.any(func(it): return it.x > 10 and it.y < -20), "he leapt: %s" % [arc])
		check_eq(arc, arcs[0], "at %d%%" % speed)


func test_assist_mode_softens_blows():
	await begin_at(Place.Stage.DUNGEON)
	game.settings.choose("assist", 75)
	hero.take_hit(blow(40))
	check_eq(hero.max_health - hero.health, 10)


func test_losing_the_focus_or_a_pad_pauses_and_says_why():
	await begin_at(Place.Stage.DUNGEON)
	Input.joy_connection_changed.emit(0, true)
	check(not get_tree().paused)
	Input.joy_connection_changed.emit(0, false)
	check(get_tree().paused)
	check_contains(text_of(area.menus), WindowWatcher.PAD_LOST)
	await send("cancel")
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check(get_tree().paused)
	check_contains(text_of(area.menus), WindowWatcher.FOCUS_LOST)


func test_an_area_that_begins_with_nobody_looking_waits():
	await begin_at(Place.Stage.DUNGEON)
	area.leave(0.1)
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await until(func(): return area is Crypt)
	check(get_tree().paused)


func test_every_skill_with_effects_shows_the_figures_that_buying_it_gives():
	await begin_at(Place.Stage.DUNGEON)
	var sheet = StatPreview.new(run)
	add_to_stat(run, "defensa", 15)
	for id in run.tree.ids():
		var changes = sheet.changes(id)
		var has_figures = run.tree.nodo(id).efectos and id not in ["perforar", "estallido"]
		check_eq(not changes.is_empty(), has_figures, id)
	give_points(run, 1)
	await tap(key(KEY_TAB))
	var shown = text_of(named("Changes", area.menus.skills))
	var before = hero.max_health
	await send("accept")
	check_eq(shown, ["Health", "%d → %d" % [before, hero.max_health]])


func _levels():
	var buses = Settings.BUSES.values().map(AudioServer.get_bus_index)
	return buses.map(AudioServer.get_bus_volume_linear)


func test_without_flashes_a_shock_wave_begins_after_its_white_frames():
	var is_white = func(frame):
		var image = Effects.FRAMES.get_frame_texture(&"shock", frame).get_image()
		var row = range(image.get_width()).map(image.get_pixel.bind(image.get_height() / 2))
		return row.any(func(it): return it.a > 0.5 and minf(it.r, minf(it.g, it.b)) > 0.85)
	var frames = range(Effects.FRAMES.get_frame_count(&"shock"))
	check_eq(frames.filter(is_white), range(Effects.FLASH_FRAMES[&"shock"]))
