extends "../game/player_case.gd"
## Tests how real input events pass through `LocalPlayers` and become the controls of each runner.

const KEYS = DeviceInput.KEYBOARD
const SECOND_KEYS = DeviceInput.SECOND_KEYS

var locals


func after_each():
	super()
	for pad in 4:
		_tilt(Vector2.ZERO, pad)
	Bindings.new().apply()


func test_four_pads_each_move_their_own():
	var players = _seat([0, 1, 2, 3])
	for pad in 4:
		var jump = button(JOY_BUTTON_A, pad)
		press(jump)
		check_eq(players.map(func(it): return it.poll().jump).find(true), pad)
		release(jump)
		check(not players.any(func(it): return it.poll().jump))


func test_two_sets_of_keys_and_a_pad_are_told_apart():
	var players = _seat([KEYS, SECOND_KEYS, 0])
	press(key(KEY_A))
	press(key(KEY_RIGHT))
	press(button(JOY_BUTTON_DPAD_LEFT, 1))
	check_eq(players.map(func(it): return it.poll().move), [-1.0, 1.0, 0.0])


func test_one_player_at_the_keyboard_has_all_of_it():
	var players = _seat([KEYS, 0])
	press(key(KEY_RIGHT))
	check_eq(players.map(func(it): return it.poll().move), [1.0, 0.0])


func test_a_lone_player_may_use_anything_and_the_prompts_follow():
	var player = _seat([KEYS])[0]
	var prompt = Prompt.new()
	prompt.text = "{jump}"
	add_child(prompt)
	for pair in [[key(KEY_UP), "[Space]"], [button(JOY_BUTTON_A, 2), "[A]"]]:
		press(pair[0])
		check_eq([player.poll().jump, prompt.text], [true, pair[1]])
		release(pair[0])
		player.poll()


func test_it_follows_the_bindings():
	var player = _seat([0, KEYS])[0]
	var bindings = Bindings.new()
	bindings.assign(&"jump", Bindings.Slot.PAD, "axis 5 +")
	bindings.assign(&"dodge", Bindings.Slot.PAD, "axis 3 -")
	bindings.apply()
	press(button(JOY_BUTTON_A))
	check(not player.poll().jump)
	for axis in [JOY_AXIS_TRIGGER_RIGHT, JOY_AXIS_RIGHT_Y]:
		var event = stick(1.0 if axis == JOY_AXIS_TRIGGER_RIGHT else -1.0)
		event.axis = axis
		press(event)
	var controls = player.poll()
	check_eq([controls.jump, controls.dodge], [true, true])
	let_go()
	check_eq(_arrows(player, 1), "·")


func test_taps_between_two_polls_are_each_seen_once():
	var player = _seat([KEYS])[0]
	for pair in [
		[[KEY_A], "←··"], [[KEY_S], "↓··"], [[KEY_A, KEY_D], "←→·"], [[KEY_W, KEY_W], "↑·↑·"]
	]:
		for code in pair[0]:
			var event = key(code)
			press(event)
			release(event)
		check_eq(_arrows(player, pair[1].length()), pair[1])


func test_the_last_direction_pressed_wins_at_once():
	var player = _seat([KEYS])[0]
	var right = key(KEY_D)
	press(key(KEY_A))
	check_eq(_arrows(player, 4), "←←←←")
	press(right)
	check_eq(_arrows(player, 1), "→")
	release(right)
	check_eq(_arrows(player, 1), "←")


func test_the_move_is_the_sticks_tilt():
	var player = _seat([0])[0]
	for pair in [[0.1, 0.0], [0.4, 0.4], [0.7, 0.7], [-1.0, -1.0], [-0.25, -0.25], [-0.1, 0.0]]:
		_tilt(Vector2(pair[0], 0.0))
		check_near(player.poll().move, pair[1], 0.001)


func test_a_full_diagonal_runs_and_does_not_brake_from_wherever_it_is_reached():
	var player = _seat([0])[0]
	for from in [Vector2.ZERO, Vector2.DOWN, Vector2.UP, Vector2.LEFT, Vector2.RIGHT]:
		for corner in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
			_tilt(from)
			_arrows(player, 2)
			_tilt(corner.normalized())
			var controls = player.poll()
			check_near(controls.move, corner.x, 0.001)
			check(not controls.down and not controls.interact, "%s to %s" % [from, corner])


func test_a_crooked_flick_that_springs_back_is_one_arrow():
	var player = _seat([0])[0]
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var ways = {"→": Vector2.RIGHT, "↓": Vector2.DOWN, "←": Vector2.LEFT, "↑": Vector2.UP}
	for flick in 80:
		var arrow = ways.keys()[flick % 4]
		var seen = ""
		for reach in [0.35, 0.55, 0.9, 1.0, 0.58, 0.62, 0.3, -0.45, 0.1, 0.0]:
			_tilt(ways[arrow].rotated(deg_to_rad(random.randf_range(-28, 28))) * reach)
			seen += _arrows(player, random.randi_range(0, 2))
		seen += _arrows(player, 3)
		var pushes = Array(seen.split("·", false))
		check(pushes.size() == 1 and pushes[0].replace(arrow, "") == "", arrow + " gave " + seen)


func test_a_menu_takes_his_hands_and_leaves_him_only_his_direction():
	var player = _seat([KEYS])[0]
	locals.is_muted = true
	press(key(KEY_D))
	press(key(KEY_SPACE))
	check_eq(_arrows(player, 1), "·")
	locals.is_muted = false
	check_eq(_arrows(player, 1), "→")


func test_keys_that_a_lost_focus_never_released_are_let_go():
	var player = _seat([KEYS])[0]
	press(key(KEY_D))
	player.poll()
	Input.action_release(&"move_right")
	check_eq(_arrows(player, 1), "·")


func test_another_pad_takes_the_place_of_a_lost_one():
	var players = _seat([0, 1])
	var losses = record(locals.pad_lost)
	_tilt(Vector2.RIGHT, 1)
	Input.joy_connection_changed.emit(1, false)
	check_eq([losses.size(), players[1].poll().move], [1, 0.0])
	press(button(JOY_BUTTON_A, 3))
	check_eq(players.map(func(it): return it.poll().jump), [false, true])


func _seat(devices):
	var session = Session.new(load(ShowdownRules.PATH), Link.new(), 1)
	add_child(session.link)
	locals = LocalPlayers.new(session)
	add_child(locals)
	devices.map(locals.join)
	session.roster.is_open = false
	return locals.players


func _tilt(tilt, pad = 0):
	for axis in 2:
		var event = stick(tilt[axis])
		event.axis = axis
		event.device = pad
		_send(event, true)


# A sign for each poll, or more than one if he holds more.
func _arrows(player, polls):
	var seen = ""
	for _poll in polls:
		var it = player.poll()
		var held = {"←": it.move < 0, "→": it.move > 0, "↓": it.down, "↑": it.jump or it.interact}
		var signs = "".join(held.keys().filter(func(arrow): return held[arrow]))
		seen += signs if signs else "·"
	return seen
