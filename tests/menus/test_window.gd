extends "showdown_case.gd"
## Tests the window: its size, the full-screen keys, and gamepads while it lacks the focus.

const PICTURE = Vector2i(480, 270)


func test_a_window_takes_a_like_share_of_every_screen():
	# The room that each screen leaves beside a task bar, and the zooms of the small and large window.
	var zooms = {
		Vector2i(640, 440): [1, 1],
		Vector2i(1366, 728): [2, 2],
		Vector2i(1920, 1040): [2, 3],
		Vector2i(1080, 1880): [1, 2],
		Vector2i(3440, 1400): [3, 4],
		Vector2i(2880, 1610): [4, 5],
		Vector2i(3840, 2080): [5, 7],
		Vector2i.ZERO: [1, 1],
	}
	for room in zooms:
		var sizes = [GameWindow.size_for(room, false), GameWindow.size_for(room, true)]
		check_eq(sizes, zooms[room].map(func(it): return PICTURE * it), str(room))


func test_the_zoom_is_whole_unless_that_leaves_the_window_badly_filled():
	var is_whole = func(size, has_crt = false):
		return ScreenFilter.uses_whole_zoom(GameWindow.zoom_to_fill(size), has_crt)
	for size in [PICTURE, Vector2i(1001, 777), Vector2i(1920, 1200), Vector2i(2560, 1440)]:
		check(is_whole.call(size), str(size))
	for size in [Vector2i(800, 600), Vector2i(1366, 768), Vector2i(1920, 950)]:
		check_eq([is_whole.call(size), is_whole.call(size, true)], [false, true], str(size))
	check(not is_whole.call(Vector2i(400, 300), true), "a small frame shows the whole picture")


func test_alt_enter_switches_full_screen_and_presses_no_button():
	await launch()
	game.settings.choose("window", "large")
	for code in [KEY_ENTER, KEY_KP_ENTER, KEY_F11]:
		for expected in ["full", "large"]:
			var event = key(code)
			event.alt_pressed = code != KEY_F11
			press(event)
			event.echo = true
			press(event)
			# Alt is let go first.
			release(key(code))
			await ticks(2)
			check_eq(Settings.new(folder).value("window"), expected)
			check(game.screen is TitleScreen)
	await send("accept")
	check_eq([game.settings.value("window"), game.screen is BrotherSelect], ["large", true])


func test_a_pad_works_no_menu_until_the_focus_is_back():
	await launch()
	device = "pad"
	_set_focus(false)
	await send("down")
	press(button(JOY_BUTTON_A))
	check(not Input.is_action_pressed(&"ui_accept"))
	release(button(JOY_BUTTON_A))
	await ticks(2)
	check(game.screen is TitleScreen and focused() == named("NewRun"))
	_set_focus(true)
	await send("accept")
	check(game.screen is BrotherSelect)


func test_a_button_that_is_held_as_the_focus_goes_chooses_nothing():
	await launch()
	press(button(JOY_BUTTON_A))
	_set_focus(false)
	await ticks(2)
	release(button(JOY_BUTTON_A))
	await ticks(2)
	check(game.screen is TitleScreen)


func test_a_pad_cannot_resume_a_run_without_the_focus_and_its_buttons_are_let_go():
	await begin_at(Place.Stage.DUNGEON)
	press(stick(1.0))
	press(button(JOY_BUTTON_Y))
	await ticks(2)
	check_eq([hero.controls.move, hero.controls.attack], [1.0, BOW])
	_set_focus(false)
	await tap(button(JOY_BUTTON_START))
	check(get_tree().paused)
	_set_focus(true)
	await send("cancel")
	check_eq(
		[get_tree().paused, hero.controls.move, hero.controls.attack],
		[false, 0.0, Controls.NO_ATTACK]
	)


func test_online_a_runner_lets_go_of_the_pad_without_the_focus():
	device = "pad"
	await open_online(true)
	await begin_play()
	var runner = screen.runners[1]
	press(stick(1.0))
	press(button(JOY_BUTTON_A))
	await ticks(2)
	check_eq([runner.controls.move, runner.controls.jump], [1.0, true])
	_set_focus(false)
	await ticks(3)
	check_eq([runner.controls.move, runner.controls.jump], [0.0, false])
	press(stick(-1.0))
	await ticks(3)
	check_eq(runner.controls.move, 0.0)
	_set_focus(true)
	press(stick(-0.99))
	await ticks(3)
	check(runner.controls.move < 0.0)


func _set_focus(has_focus):
	game.propagate_notification(
		NOTIFICATION_APPLICATION_FOCUS_IN if has_focus else NOTIFICATION_APPLICATION_FOCUS_OUT
	)
