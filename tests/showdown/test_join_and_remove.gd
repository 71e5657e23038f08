extends "../menus/showdown_case.gd"
## Tests the menus for the join code, for removing a player and for rejoining.

const CODE = "K0M1"

var _host


func test_a_pad_alone_gives_the_code():
	await _join_by("pad")


func test_keys_alone_give_the_code():
	await _join_by("keys")


func test_a_mouse_alone_gives_the_code():
	await _join_by("mouse")


func test_a_wrong_code_is_named_and_can_be_typed_again():
	await _call_a_host()
	for case in [["k?", JoinCode.BAD_CODE], ["k0m2", "That join code is wrong."]]:
		await type(case[0])
		await send("accept")
		await in_real_time(func(): return case[1] in words_in(screen))
		check_eq(focused().text, case[0])
	await type("ko-m l")
	await send("accept")
	await in_real_time(func(): return screen is Lobby)


func test_too_many_tries_are_named():
	await _call_a_host()
	for _try in 100:
		_host.session.link._handshake.wrong_codes.count_wrong_try(LOOPBACK)
	await type(CODE)
	await send("accept")
	await in_real_time(func(): return "Too many wrong codes" in words_in(screen))
	check_eq(focused(), named("Join", screen))


func test_a_host_sees_the_code_or_that_there_is_none():
	await open_showdown()
	showdown.host(free_port(), LOOPBACK)
	var code = showdown.director.session.link.join_code()
	check(JoinCode.is_valid(code))
	check_contains(words_in(screen), "Join code\n" + code)
	showdown.host(free_port(), LOOPBACK, JoinCode.NONE)
	check_contains(words_in(screen), "None: anyone can join")
	showdown.play_here()
	check("Join code" not in words_in(screen))


func test_the_leader_removes_a_player_in_the_lobby_with_any_device():
	for with in ["pad", "keys", "mouse"]:
		device = with
		await launch()
		var far = await open_online(true)
		var menu = showdown.overlay.get_node("RemoveMenu")
		await choose(named("Remove", screen))
		check_eq([focused(), named("First", menu).text], [named("Back", menu), "Far"])
		await go_back(menu)
		check_eq([focused(), roster.seats[0].is_bot], [named("Remove", screen), false])
		await choose(named("Remove", screen))
		await choose(named("First", menu))
		check_eq([focused(), roster.seats[0].is_bot], [named("Start", screen), true])
		check(not menu.visible and not named("Remove", screen).visible)
		far.free()


func test_the_leader_removes_a_player_from_the_pause_menu():
	await open_online(true)
	await begin_play()
	await send("pause")
	var pause = showdown.overlay.get_node("Pause")
	await choose(named("Remove", pause))
	await choose(named("First", showdown.overlay.get_node("RemoveMenu")))
	check(screen.runners[0].input is RunnerBot)
	check_eq([focused(), named("Remove", pause).visible], [named("Resume", pause), false])


func test_the_list_closes_when_its_last_player_leaves():
	var far = await open_online(true)
	await choose(named("Remove", screen))
	showdown.director.session.link.drop(far)
	check_eq([words_in(showdown.overlay), focused()], ["", named("Start", screen)])


func test_a_host_who_gets_the_lead_back_as_he_asks_to_leave_stays_in_the_question():
	await open_online(true)
	showdown.director.session.roster_host.make_leader(2)
	check_contains(words_in(screen), "Press any button to lead again.")
	await ticks(IdleMonitor.TICKS_BETWEEN_REPORTS)
	await send("cancel")
	await ticks(2)
	check_eq(
		[roster.is_leader(), focused()],
		[true, named("Back", showdown.overlay.get_node("Question"))]
	)
	await send("accept")
	check_eq(focused(), named("Start", screen))


func test_two_players_who_are_dropped_come_back_with_their_own_devices():
	await _play_as_a_guest([3])
	_host.session.link._drop(roster.seats[0].peer)
	await in_real_time(func(): return screen is ShowdownMenu)
	check_contains(words_in(screen), "Join again to take your seat back")
	await ticks(ceili(ShowdownMenu.IGNORE_INPUT_SECONDS * 60))
	await _join_again()
	check_eq(_devices(), [DeviceInput.KEYBOARD, 3])


func test_the_seats_come_back_after_the_game_is_started_again():
	await _play_as_a_guest([DeviceInput.SECOND_KEYS])
	var rules = showdown.rules
	await launch()
	await in_real_time(func(): return _host.session.roster.player_count() == 0)
	await open_showdown()
	showdown.rules = rules
	await _join_again()
	check_eq(_devices(), [DeviceInput.KEYBOARD, DeviceInput.SECOND_KEYS])


func test_a_damaged_ticket_in_the_settings_is_ignored():
	await launch()
	game.settings.remember_typed(Showdown.TICKET, "not hex")
	await _call_a_host()


# As far as the question for the code.
func _call_a_host():
	await open_showdown()
	var port = free_port()
	var link = HostLink.new()
	link.rules = showdown.rules
	check_eq(link.host(port, LOOPBACK, CODE), "")
	_host = Director.new(showdown.rules, link, 1)
	_host.screen_created.connect(func(it): it.free())
	add_child(_host)
	await choose(named("Join", screen))
	var entry = screen.get_node("AddressEntry")
	named("Box", entry).text = "%s:%d" % [LOOPBACK, port]
	await choose(named("Done", entry))
	await in_real_time(func(): return "This table needs its join code." in words_in(screen))


func _join_by(with):
	device = with
	await _call_a_host()
	var entry = screen.get_node("CodeEntry")
	for letter in CODE:
		await choose(named("Keys", entry).get_child(entry.letters.find(letter)))
	await choose(named("Done", entry))
	await in_real_time(func(): return screen is Lobby and roster.player_count() == 1)
	check_contains(words_in(screen), "Join code\n" + CODE)


# The host stays in the corridor.
func _play_as_a_guest(other_devices):
	await _call_a_host()
	await type(CODE)
	await send("accept")
	await in_real_time(func(): return screen is Lobby)
	other_devices.map(showdown.local_players.join)
	await in_real_time(func(): return roster.player_count() == 1 + other_devices.size())
	_host.begin()
	await until(func(): return _host.current_screen == Session.Screen.STANDINGS)
	_host.set_physics_process(false)
	await in_real_time(func(): return screen is StandingsScreen)


func _join_again():
	await choose(named("Join", screen))
	await send("accept")
	await in_real_time(func(): return screen is StandingsScreen)


func _devices():
	return roster.seats.slice(0, 2).map(func(seat): return seat.input.device)
