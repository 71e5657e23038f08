extends "slots_case.gd"
## A SaveSlotMenu, through its buttons.

const ACTION = SaveSlotMenu.Action

var menu


func before_each():
	super()
	menu = SaveSlotMenu.new()
	menu.slots = slots
	menu.summary_text = "{gold} gold"
	slots.summary_provider = purse.to_dict
	add_child(menu)


func test_a_press_that_would_lose_a_game_must_be_repeated():
	purse.gold = 1
	_press(1, ACTION.SAVE)
	purse.gold = 2
	_press(2, ACTION.SAVE)
	_press(1, ACTION.SAVE)
	check_eq([saved_gold(1), menu.get_button(1, ACTION.SAVE).text], [1, "Sure?"])
	_press(1, ACTION.DELETE)
	_press(1, ACTION.SAVE)
	check_eq(saved_gold(1), 1)
	_press(1, ACTION.SAVE)
	check_eq([saved_gold(1), menu.get_message()], [2, "Saved"])
	purse.gold = 3
	_press(1, ACTION.OPEN)
	check_eq(purse.gold, 3)
	_press(1, ACTION.OPEN)
	check_eq(purse.gold, 2)
	_press(2, ACTION.DELETE)
	_press(2, ACTION.DELETE)
	check_eq([slots.exists(2), menu.get_button(2, ACTION.OPEN).text], [false, "New"])


func test_named_and_damaged_slots_are_shown_and_the_focus_survives_a_deletion():
	purse.gold = 6
	slots.save("Ada")
	FileAccess.open(file_of(2).ruta, FileAccess.WRITE).store_string("junk")
	_press(2, ACTION.OPEN)
	check_eq([menu.get_message(), slots.slot], ["This save is damaged", "Ada"])
	var row = menu.get_button("Ada", ACTION.OPEN).get_parent()
	var texts = row.find_children("", "Label", true, false).map(func(it): return it.text)
	check_contains(texts, "6 gold\nPlayed 0:00:00, saved 2")
	_press("Ada", ACTION.DELETE)
	_press("Ada", ACTION.DELETE)
	check_eq(menu.get_button("Ada", ACTION.OPEN), null)
	check(menu.get_button(1, ACTION.OPEN).has_focus())
	await ticks(2)


func test_a_double_click_is_not_a_second_press():
	var screen = SubViewport.new()
	add_child(screen)
	menu.reparent(screen)
	menu.size = Vector2(500, 400)
	slots.save(1)
	await ticks(3)
	screen.notify_mouse_entered()
	var move = InputEventMouseMotion.new()
	move.position = menu.get_button(1, ACTION.DELETE).get_global_rect().get_center()
	screen.push_input(move)
	var exists = []
	for is_double in [false, true, false]:
		for is_down in [true, false]:
			var click = InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.position = move.position
			click.pressed = is_down
			click.double_click = is_double and is_down
			screen.push_input(click)
		exists.append(slots.exists(1))
	check_eq(exists, [true, true, false])


func _press(slot, action):
	menu.get_button(slot, action).grab_focus()
	menu.get_button(slot, action).pressed.emit()
