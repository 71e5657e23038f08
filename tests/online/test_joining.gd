extends "net_case.gd"
## Tests hosting, joining, leaving and timeouts, over real sockets.


func test_a_guest_is_admitted_before_he_hears_anything():
	var host = open_host()
	host.roster.take_seat(0, null, "Host")
	var guest = open_guest("Añil [b]%s")
	var heard_before = []
	guest.link.joined.connect(func(): heard_before.assign(guest.heard))
	await until(func(): return guest.roster.player_count() == 2)
	check_eq([guest.is_joined, heard_before, guest.losses], [true, [], []])
	check_eq(names_at(guest), ["Host", "Añil [b]%s", "", ""])
	check_eq([names_at(host), guest.roster.session_seed], [names_at(guest), 7])


func test_nothing_listens_before_hosting_or_after_leaving():
	var link = HostLink.new()
	add_child(link)
	await ticks(2)
	check(link.guard == null and Ports.is_free(port))
	link.free()
	var host = open_host()
	check(not Ports.is_free(port))
	remove_child(host)
	check(Ports.is_free(port))
	host.free()


func test_a_port_that_cannot_be_had_is_a_problem_and_no_error():
	open_host()
	var link = HostLink.new()
	check_contains(link.host(port, "127.0.0.1"), "Another program")
	check_eq(link.host(0, "127.0.0.1"), NetAddress.BAD_PORT)
	check_eq(link.host(port, "nowhere"), "That is not an address.")
	link.free()
	link = GuestLink.new()
	check_eq(link.join("my pc"), "That is not an address.")
	link.free()


func test_a_host_is_found_by_name():
	open_host()
	var guest = open_guest("", rules, " localhost:%d " % port)
	await until(func(): return guest.is_joined)


func test_a_look_up_that_finds_nothing():
	var guest = open_guest()
	# A real unknown name would send a query off the loopback.
	guest.link._lookup.ip = ""
	await check_disconnected(guest, "No machine of that name was found.")


func test_a_socket_that_does_not_answer():
	var deaf = PacketPeerUDP.new()
	deaf.bind(port, "127.0.0.1")
	var guest = open_guest()
	guest.link.connect_timeout = 0.2
	await check_disconnected(guest, "Nobody answers at that address.")


func test_other_data_is_another_version():
	var host = open_host()
	var other = rules.duplicate()
	other.barge_damage += 1
	var guest = open_guest("Guest", other)
	await check_disconnected(guest, "The host has another version of the game.")
	check_eq([guest.is_joined, guest.heard, host.link.peer_count()], [false, [], 0])


func test_a_full_lobby():
	var host = open_host()
	for slot in Seat.COUNT:
		host.roster.take_seat(slot, null, "")
	await check_disconnected(open_guest("Late"), "The lobby is full.")


func test_a_tournament_under_way_turns_away_latecomers_and_those_with_no_seat():
	var host = open_host()
	var idle = open_guest()
	await until(func(): return idle.is_joined)
	host.director.begin()
	await check_disconnected(idle, "A tournament is under way. Join when it is over.")
	await check_disconnected(open_guest("Late"), "A tournament is under way. Join when it is over.")


func test_a_refusal_in_other_words_travels_as_a_code():
	open_host().link.join_refusal = func(): return "Send your password to the host."
	await check_disconnected(open_guest(), "The host cannot take you in now.")


func test_of_three_who_race_for_the_last_seat_two_are_told_that_it_is_full():
	var host = open_host()
	for slot in Seat.COUNT - 1:
		host.roster.take_seat(slot, null, "")
	var guests = ["A", "B", "C"].map(open_guest)
	await until(func(): return guests.filter(func(it): return it.losses).size() == 2)
	for guest in guests:
		var has_the_seat = "ABC"[guests.find(guest)] == names_at(host)[3]
		check_eq(guest.losses, [] if has_the_seat else ["The lobby is full."])


func test_a_guest_with_no_seat_neither_leads_a_server_nor_stays():
	var server = open_host(true)
	var idle = open_guest()
	await until(func(): return idle.is_joined)
	var player = await seated_guest("Player")
	check(player.roster.is_leader())
	server.link.seat_timeout = 0.2
	await check_disconnected(idle, "You took no seat, so the host let you go.")
	check_eq(player.losses, [])


func test_leaving_is_told_at_once_even_while_the_tree_is_paused():
	var host = open_host()
	var guests = [await seated_guest("A"), await seated_guest("B")]
	for computer in guests + [host]:
		computer.link.pause_timeout = INF
	get_tree().paused = true
	guests[0].free()
	await until(func(): return names_at(guests[1]) == ["", "B", "", ""])
	host.free()
	await check_disconnected(guests[1], "The host has left.")


func test_a_bot_takes_over_from_a_guest_who_falls_silent_in_play():
	rules.minigames[0].time_limit = 600.0
	var host = open_host()
	var guest = await seated_guest("Guest")
	host.director.begin()
	await until(func(): return is_playing(host) and is_playing(guest))
	var runner = host.showdown.screen.runners[0]
	# Ticks outrun real time here, and the round would be over before the silence was long.
	host.showdown.screen.process_mode = PROCESS_MODE_DISABLED
	await ticks(1)
	guest.freeze()
	host.link.play_timeout = 0.2
	host.link.pause_timeout = INF
	await until(func(): return runner.input is RunnerBot)
	guest.freeze(false)
	await check_disconnected(guest, "The host stopped hearing from you.")


func test_a_guest_notices_a_silent_host():
	var host = open_host()
	var guest = await seated_guest("Guest")
	host.freeze()
	guest.link.pause_timeout = 0.3
	await check_disconnected(guest, "The connection to the host was lost.")


func test_a_host_whose_socket_fails_listens_again():
	var host = open_host()
	await seated_guest("Before")
	host.link._socket._enet.close()
	await until(func(): return host.roster.player_count() == 0)
	await seated_guest("After")


func test_the_delay_is_measured():
	open_host()
	var relay = Relay.new(port, 1)
	relay.delay_msec = 60.0
	get_tree().physics_frame.connect(relay.pump)
	var guest = open_guest("", rules, relay.address)
	await until(func(): return guest.link.delay_seconds() > 0.0)
	check(guest.link.delay_seconds() >= 0.059)
	await until(func(): return guest.link.delay_seconds() < 0.1)


func test_no_ping_overtakes_the_handshake():
	var host = open_host()
	relays = range(HostLink.MAX_UNSEATED).map(func(index): return Relay.new(port, index))
	var guests = []
	for relay in relays:
		relay.jitter_msec = 120.0
		get_tree().physics_frame.connect(relay.pump)
		guests.append(open_guest("", rules, relay.address))
	await until(func(): return guests.all(func(it): return it.link.delay_seconds() > 0.0))
	for machine in [host] + guests:
		check_eq(machine.link.guard.drops, [0, 0, 0, 0])
