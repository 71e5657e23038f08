extends "../menus/showdown_case.gd"
## Tests Showdown's first menu and its pause menu, inside the whole game.


func test_a_pad_alone_walks_it():
	await _walk("pad")


func test_keys_alone_walk_it():
	await _walk("keys")


func test_a_mouse_alone_walks_it():
	await _walk("mouse")


func test_a_name_is_typed_with_the_letters_that_move_and_is_remembered():
	await open_showdown()
	await choose(named("Name", screen))
	await type("was d")
	await send("accept")
	await choose(named("Name", screen))
	await type("no")
	await send("cancel")
	check_eq([focused(), focused().text], [named("Name", screen), "was d"])
	await launch()
	await open_lobby()
	check_eq(roster.seats[0].display_name(), "was d")


func test_the_released_settings_give_back_the_name_the_port_and_the_address():
	copy_fixture("res://tests/menus/fixtures/1/showdown_settings.save", "settings.save")
	await open_showdown()
	check_eq([named("Name", screen).text, named("Port", screen).text], ["Añil [b]%s", "4000"])
	await choose(named("Join", screen))
	check_eq(focused().text, "[2001:db8::7]:4001")


func test_a_bad_port_or_address_is_refused_with_its_cause():
	await open_showdown()
	for case in [["Port", "70000", NetAddress.BAD_PORT], ["Join", "1.2.3", "not an address"]]:
		await choose(named(case[0], screen))
		await type(case[1])
		await send("accept")
		check_contains(words_in(screen), case[2])
		check_eq([focused(), showdown.director], [named(case[0], screen), null])
	check_eq(named("Port", screen).text, str(NetLink.DEFAULT_PORT))


func test_a_port_in_use_is_reported_and_a_hosts_port_is_shown_and_given_back():
	await open_showdown()
	var socket = mute_socket()
	var port = socket.get_local_port()
	showdown.host(port, LOOPBACK)
	check_contains(words_in(screen), "That port cannot be opened")
	socket.close()
	showdown.host(port, LOOPBACK)
	check_contains(words_in(screen), "%s:%d" % [LOOPBACK, port])
	await send("cancel")
	check(named("Host", screen).has_focus())
	check_eq(socket.bind(port, LOOPBACK), OK)


func test_connecting_can_be_cancelled_or_get_no_answer_and_the_address_is_remembered():
	var socket = mute_socket()
	var address = "%s:%d" % [LOOPBACK, socket.get_local_port()]
	await open_showdown()
	await choose(named("Join", screen))
	await type(address)
	await send("accept")
	check_contains(words_in(screen), "Connecting to " + address)
	await send("cancel")
	check_eq([focused(), showdown.director], [named("Join", screen), null])
	await launch()
	await open_showdown()
	await choose(named("Join", screen))
	await send("accept")
	check_contains(words_in(screen), "Connecting to " + address)
	showdown.director.session.link.connect_timeout = 0.0
	await until(func(): return showdown.director == null)
	check_contains(words_in(screen), "Nobody answers")


func test_a_guest_is_seated_and_is_told_when_the_host_goes():
	await open_showdown()
	var port = free_port()
	var link = HostLink.new()
	link.rules = showdown.rules
	check_eq(link.host(port, LOOPBACK), "")
	var host = Director.new(showdown.rules, link, 1)
	host.screen_created.connect(func(it): it.free())
	add_child(host)
	showdown.player_name = "Ada"
	showdown.join("%s:%d" % [LOOPBACK, port], link.join_code())
	await in_real_time(func(): return screen is Lobby and roster.player_count() == 1)
	check_eq(host.session.roster.seats[0].display_name(), "Ada")
	host.begin()
	await in_real_time(func(): return screen is StandingsScreen)
	await send("pause")
	host.free()
	await in_real_time(func(): return screen is ShowdownMenu)
	await tap(key(KEY_SPACE))
	check_contains(words_in(screen), "The host has left.", "a last jump does not dismiss it")
	await ticks(ceili(ShowdownMenu.IGNORE_INPUT_SECONDS * 60))
	await send("left")
	check(named("Host", screen).has_focus())


func test_on_one_screen_a_pause_stops_the_round():
	await open_lobby()
	await begin_play()
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check_contains(words_in(showdown.overlay), WindowWatcher.FOCUS_LOST)
	var tick = screen.clock.tick
	await ticks(5)
	check_eq(screen.clock.tick, tick)
	await tap(key(KEY_SPACE), 1)
	check(screen.clock.tick > tick and not screen.runners[0].controls.jump)
	Input.joy_connection_changed.emit(0, false)
	check(get_tree().paused)
	check_contains(words_in(showdown.overlay), WindowWatcher.PAD_LOST)


func test_bots_alone_are_never_paused_for():
	await open_showdown()
	showdown.open_session(Link.new())
	await begin_play()
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	Input.joy_connection_changed.emit(0, false)
	check(not get_tree().paused)


func test_online_the_game_goes_on_and_a_host_is_asked_before_he_leaves():
	await open_online(true)
	await send("cancel")
	check_contains(words_in(showdown.overlay), "ends for everyone")
	await send("cancel")
	check_eq(focused(), named("Start", screen))
	await begin_play()
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	check_eq(words_in(showdown.overlay), "")
	press(key(KEY_D))
	await send("pause")
	var tick = screen.clock.tick
	await ticks(5)
	check_eq([screen.clock.tick, screen.runners[1].controls.move], [tick + 5, 0.0])
	check_contains(words_in(showdown.overlay), "The game goes on")
	await choose(named("Leave", showdown.overlay.get_node("Pause")))
	await choose(named("Yes", showdown.overlay.get_node("Question")))
	check(screen is ShowdownMenu)


func test_the_game_speed_counts_only_on_one_screen():
	await launch()
	game.settings.choose("speed", 50)
	await open_lobby()
	check_eq(_speed(), [0.5, 30])
	showdown.host(free_port(), LOOPBACK)
	check_eq(_speed(), [1.0, 60])
	game.settings.choose("speed", 70)
	check_eq(_speed(), [1.0, 60])
	game.show_title()
	check_eq(_speed(), [0.7, 42])


func test_the_music_follows_its_screens():
	await open_lobby()
	var jukebox = game.get_node("MusicPlayer")
	check_eq(jukebox.piece, &"title")
	jukebox.players.assign({parade = null, showdown = null})
	await begin_play()
	check_eq(jukebox.piece, &"showdown")
	showdown.show_menu()
	check_eq(jukebox.piece, &"parade")


func _walk(with):
	device = with
	await open_showdown()
	await visit_all()
	await _spell("Name", [0, 29, 26])
	check_eq(showdown.player_name, "Ada")
	await _spell("Port", [3, 9, 9, 9])
	check_eq(game.settings.typed("port"), "4000")
	await choose(named("Join", screen))
	await go_back(screen.get_node("AddressEntry"))
	await choose(named("Here", screen))
	await visit_all()
	await choose(named("Start", screen))
	var pause = await _open_the_pause_menu()
	var question = showdown.overlay.get_node("Question")
	await visit_all()
	await choose(named("Options", pause))
	await go_back(showdown.overlay.get_child(-1))
	await choose(named("Resume", pause))
	check(not get_tree().paused)
	await choose(named("ToLobby", await _open_the_pause_menu()))
	await choose(named("Back", question))
	check(screen is StandingsScreen and get_tree().paused)
	await choose(named("ToLobby", pause))
	await choose(named("Yes", question))
	check(screen is Lobby and not get_tree().paused)
	await choose(named("Start", screen))
	await choose(named("Quit", await _open_the_pause_menu()))
	await choose(named("Yes", question))
	check(named("Showdown").has_focus() and not get_tree().paused)
	await open_lobby()
	await go_back(screen)
	await go_back(screen)
	check(game.screen is TitleScreen)


func _spell(field, keys):
	await choose(named(field, screen))
	var entry = screen.get_node(field + "Entry")
	while named("Box", entry).text:
		await choose(named("Erase", entry))
	for index in keys:
		await choose(named("Keys", entry).get_child(index))
	await choose(named("Done", entry))


func _open_the_pause_menu():
	check(screen is StandingsScreen)
	if device == "mouse":
		await point_at(named("OpenPause", showdown.overlay), Vector2(-5, -5))
		await click(named("OpenPause", showdown.overlay))
	else:
		await send("pause")
	check(get_tree().paused)
	return showdown.overlay.get_node("Pause")


func _speed():
	return [Engine.time_scale, Engine.physics_ticks_per_second]
