extends "net_case.gd"
## Tests that packets which the game would never send are dropped, in a session that the test hosts.

const Samples = preload("samples.gd")

var codec = MessageCodec.new(rules)
var host
var guest


func before_each():
	host = open_host()
	host.roster.take_seat(0, null, "Host")
	guest = await seated_guest("Guest")


func test_malformed_messages_are_counted_and_never_heard():
	var take_seat = codec.encode(Samples.of_kind(Message.Kind.TAKE_SEAT))
	var long = PackedByteArray()
	long.resize(5000)
	var packets = [
		take_seat.slice(0, -1), take_seat + take_seat, [200], [Message.Kind.LEAVE_SEAT, 255], long
	]
	await _expect_drops(guest, host, packets, MessageGuard.Cause.MALFORMED)
	var result = codec.encode(Samples.of_kind(Message.Kind.RESULT, {"finish": [0, 0, 0, 0]}))
	await _expect_drops(
		host, guest, [result, [Message.Kind.SCREEN, 9, 0, 0]], MessageGuard.Cause.MALFORMED
	)


func test_stray_bytes_and_a_second_handshake_are_dropped_without_a_word_in_the_log():
	var packets = [0, 1, 2, 4, 5, 6, 7, 255].map(func(first): return [first, 1, 2, 3, 4, 5, 6, 7])
	packets += [[3], NetSocket.HANDSHAKE_PREFIX + NetVersion.stamp(rules)]
	await _expect_drops(guest, host, packets, MessageGuard.Cause.MALFORMED)


func test_an_empty_packet_is_dropped():
	# `put_packet` sends nothing for an empty packet, so this goes through the connection itself.
	guest.link._socket._enet.get_peer(Seat.HOST).send(0, [], ENetPacketPeer.FLAG_RELIABLE)
	await until(func(): return host.link.guard.drops[MessageGuard.Cause.MALFORMED] == 1)


func test_datagrams_that_are_not_enets_change_nothing():
	var stranger = PacketPeerUDP.new()
	stranger.bind(0, "127.0.0.1")
	stranger.set_dest_address("127.0.0.1", port)
	for size in [1, 2, 7, 60, 1400, 9000]:
		stranger.put_packet("x".repeat(size).to_ascii_buffer())
	guest.roster.take_seat(0, null, "Still here")
	await until(func(): return names_at(guest) == ["Host", "Still here", "", ""])


func test_a_crowd_with_no_seats_makes_room_for_a_player():
	var crowd = range(HostLink.MAX_UNSEATED + 2).map(func(_index): return open_guest())
	await until(func(): return crowd.filter(func(it): return it.losses).size() == 2)
	await seated_guest("Player")


func test_each_side_may_send_only_its_own_kinds():
	var from_guests = MessageGuard.FROM_GUESTS
	var from_the_host = Message.Kind.values().filter(func(kind): return kind not in from_guests)
	await _expect_drops(guest, host, from_the_host.map(_sample), MessageGuard.Cause.FORBIDDEN)
	await _expect_drops(host, guest, from_guests.map(_sample), MessageGuard.Cause.FORBIDDEN)


func test_only_the_leader_chooses():
	await _expect_drops(
		guest,
		host,
		[Message.Kind.SET_SKILL, Message.Kind.REQUEST_SCREEN, Message.Kind.REMOVE_PEER].map(
			_sample
		),
		MessageGuard.Cause.FORBIDDEN
	)
	check_eq([host.director.current_screen, host.roster.skill], [0, Roster.DEFAULT_SKILL])


func test_nobody_reports_on_anothers_runner():
	var packets = []
	for seat in [0, 2]:
		packets.append(_sample(Message.Kind.BODY, {"body": Samples.body(seat)}))
		for kind in [Message.Kind.HIT, Message.Kind.PENALTY, Message.Kind.EXIT]:
			packets.append(_sample(kind, {"seat": seat}))
	await _expect_drops(guest, host, packets, MessageGuard.Cause.NOT_OWNER)


func test_a_flood_is_cut_down_to_the_rate_limit():
	host.heard.clear()
	for _index in 2 * RemotePeer.EVENTS_BURST:
		guest.link.send_to_host({"kind": Message.Kind.LEAVE_SEAT, "slot": 9})
	var drops = host.link.guard.drops
	await until(func(): return host.heard.size() + drops[MessageGuard.Cause.TOO_FREQUENT] == 240)
	check(
		(
			drops[MessageGuard.Cause.TOO_FREQUENT] > 0
			and host.heard.size() >= RemotePeer.EVENTS_BURST - 1
		)
	)


func test_four_players_whose_clock_catches_up_for_20_seconds_stay_within_the_rate_limit():
	var guard = MessageGuard.new(codec)
	guard.update_seats(Samples.of_kind(Message.Kind.ROSTER))
	var sender = RemotePeer.new(false)
	var packets = Message.Kind.values().map(_sample)
	for tick in 20 * RoundClock.TICKS_PER_SECOND * RoundClock.MAX_STEPS_PER_FRAME:
		if tick % RoundClock.MAX_STEPS_PER_FRAME == 0:
			sender.pass_time(RoundClock.TICK, RoundClock.TICK)
		for kind in [Message.Kind.BODY, Message.Kind.HIT, Message.Kind.PING]:
			if tick % (Replicator.TICKS_BETWEEN_UPDATES if kind == Message.Kind.BODY else 60) == 0:
				for _seat in Seat.COUNT:
					guard.check(packets[kind], Samples.SEAT_ENTRY["peer"], sender)
	check_eq(guard.drops, [0, 0, 0, 0])


func test_any_well_formed_report_leaves_a_round_standing():
	host.director.begin()
	await until(func(): return is_playing(host) and is_playing(guest))
	var stage = host.showdown.screen
	var far = Vector2.ONE * MessageCodec.MAX_COORDINATE
	var before = host.heard.size()
	for tick in [MessageCodec.EARLIEST_TICK, -1, 0, MessageCodec.LATEST_TICK]:
		var about = {"round": stage.manager.round_id, "seat": 1, "tick": tick, "at": far}
		var body = Samples.body(1).merged(about, true)
		_send(guest, host, _sample(Message.Kind.BODY, about.merged({"body": body})))
		_send(guest, host, _sample(Message.Kind.HIT, about))
	var is_mine = func(message): return message.get("at") == far
	await until(func(): return host.heard.slice(before).filter(is_mine).size() == 4)
	check_eq(stage.runners[1].health, rules.max_health)


func _sample(kind, changes = {}):
	return codec.encode(Samples.of_kind(kind, changes))


# As bytes, since a link would not send them.
func _send(from, to, packet):
	from.link._socket.send(to.link.own_peer(), packet, true)


func _expect_drops(from, to, packets, cause):
	var expected = to.link.guard.drops.duplicate()
	expected[cause] += packets.size()
	to.heard.clear()
	for packet in packets:
		_send(from, to, packet)
	await until(func(): return to.link.guard.drops == expected)
	check_eq([to.heard, to.losses, names_at(to)], [[], [], ["Host", "Guest", "", ""]])
