extends "menu_case.gd"
## Tests rebinding keys and buttons.


func test_a_new_key_plays_is_named_in_prompts_and_outlives_a_restart():
	await _rebind(&"jump", Bindings.Slot.KEYS, key(KEY_F))
	await begin_at(Place.Stage.DUNGEON)
	await ticks(10)
	await tap(key(KEY_SPACE))
	check(hero.is_on_floor(), "the old key does nothing")
	await tap(key(KEY_F))
	check(not hero.is_on_floor())
	check_contains("".join(text_of(area.menus)), "[F] Jump")


func test_a_taken_button_is_swapped_and_the_player_is_told():
	var controls = await _rebind(&"sword", Bindings.Slot.PAD, button(JOY_BUTTON_B))
	check(controls.is_visible_in_tree(), "the button that cancels can be bound too")
	check_eq(
		[_code(&"sword", Bindings.Slot.PAD), _code(&"magic", Bindings.Slot.PAD)],
		["button 1", "button 2"]
	)
	check_contains(text_of(controls), "Swapped with Magic.")


func test_a_stick_that_is_bound_leaves_its_old_action_and_does_not_move_the_focus():
	var controls = await _rebind(&"dodge", Bindings.Slot.PAD, stick(-0.9))
	check_eq(_code(&"dodge", Bindings.Slot.PAD), "axis 0 -")
	check(not stick(-1.0).is_action_pressed(&"move_left"))
	check_eq([focused().text, focused() in controls.buttons], ["L←", true])


func test_what_cannot_be_bound_changes_nothing():
	for event in [key(KEY_ESCAPE), key(KEY_F11), button(JOY_BUTTON_X)]:
		var controls = await _rebind(&"jump", Bindings.Slot.KEYS, event)
		check_eq(game.settings.bindings.to_dict(), Bindings.new().to_dict())
		check(controls.is_visible_in_tree())
		check_eq(focused().text, "Space")


func test_listening_gives_up_by_itself():
	await _rebind(&"jump", Bindings.Slot.KEYS, null)
	check_eq(focused().text, "…")
	await until(func(): return focused().text == "Space")


func test_the_second_players_new_key_is_his_alone():
	await _rebind(&"move_right", Bindings.Slot.SECOND_KEYS, key(KEY_H))
	await begin_at(Place.Stage.DUNGEON, [0, 1])
	await ticks(10)
	press(key(KEY_H))
	await ticks(3)
	check_eq(area.heroes.map(func(it): return it.controls.move), [0.0, 1.0])


func test_menus_still_work_when_skills_takes_the_key_that_accepts():
	await _rebind(&"skills", Bindings.Slot.KEYS, key(KEY_ENTER))
	await begin_at(Place.Stage.DUNGEON)
	give_points(run, 1)
	for input in ["accept", "accept", "cancel"]:
		await send(input)
	check_eq([run.tree.rangos(), get_tree().paused], [{vigor = 1}, false])


func test_any_series_of_changes_gives_each_button_one_job_and_survives_saving():
	var random = RandomNumberGenerator.new()
	random.seed = 7
	var bindings = Bindings.new()
	for _change in 200:
		var action = Bindings.ACTIONS.keys()[random.randi() % Bindings.ACTIONS.size()]
		var slot = random.randi() % Bindings.Slot.size()
		var code = "key %d" % (KEY_A + random.randi() % 26)
		code = "button %d" % (random.randi() % 15) if slot == Bindings.Slot.PAD else code
		if not bindings.accepts(action, slot, code):
			continue
		bindings.assign(action, slot, code)
		bindings.apply()
		var event = ButtonCode.to_event(code)
		check_eq(Bindings.ACTIONS.keys().filter(event.is_action), [action])
		var loaded = Bindings.new()
		loaded.from_dict(bindings.to_dict())
		check_eq(loaded.to_dict(), bindings.to_dict())
	Bindings.new().apply()


func test_no_default_key_is_a_modifier():
	# Windows fakes Shift around the keypad and opens Sticky Keys, and Ctrl+W closes a browser's tab.
	Bindings.new().apply()
	for code in [KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_META]:
		check_eq(_actions_of(key(code)), [], OS.get_keycode_string(code))


func test_the_keypad_is_the_second_players_with_num_lock_on_or_off():
	await begin_at(Place.Stage.DUNGEON, [0, 1])
	for meaning in [KEY_KP_2, KEY_DOWN]:
		var event = key(KEY_KP_2)
		event.keycode = meaning
		press(event)
		await ticks(2)
		var controls = area.heroes.map(func(it): return [it.controls.attack, it.controls.down])
		check_eq(controls, [[Controls.NO_ATTACK, false], [BOW, false]])
		release(event)
		await ticks(2)


func test_released_bindings_keep_shift_to_dodge():
	copy_fixture("res://tests/menus/fixtures/1/settings.save", "settings.save")
	await begin_at(Place.Stage.DUNGEON)
	for code in [KEY_Q, KEY_SHIFT]:
		press(key(code))
		await ticks(2)
		check_eq(hero.controls.dodge, code == KEY_SHIFT)


func test_a_saved_key_keeps_its_action_when_it_becomes_a_default_of_another():
	copy_fixture("res://tests/menus/fixtures/1/settings.save", "settings.save")
	var file = Guardado.new()
	file.ruta = folder.path_join("settings.save")
	var released = file.cargar().bindings
	for action in released.keys().filter(func(it): return it != "dodge"):
		for code in [KEY_Q, KEY_H]:
			var saved = released.duplicate(true)
			saved[action][Bindings.Slot.KEYS] = "key %d" % code
			var bindings = Bindings.new()
			bindings.from_dict(saved)
			bindings.apply()
			check_eq(bindings.to_dict(), saved)
			check_eq(_actions_of(key(code)), [action])
	Bindings.new().apply()


func test_buttons_are_named_as_their_maker_prints_them():
	var pads = ["Xbox Series Controller", "PS5 Controller", "Nintendo Switch Pro Controller"]
	check_eq(pads.map(func(it): return ButtonNames.of(button(JOY_BUTTON_A), it)), ["A", "×", "B"])
	var trigger = ButtonCode.to_event("axis 4 +")
	check_eq(pads.map(func(it): return ButtonNames.of(trigger, it)), ["LT", "L2", "ZL"])


func _rebind(action, slot, event):
	await launch()
	await choose(named("Rebind", await open_options()))
	var controls = game.screen.get_node("Controls")
	await choose(
		controls.buttons[Bindings.ACTIONS.keys().find(action) * Bindings.Slot.size() + slot]
	)
	if event:
		press(event)
		await ticks(1)
		await tap(event)
	return controls


func _code(action, slot):
	return game.settings.bindings.code(action, slot)


func _actions_of(event):
	return Bindings.ACTIONS.keys().filter(event.is_action)
