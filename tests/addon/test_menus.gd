extends "level_case.gd"
## Pauses, and presses that are meant for a menu.

var jumps


func before_each():
	process_mode = PROCESS_MODE_PAUSABLE
	await stand_at_start({jump_buffer = 0.2})
	body.use_input = true
	jumps = record(body.jumped)
	await ticks(2)


func after_each():
	for code in [KEY_SPACE, KEY_RIGHT]:
		_send(code, false)
	super()


func test_the_press_that_ends_a_pause_is_no_jump():
	var pauses = [
		get_tree().set_pause,
		func(is_on): body.use_input = not is_on,
		func(is_on): body.set_physics_process(not is_on),
		func(is_on): body.process_mode = PROCESS_MODE_DISABLED if is_on else PROCESS_MODE_INHERIT,
	]
	for pause in pauses:
		pause.call(true)
		await ticks(3)
		_send(KEY_SPACE, true)
		pause.call(false)
		await _check_only_the_next_press_jumps()


func test_the_press_that_starts_the_game_is_no_jump():
	body.free()
	_send(KEY_SPACE, true)
	await stand_at_start({jump_buffer = 0.2, air_jumps = 1})
	body.use_input = true
	jumps = record(body.jumped)
	await _check_only_the_next_press_jumps()


func test_a_press_on_a_button_is_no_jump_even_without_a_pause():
	for mode in [BaseButton.ACTION_MODE_BUTTON_PRESS, BaseButton.ACTION_MODE_BUTTON_RELEASE]:
		var button = _focus(Button.new())
		button.action_mode = mode
		button.pressed.connect(button.hide)
		_send(KEY_SPACE, true)
		await _check_only_the_next_press_jumps()


func test_a_press_in_a_dialog_is_no_jump():
	get_window().gui_embed_subwindows = true
	var dialog = AcceptDialog.new()
	add_child(dialog)
	dialog.popup_centered()
	await ticks(2)
	_send(KEY_SPACE, true)
	await _check_only_the_next_press_jumps()


func test_typing_neither_runs_nor_jumps():
	for type in [LineEdit, TextEdit]:
		var field = _focus(type.new())
		_send(KEY_RIGHT, true)
		_send(KEY_SPACE, true)
		await ticks(5)
		check_eq([field.text, body.velocity], [" ", Vector2.ZERO], field.get_class())
		field.free()
		_send(KEY_RIGHT, false)
		await _check_only_the_next_press_jumps()


func test_a_control_that_has_the_focus_leaves_the_keys_that_it_does_not_use():
	_focus(Button.new())
	_send(KEY_RIGHT, true)
	await ticks(2)
	check_eq(body.velocity.x, 300.0)


func test_a_jump_that_is_held_through_a_pause_is_as_high():
	body.profile.jump_cut_gravity_scale = 4.0
	var ground = body.position.y
	_send(KEY_SPACE, true)
	await ticks(5)
	get_tree().paused = true
	await ticks(30)
	get_tree().paused = false
	await ticks(20)
	check_near(ground - body.position.y, 85.0, 0.1)


func test_a_platform_that_is_paused_carries_nobody():
	view.show_layout(platform_layout(Vector2i(6, 0)))
	await ticks(30)
	body.process_mode = PROCESS_MODE_ALWAYS
	get_tree().paused = true
	var place = body.position
	await ticks(10)
	check_near(body.position, place, 0.01)


func _check_only_the_next_press_jumps():
	await ticks(5)
	_send(KEY_SPACE, false)
	await ticks(2)
	check_eq(jumps.size(), 0)
	_send(KEY_SPACE, true)
	await ticks(2)
	_send(KEY_SPACE, false)
	check_eq(jumps.size(), 1)
	await ticks(60)
	jumps.clear()


func _focus(control):
	add_child(control)
	control.grab_focus()
	return control


func _send(code, is_down):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.unicode = code if code == KEY_SPACE else 0
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()
