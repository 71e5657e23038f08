extends "menu_case.gd"
## Tests menus with imperfect input, such as shaky sticks, double clicks and disconnected gamepads.

const TREMOR = [0.8, 0.9, 0.85, 1.0]


func test_a_trigger_bound_to_skills_toggles_them_once_for_each_pull():
	await begin_at(Place.Stage.DUNGEON)
	game.settings.bindings.assign(&"skills", Bindings.Slot.PAD, "axis 5 +")
	for is_open in [true, false]:
		await _lean(JOY_AXIS_TRIGGER_RIGHT, TREMOR + [0.0])
		check_eq(area.menus.skills.visible, is_open)


func test_a_stick_held_up_in_a_menu_uses_nothing_until_it_is_pushed_again():
	await begin_at(Place.Stage.DUNGEON)
	await send("pause")
	await _lean(JOY_AXIS_LEFT_Y, [-0.9])
	await send("cancel")
	await _lean(JOY_AXIS_LEFT_Y, [-1.0])
	check(not hero.controls.interact)
	await _lean(JOY_AXIS_LEFT_Y, [0.0, -1.0])
	check(hero.controls.interact)


func test_a_flick_stops_at_the_seed_box():
	await launch()
	await send("accept")
	await _lean(JOY_AXIS_LEFT_Y, TREMOR + [0.0])
	check_eq(focused(), named("Seed"))
	await _lean(JOY_AXIS_LEFT_Y, TREMOR + [0.0])
	check_eq(focused(), named("Digits").get_child(0))


func test_the_letters_that_move_pass_through_the_seed_box():
	await launch()
	await send("accept")
	for letter in "saw":
		var event = key(letter.to_upper().unicode_at(0))
		event.unicode = letter.unicode_at(0)
		await tap(event)
	check_eq([named("Seed").text, focused()], ["", named("First")])


func test_a_stick_that_slips_sideways_on_its_way_down_changes_no_option():
	await launch()
	var options = await open_options()
	await _lean(JOY_AXIS_LEFT_Y, [0.8])
	await _lean(JOY_AXIS_LEFT_X, [0.55, 0.45, 0.55])
	check_eq([focused(), game.settings.value("window")], [options.steppers.window, "small"])


func test_a_stick_that_wavers_at_half_tilt_steps_once():
	await launch()
	await reach((await open_options()).steppers.music)
	await _lean(JOY_AXIS_LEFT_X, [-0.52, -0.48, -0.53, -0.47, -0.9])
	check_eq(game.settings.value("music"), 90)
	await _lean(JOY_AXIS_LEFT_X, [0.0, -0.9])
	check_eq(game.settings.value("music"), 80)


func test_a_click_on_a_meter_sets_it_and_one_on_its_title_does_not():
	await launch()
	var music = (await open_options()).steppers.music
	await click(music, Vector2(0.1, 0.5))
	check_eq(game.settings.value("music"), 100)
	var left = music.size.x - Stepper.VALUE_WIDTH + Stepper.ARROW_WIDTH
	for percent in [20, 70]:
		var across = left + Stepper.METER.x * (percent - 5) / 100.0
		await click(music, Vector2(across / music.size.x, 0.5))
		check_eq(game.settings.value("music"), percent)


func test_what_was_clicked_stays_lit():
	await launch()
	var flashes = (await open_options()).steppers.flashes
	await click(flashes)
	check(flashes.has_focus(true))


func test_a_double_click_does_not_reach_the_next_screen():
	await begin_at(Place.Stage.DUNGEON)
	await quit()
	var saved = game.saves.saved_run().to_dict()
	await click(named("NewRun"))
	await click(named("Second"), Vector2(0.5, 0.5), true)
	check(game.screen is BrotherSelect)
	check_eq(game.saves.saved_run().to_dict(), saved)


func test_a_double_click_neither_resets_the_bindings_nor_makes_one():
	await launch()
	game.settings.bindings.assign(&"jump", Bindings.Slot.KEYS, "key 70")
	var chosen = game.settings.bindings.to_dict()
	await click(named("Rebind", await open_options()))
	var controls = game.screen.get_node("Controls")
	await click(named("Defaults", controls), Vector2(0.5, 0.5), true)
	check_eq(game.settings.bindings.to_dict(), chosen)
	for is_double in [false, true]:
		await click(controls.buttons[0], Vector2(0.5, 0.5), is_double)
	check_eq([game.settings.bindings.to_dict().move_left[0], focused().text], ["key 65", "…"])


func test_two_quick_clicks_on_one_button_both_count():
	await launch()
	var music = (await open_options()).steppers.music
	for is_double in [false, true]:
		await click(music, Vector2(0.6, 0.5), is_double)
	check_eq(game.settings.value("music"), 80)


func test_the_pause_button_works_when_skills_has_the_left_click():
	await begin_at(Place.Stage.DUNGEON)
	game.settings.bindings.assign(&"skills", Bindings.Slot.KEYS, "mouse 1")
	await point_at(named("OpenPause", area.menus), Vector2(-5, -5))
	await click(named("OpenPause", area.menus))
	check(area.menus.get_node("Pause").visible)


func test_nothing_but_the_pause_button_takes_a_click_in_play():
	for stage in Place.Stage.values():
		await begin_at(stage, [0, 1])
		for control in game.find_children("*", "Control", true, false):
			if control.mouse_filter == Control.MOUSE_FILTER_STOP:
				check(area.menus.is_ancestor_of(control), str(control.get_path()))


func test_prompts_follow_a_press_that_a_screen_takes():
	await begin_at(Place.Stage.DUNGEON)
	await tap(button(JOY_BUTTON_START))
	check_contains("".join(text_of(area.menus)), "[A] Jump")


func test_the_pause_menu_names_the_buttons_of_whoever_paused():
	await begin_at(Place.Stage.DUNGEON, [0, 1])
	await tap(button(JOY_BUTTON_START))
	check_contains("".join(text_of(area.menus)), "[A] Jump")
	for _press in 2:
		await tap(key(KEY_ESCAPE))
	check_contains("".join(text_of(area.menus)), "[Space] Jump")


func test_a_pad_lost_between_areas_pauses_the_next_and_no_other():
	await begin_at(Place.Stage.DUNGEON)
	area.leave(0.1)
	Input.joy_connection_changed.emit(0, false)
	await until(func(): return area is Crypt)
	check(get_tree().paused)
	check_contains(text_of(area.menus), WindowWatcher.PAD_LOST)
	await send("cancel")
	area.leave(0.1)
	await until(func(): return area is not Crypt)
	check(not get_tree().paused)


func _lean(axis, tilts):
	for tilt in tilts:
		var event = stick(tilt)
		event.axis = axis
		# The engine moves the focus only for a tilt that arrives outside a physics tick.
		await get_tree().process_frame
		press(event)
		await ticks(2)
