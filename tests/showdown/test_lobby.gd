extends "../menus/showdown_case.gd"
## Tests how players take and leave seats in the lobby.


func test_whoever_opens_it_is_seated_with_his_device():
	for pair in [["keys", "Keys", "[Space] Jump"], ["pad", "Gamepad 1", "[A] Jump"]]:
		device = pair[0]
		await launch()
		await open_lobby()
		check_eq(roster.player_count(), 1)
		for words in pair.slice(1):
			check_contains(words_in(screen.cards[0]), words)
		check_contains(words_in(screen.cards[1]), "To join")
		check_contains(words_in(screen.cards[3]), "Bot: Average")


func test_others_join_by_jump_without_pressing_start_and_leave_again():
	await open_lobby()
	check(named("Start", screen).has_focus())
	for event in [button(JOY_BUTTON_A, 1), key(KEY_UP), button(JOY_BUTTON_A, 0)]:
		await tap(event)
		await tap(event)
	await tap(button(JOY_BUTTON_A, 2))
	check(screen is Lobby)
	check_eq(_devices(), [DeviceInput.KEYBOARD, 1, DeviceInput.SECOND_KEYS, 0])
	check_contains(words_in(screen.cards[2]), "[↑] Jump")
	check(not "Brake" in words_in(screen.cards[2]), "its key gives up the seat")
	for event in [key(KEY_DOWN), button(JOY_BUTTON_B, 1), button(JOY_BUTTON_B, 1)]:
		await tap(event)
	check_eq(_devices(), [DeviceInput.KEYBOARD, null, null, 0])
	await tap(key(KEY_SPACE))
	check(screen is StandingsScreen)


func test_the_first_player_can_leave_the_session_to_a_pad():
	await open_showdown()
	showdown.player_name = "Ada"
	await choose(named("Here", screen))
	await tap(button(JOY_BUTTON_A))
	await tap(key(KEY_ESCAPE))
	check_eq([_devices(), roster.seats[1].player_name], [[null, 0, null, null], "Ada"])
	await tap(button(JOY_BUTTON_A))
	check(screen is StandingsScreen)


func test_an_unplugged_pad_gives_up_its_seat():
	await open_lobby()
	await tap(button(JOY_BUTTON_A, 1))
	Input.joy_connection_changed.emit(1, false)
	check_eq([roster.player_count(), get_tree().paused], [1, false])


func test_each_player_runs_his_own_runner_and_the_introduction_names_his_buttons():
	device = "pad"
	await open_lobby()
	await tap(key(KEY_SPACE))
	await tap(button(JOY_BUTTON_A, 1))
	await begin_play()
	var lines = screen.get_node("Hud").introduction.get_node("Lines").get_children()
	var hints = lines.filter(func(it): return it is Prompt and it.visible)
	check_eq(
		hints.map(func(it): return ["[A] Jump" in it.text, "[Space]" in it.text]),
		[[true, false], [false, true]]
	)
	check_eq(named("Hurry", screen.get_node("Hud")).text, "Hold [A] to hurry")
	press(key(KEY_A))
	press(button(JOY_BUTTON_DPAD_RIGHT))
	await ticks(3)
	check_eq([screen.runners[0].controls.move, screen.runners[1].controls.move], [1.0, -1.0])


func test_the_leader_chooses_the_bots():
	await open_lobby()
	for title in ["Expert", "Novice"]:
		await choose(named("Skill", screen))
		check_eq(showdown.rules.skill(roster.skill).title, title)
		check_contains(words_in(screen.cards[3]), title)


func test_a_guest_waits_for_the_host_and_may_bring_a_friend():
	var host = (await open_online(false)).get_meta("session").roster
	check_contains(words_in(screen), "Waiting for Far to start.")
	check_contains(words_in(screen.cards[0]), "The host")
	check_eq(choices(), [named("Back", screen)])
	check_eq(named("Number", screen.cards[0]).text, str(host.seats[0].costume.number))
	await tap(button(JOY_BUTTON_A), 4)
	check_eq(host.seats.map(func(it): return it.peer), [1, 2, 2, 1])
	await tap(button(JOY_BUTTON_B), 4)
	check_eq(host.player_count(), 2)
	await tap(key(KEY_SPACE))
	check(screen is Lobby, "he may jump while he waits")
	await send("left")
	await send("accept")
	check(screen is ShowdownMenu)


func test_on_a_server_the_lead_can_come_at_any_time():
	var server = await open_online(false, true)
	check(named("Start", screen).has_focus())
	var described = server.sent.back().duplicate(true)
	for leader in [7, 2]:
		described.leader = leader
		server.send_to_guests(described)
		await ticks(3)
		check_eq(focused(), named("Start", screen) if leader == 2 else null)


func test_a_name_is_shown_as_it_was_typed():
	await launch()
	game.settings.choose("language", "es")
	await open_showdown()
	for typed in ["Quit", "{jump}%s[b]"]:
		showdown.player_name = typed
		showdown.play_here()
		var label = named("Name", screen.cards[0])
		check_eq(label.atr(label.text), typed)


func test_a_host_is_given_addresses_that_a_friend_can_use():
	var all = ["127.0.0.1", "fe80:0:0:0:0:0:0:1", "169.254.3.4", "10.0.0.7", "192.168.1.9"]
	check_eq(Array(Lobby.addresses_to_give(all)), ["192.168.1.9", "10.0.0.7"])
	check_eq(Array(Lobby.addresses_to_give(all.slice(0, 3))), ["127.0.0.1"])


func _devices():
	return roster.seats.map(func(it): return it.input.device if it.input else null)
