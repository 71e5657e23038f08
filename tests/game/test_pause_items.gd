extends "crypt_case.gd"
## Tests that the pause menu explains every held item and every status.

const HELD = 26


func before_each():
	run.gear.all_artefacts().slice(-HELD).map(run.gear.equip)
	await enter()
	await tap(key(KEY_ESCAPE))


func test_keys_and_pad_reach_every_item_and_status():
	for moves in [
		[KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN].map(key),
		[JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN].map(
			button
		)
	]:
		var reached = [_menu().get_node("%Resume")]
		for start in reached:
			for move in moves:
				start.grab_focus()
				await tap(move, 1)
				if get_viewport().gui_get_focus_owner() not in reached:
					reached.append(get_viewport().gui_get_focus_owner())
		check_eq(_slots().filter(reached.has).size(), HELD + 5)


func test_the_mouse_shows_each_description_and_the_menu_keeps_its_size():
	var panel = _menu().get_node("Center/Panel")
	var box = panel.get_global_rect()
	check(Rect2(0, 0, 480, 270).encloses(box))
	var texts = {}
	for slot in _slots():
		var motion = InputEventMouseMotion.new()
		motion.position = slot.get_global_rect().get_center()
		get_viewport().push_input(motion, true)
		await ticks(1)
		texts[_menu().get_node("%FindText").text] = true
		check_eq(panel.get_global_rect(), box)
	check_eq(texts.size(), HELD + 5)


func _menu():
	return area.find_children("*", "PauseMenu", true, false)[0]


func _slots():
	var children = _menu().get_node("%Finds").get_children()
	return (children + _menu().get_node("%Statuses").get_children()).filter(
		func(it): return it is Button
	)
