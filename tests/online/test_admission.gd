extends "net_case.gd"
## Tests who may join a session and who is disconnected, over real sockets.

const WRONG = "That join code is wrong."
const REMOVED = "The leader removed you from the table."


func test_by_default_each_session_has_a_code_of_its_own():
	var codes = []
	for _session in 2:
		var link = HostLink.new()
		check_eq(link.host(port, "127.0.0.1"), "")
		codes.append(link.join_code())
		link.free()
	check(codes.all(JoinCode.is_valid) and codes[0] != codes[1], str(codes))


func test_without_the_code_a_caller_hears_nothing_and_has_no_place():
	var host = open_host()
	for case in [["", "This table needs its join code."], ["K0M1QY", WRONG]]:
		var caller = open_guest_with({code = case[0]}, "Stranger")
		await check_disconnected(caller, case[1])
		check_eq([caller.is_joined, caller.heard, host.link.peer_count()], [false, [], 0])


func test_an_open_session_takes_a_guest_with_any_code_or_none():
	open_host(false, JoinCode.NONE)
	for code in ["", "STALE"]:
		check_eq((await seated_guest("Guest", {code = code})).link.join_code(), "")


func test_neither_the_code_nor_the_ticket_is_on_the_wire():
	open_host()
	var relay = relay_from("127.0.0.1")
	relay.is_recording = true
	var guest = open_guest("Guest", rules, relay.address)
	await until(func(): return guest.roster.player_count() == 1)
	var wire = relay.recording.hex_encode()
	check_contains(wire, NetVersion.stamp(rules).hex_encode(), "what is sent can be found")
	for secret in [
		CODE.to_ascii_buffer(), CODE.to_utf32_buffer(), JoinCode.key(CODE), guest.link.ticket()
	]:
		check(secret.hex_encode() not in wire)


func test_the_limit_on_guesses_outlasts_connections_and_spares_other_addresses():
	var host = open_host()
	# Or a slow machine could earn a new try in the meantime.
	host.link._handshake.wrong_codes = StoppedLimit.new()
	for _try in WrongCodeLimiter.FREE_TRIES:
		await check_disconnected(open_guest_with({code = "WRONG"}), WRONG)
	await check_disconnected(
		open_guest(), DisconnectReason.message_for(DisconnectReason.Code.TOO_MANY_TRIES)
	)
	await seated_guest("Friend", {from = "127.0.0.2"})


func test_callers_who_say_nothing_are_hung_up_on_and_leave_room_for_a_guest():
	var host = open_host()
	host.link._handshake.timeout = INF
	var callers = []
	for _caller in NetSocket.MAX_CONNECTIONS + 4:
		var caller = _silent_caller()
		callers.append(caller)
		await until(func(): return caller in callers.filter(_is_connected))
	await until(func(): return callers.filter(_is_connected).size() == HostHandshake.MAX_PENDING)
	await seated_guest("Guest")
	host.link._handshake.timeout = 0.1
	await until(func(): return not callers.any(_is_connected))


func test_packets_that_skip_the_handshake_are_dropped():
	var host = open_host()
	var caller = _silent_caller()
	await until(func(): return _is_connected(caller))
	host.heard.clear()
	var message = {kind = Message.Kind.TAKE_SEAT, slot = 0, name = "Early"}
	caller.put_packet(MessageCodec.new(rules).encode(message))
	caller.put_packet(NetSocket.HANDSHAKE_PREFIX)
	caller.put_packet(NetSocket.HANDSHAKE_PREFIX + NetVersion.stamp(rules))
	await until(func(): return _is_connected(caller) and caller.get_available_packet_count() > 0)
	check_eq(host.link.guard.drops[MessageGuard.Cause.MALFORMED], 2)
	check_eq(host.link.peer_count(), 0)
	check_eq(host.heard, [])


# The bytes are written out, because other versions of the game send and expect exactly these.
func test_a_greeting_from_another_version_is_answered_in_bytes_that_every_version_reads():
	open_host()
	var caller = _silent_caller()
	await until(func(): return _is_connected(caller))
	caller.put_packet(PackedByteArray([7, 0]) + "twelve bytes".to_ascii_buffer())
	await until(func(): return _is_connected(caller) and caller.get_available_packet_count() > 0)
	check_eq(caller.get_packet(), PackedByteArray([7, 0, 1]))


func test_a_servers_leader_removes_a_machine_which_cannot_come_back():
	var server = open_host(true)
	var leader = await seated_guest("Leader")
	var pest = await seated_guest("Pest", {from = "127.0.0.2"})
	pest.roster.take_seat(1, null, "Partner")
	await until(func(): return leader.roster.player_count() == 3)
	var ticket = pest.link.ticket()
	leader.roster.remove(pest.link.own_peer())
	await check_disconnected(pest, REMOVED)
	check_eq(names_at(server), ["Leader", "", "", ""])
	await check_disconnected(open_guest_with({ticket = ticket, from = "127.0.0.3"}), REMOVED)
	var anew = open_guest_with({from = "127.0.0.2"}, "New name")
	await check_disconnected(
		anew, DisconnectReason.message_for(DisconnectReason.Code.NETWORK_BANNED)
	)
	await seated_guest("Friend")


func test_a_guest_who_leads_can_remove_neither_the_host_nor_himself_nor_a_stranger():
	var host = open_host()
	host.roster.take_seat(0, null, "Host")
	var guest = await seated_guest("Guest")
	host.director.session.roster_host.make_leader(guest.link.own_peer())
	for peer in [Seat.HOST, guest.link.own_peer(), 12345]:
		guest.roster.remove(peer)
	guest.roster.choose_skill(0)
	await until(func(): return guest.roster.skill == 0)
	check_eq([names_at(host), guest.roster.removable_peers()], [["Host", "Guest", "", ""], []])


func test_a_player_who_is_removed_in_play_leaves_a_bot_and_has_no_seat_to_take_back():
	var host = open_host()
	var guest = await seated_guest("Guest")
	var id = host.link.guest_id(guest.link.own_peer())
	host.director.begin()
	await until(func(): return is_playing(host))
	host.roster.remove(guest.link.own_peer())
	check(host.showdown.screen.runners[0].input is RunnerBot)
	check(not host.link.has_reserved_seats.call(id))
	await check_disconnected(guest, REMOVED)


func test_an_idle_machine_with_every_seat_does_not_hold_a_server():
	rules.idle_lobby = 0.5
	var server = open_host(true)
	var idler = await seated_guest("Idler")
	await ticks(90)
	check_eq(server.roster.player_count(), 1, "with a free seat he keeps nobody out")
	for slot in range(1, Seat.COUNT):
		idler.roster.take_seat(slot, null, "")
	await check_disconnected(idler, DisconnectReason.message_for(DisconnectReason.Code.IDLE))
	check((await seated_guest("Next")).roster.is_leader())


class StoppedLimit:
	extends WrongCodeLimiter

	func pass_time(_seconds):
		pass


func _silent_caller():
	var caller = ENetMultiplayerPeer.new()
	caller.create_client("127.0.0.1", port)
	return caller


func _is_connected(caller):
	if caller.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED:
		caller.poll()
	return caller.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED
