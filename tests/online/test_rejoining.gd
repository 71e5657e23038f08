extends "net_case.gd"
## Tests guests that rejoin during a tournament, over real sockets.

const FloorCase = preload("../showdown/floor_case.gd")
const UNDER_WAY = "A tournament is under way. Join when it is over."

var host


func before_each():
	# Nobody blows up, so a round lasts until the test ends it.
	rules = FloorCase.floor_rules(2, 1000.0)
	rules.settling = 0.1
	rules.rejoin_wait = 1000.0
	rules.minigames[0].must_run = false
	rules.minigames.append(rules.minigames[0].duplicate())
	rules.minigames[1].id = "other"


func test_each_guest_gets_his_own_seats_and_points_back_and_plays_to_the_same_podium():
	host = open_host()
	var ada = await seated_guest("Ada")
	var bea = await seated_guest("Bea")
	ada.roster.take_seat(1, null, "Cy")
	await until(func(): return host.roster.player_count() == 3)
	host.director.begin()
	await _end_rounds(2)
	await until(func(): return is_playing(host))
	var tickets = [await _drop(ada), await _drop(bea)]
	check_eq(names_at(host), ["", "", "", ""])
	await check_disconnected(open_guest("Ada"), UNDER_WAY)
	bea = await _rejoin(tickets[1])
	ada = await _rejoin(tickets[0])
	check_eq(ada.showdown.screen.caption, StandingsScreen.WAITING_FOR_ROUND_END)
	check(_points(host).count(0) == 0 and _points(ada) == _points(host))
	await _end_rounds(1)
	await until(func(): return [host, ada, bea].all(is_playing))
	check_eq(names_at(ada), ["Ada", "Bea", "Cy", ""])
	check_eq(_moved_by(ada), [true, false, true, false])
	check_eq(_moved_by(bea), [false, true, false, false])
	check_eq(_moved_by(host), [false, false, false, true])
	await until(func(): return not host.showdown.screen.runners[2].snapshots.latest.is_empty())
	await _end_rounds(1)
	await until(func(): return [host, ada, bea].all(func(it): return it.showdown.screen is Podium))
	check_eq([_points(ada), _points(bea)], [_points(host), _points(host)])
	check_eq(host.link.guard.drops, [0, 0, 0, 0])


func test_between_rounds_the_seat_comes_back_at_once_and_more_than_once():
	var guest = await _play_with_a_guest()
	await _end_rounds(2)
	await until(func(): return host.showdown.screen is StandingsScreen)
	host.director.set_physics_process(false)
	for screen in [StandingsScreen, Podium]:
		guest = await _rejoin(await _drop(guest))
		check(is_instance_of(guest.showdown.screen, screen))
		check_eq([names_at(guest)[0], _points(guest)], ["Guest", _points(host)])
		host.director.set_physics_process(true)
		await _end_rounds(2 if screen == StandingsScreen else 0)
		await until(func(): return host.showdown.screen is Podium)


func test_a_guest_can_come_back_while_the_last_scores_are_shown():
	var guest = await _play_with_a_guest()
	var ticket = await _drop(guest)
	await _end_rounds(4)
	var stage = host.showdown.screen
	stage.process_mode = PROCESS_MODE_DISABLED
	guest = await _rejoin(ticket)
	stage.process_mode = PROCESS_MODE_INHERIT
	await until(func(): return guest.showdown.screen is Podium)
	check_eq([names_at(guest)[0], _points(guest)], ["Guest", _points(host)])


func test_a_guest_who_is_back_before_he_is_missed_replaces_his_old_connection():
	var guest = await _play_with_a_guest()
	var ticket = guest.link.ticket()
	guest.freeze()
	host.link.play_timeout = INF
	host.link.pause_timeout = INF
	host.showdown.screen.process_mode = PROCESS_MODE_DISABLED
	var old = host.link._remotes[guest.link.own_peer()]
	await until(func(): return old.silent_seconds > HostLink.STALE_SECONDS)
	var back = await _rejoin(ticket)
	check_eq(
		[
			host.link.peer_count(),
			host.director.session.roster_host.reserved_slots(back.link.own_peer())
		],
		[1, [0]]
	)


func test_seats_are_not_held_once_the_session_is_in_its_lobby():
	var ticket = await _drop(await _play_with_a_guest())
	host.director.return_to_lobby()
	await until(func(): return host.showdown.screen is Lobby)
	host.director.begin()
	await check_disconnected(open_guest_with({ticket = ticket}), UNDER_WAY)


func test_a_server_waits_for_its_only_guest_if_he_is_dropped_but_not_for_ever():
	var guest = await _play_with_a_guest(true)
	var ticket = await _drop(guest)
	await ticks(30)
	guest = await _rejoin(ticket)
	rules.rejoin_wait = 0.2
	await ticks(30)
	await _end_rounds(1)
	await until(func(): return is_playing(guest) and guest.roster.is_leader())
	await _drop(guest)
	await until(func(): return host.showdown.screen is Lobby)


func test_a_guest_who_gives_up_on_a_stalled_server_counts_as_dropped():
	var guest = await _play_with_a_guest(true)
	var ticket = guest.link.ticket()
	var drops = record(host.link.guest_dropped)
	host.freeze()
	guest.link.play_timeout = 0.1
	guest.link.pause_timeout = 0.1
	await check_disconnected(guest, "The connection to the host was lost.")
	host.freeze(false)
	await until(func(): return drops)
	await _rejoin(ticket)


func test_a_server_does_not_wait_for_a_guest_who_chose_to_leave():
	(await _play_with_a_guest(true)).free()
	await ticks(1)
	await until(func(): return host.roster.player_count() == 0)
	await ticks(3)
	check(host.showdown.screen is Lobby)


func _play_with_a_guest(is_dedicated = false):
	host = open_host(is_dedicated)
	var guest = await seated_guest("Guest")
	(guest if is_dedicated else host).director.begin()
	await until(func(): return is_playing(host) and is_playing(guest))
	return guest


# His machine dies without a word. Gives his ticket.
func _drop(guest):
	var ticket = guest.link.ticket()
	var peer = guest.link.own_peer()
	var remote = host.link._remotes[peer]
	guest.link._socket.abandon(Seat.HOST)
	guest.free()
	await until(
		func():
			remote.silent_seconds = INF
			return peer not in host.roster.seated_peers()
	)
	return ticket


# With no code, as after a crash.
func _rejoin(ticket):
	var guest = open_guest_with({ticket = ticket, code = ""})
	await until(func(): return guest.director.session.tournament != null)
	return guest


func _end_rounds(count):
	for _round in count:
		await until(func(): return is_playing(host))
		var manager = host.showdown.screen.manager
		var tick = host.showdown.screen.clock.tick
		host.link.send_to_all(
			{kind = Message.Kind.ROUND_OVER, round = manager.round_id, tick = tick}
		)
		await manager.scores_shown


func _points(machine):
	return machine.director.session.tournament.points


func _moved_by(machine):
	return machine.showdown.screen.runners.map(func(runner): return runner.is_local())
