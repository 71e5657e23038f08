extends TestCase
## Tests join codes, the limit on wrong codes and the handshake, with no sockets and no real time.

const CODE = "K0M1QX"
const HOME = "192.0.2.7"
const ELSEWHERE = "192.0.2.8"

var stamp = "twelve bytes".to_ascii_buffer()
var host = HostHandshake.new(stamp, CODE)
var refusal = DisconnectReason.Code.NONE
var reserved_guests = []
var from_host = record(host.packet_ready)

var _peer = 1


func before_each():
	host.newcomer_refusal = func(): return refusal
	host.has_reserved_seats = func(guest): return guest in reserved_guests


func test_random_codes_use_the_whole_alphabet_and_ignore_the_engines_seed():
	var codes = {}
	for _code in 300:
		seed(1)
		codes[JoinCode.random()] = true
	randomize()
	check(codes.size() >= 299)
	check(codes.keys().all(func(code): return code.length() == 6 and JoinCode.is_valid(code)))
	var letters = "".join(codes.keys())
	var keys = {}
	for letter in JoinCode.ALPHABET:
		check(letter in letters, letter)
		keys[JoinCode.key(letter)] = true
	check_eq(keys.size(), JoinCode.ALPHABET.length(), "no two count as the same")


func test_a_code_works_as_people_type_it():
	for typed in ["k0m1qx", " K0M 1QX\t", "k0m-1qx", "KOMIQX", "komlqx", "K0M\u00a0\u2013 1QX"]:
		check_eq(_call(typed).reason, DisconnectReason.Code.NONE, typed)
	check_eq(JoinCode.key("buzz sg"), JoinCode.key("8V2256"))
	check_eq(_call("K0M1QY").reason, DisconnectReason.Code.WRONG_CODE)


func test_what_is_no_code():
	for typed in ["", "a-b-c", "añil", "code!", "x".repeat(17)]:
		check(not JoinCode.is_valid(typed), typed)


func test_a_recorded_answer_is_of_no_use_again():
	var first = _call(CODE)
	var second = _call(CODE)
	check(first.answer != second.answer and first.ticket != second.ticket)
	host.forget(first.peer)
	host.begin(first.peer, HOME)
	host.receive(first.peer, stamp)
	host.receive(first.peer, first.answer)
	check_eq(
		[from_host[-1][1], host.guest_at(first.peer)], [[DisconnectReason.Code.WRONG_CODE], null]
	)


func test_a_connection_has_one_try():
	var guest = GuestHandshake.new(stamp, CODE)
	var answers = record(guest.packet_ready)
	host.begin(2, HOME)
	host.receive(2, stamp)
	guest.receive(Seat.HOST, from_host[-1][1])
	var wrong = answers[-1][1].duplicate()
	wrong[0] ^= 1
	for answer in [wrong, answers[-1][1]]:
		host.receive(2, answer)
	check_eq([from_host.size(), host.guest_at(2)], [2, null])


func test_packets_of_the_wrong_size_are_refused_at_both_ends():
	host.begin(2, HOME)
	host.receive(2, stamp)
	host.receive(2, [1, 2, 3])
	check_eq(from_host[-1][1], [DisconnectReason.Code.OTHER_VERSION])
	var guest = GuestHandshake.new(stamp, CODE)
	var refusals = record(guest.refused)
	guest.receive(Seat.HOST, [DisconnectReason.Code.NONE])
	check_eq(DisconnectReason.message_for(refusals[0][0]), "The host cannot take you in now.")


func test_the_state_of_the_session_is_told_only_to_those_with_its_code():
	for state in [DisconnectReason.Code.FULL, DisconnectReason.Code.UNDER_WAY]:
		refusal = state
		var told = ["", "WRONG", CODE].map(func(code): return _call(code).reason)
		check_eq(told, [DisconnectReason.Code.CODE_NEEDED, DisconnectReason.Code.WRONG_CODE, state])


func test_five_wrong_codes_are_followed_by_one_every_30_seconds():
	for _try in 20:
		check_eq(_call("").reason, DisconnectReason.Code.CODE_NEEDED, "having no code is no guess")
	_guess(5)
	check_eq(
		["WRONG", CODE].map(func(it): return _call(it).reason),
		[DisconnectReason.Code.TOO_MANY_TRIES, DisconnectReason.Code.TOO_MANY_TRIES]
	)
	host.pass_time(29.0)
	check_eq(_call(CODE).reason, DisconnectReason.Code.TOO_MANY_TRIES)
	host.pass_time(1.0)
	check_eq(_call(CODE).reason, DisconnectReason.Code.NONE)
	_guess(1)
	check_eq(
		_call(CODE).reason,
		DisconnectReason.Code.TOO_MANY_TRIES,
		"the right code gave no tries back"
	)
	host.pass_time(86_400.0)
	_guess(5)
	check_eq(_call(CODE).reason, DisconnectReason.Code.TOO_MANY_TRIES, "tries are not saved up")


func test_guessers_keep_out_neither_other_networks_nor_a_known_guest_on_their_own():
	var known = _call(CODE)
	host.forget(known.peer)
	_guess(5)
	for index in 100:
		_guess(5, "198.51.100.%d" % index)
	check_eq(_call(CODE, ELSEWHERE).reason, DisconnectReason.Code.NONE)
	check_eq(_call(CODE, HOME, known.ticket).reason, DisconnectReason.Code.NONE)


func test_the_addresses_of_one_ipv6_network_share_their_tries():
	for index in 5:
		_guess(1, "2001:db8:1:%d:0:0:0:%d" % [index, index])
	check_eq(_call(CODE, "2001:db8:1:ffff:0:0:0:9").reason, DisconnectReason.Code.TOO_MANY_TRIES)
	check_eq(_call(CODE, "2001:db8:2:0:0:0:0:1").reason, DisconnectReason.Code.NONE)


func test_only_a_ticket_with_seats_stands_in_for_the_code():
	var known = _call(CODE)
	var id = host.guest_at(known.peer).id
	host.forget(known.peer)
	check_eq(_call("", HOME, known.ticket).reason, DisconnectReason.Code.CODE_NEEDED)
	refusal = DisconnectReason.Code.UNDER_WAY
	reserved_guests.append(id)
	check_eq(
		_call(CODE, HOME, known.ticket.duplicate().slice(1)).reason, DisconnectReason.Code.UNDER_WAY
	)
	check_eq(_call("WRONG", HOME, known.ticket).reason, DisconnectReason.Code.WRONG_CODE)
	var back = _call("", ELSEWHERE, known.ticket)
	check_eq([host.guest_at(back.peer).id, back.ticket], [id, known.ticket])


func test_a_ticket_that_is_in_use_makes_a_newcomer():
	var first = _call(CODE)
	var copy = _call(CODE, HOME, first.ticket)
	check(host.guest_at(copy.peer) != host.guest_at(first.peer) and copy.ticket != first.ticket)


func test_a_ban_holds_for_an_hour_against_the_ticket_and_the_network():
	var older = _call(CODE)
	host.forget(older.peer)
	var housemate = _call(CODE)
	var removed = _call(CODE)
	host.registry.ban(host.guest_at(removed.peer))
	host.forget(removed.peer)
	host.forget(housemate.peer)
	host.pass_time(3599.0)
	check_eq(_call(CODE, ELSEWHERE, removed.ticket).reason, DisconnectReason.Code.REMOVED)
	check_eq(_call(CODE).reason, DisconnectReason.Code.NETWORK_BANNED)
	check_eq(_call(CODE, HOME, older.ticket).reason, DisconnectReason.Code.NETWORK_BANNED)
	check_eq(_call(CODE, HOME, housemate.ticket).reason, DisconnectReason.Code.NONE)
	check_eq(_call(CODE, ELSEWHERE).reason, DisconnectReason.Code.NONE)
	host.pass_time(1.0)
	check_eq(_call(CODE, HOME, removed.ticket).reason, DisconnectReason.Code.NONE)


func test_a_stream_of_guests_does_not_push_out_one_who_has_seats():
	var known = _call(CODE)
	reserved_guests.append(host.guest_at(known.peer).id)
	host.forget(known.peer)
	for _guest in GuestRegistry.MAX_GUESTS + 5:
		host.registry.add(stamp)
	check_eq(host.registry.guests.size(), GuestRegistry.MAX_GUESTS)
	check_eq(_call("", HOME, known.ticket).reason, DisconnectReason.Code.NONE)


func test_too_many_pending_peers_from_one_network_push_out_only_their_own():
	host.begin(2, ELSEWHERE)
	for peer in range(3, 2 + HostHandshake.MAX_PENDING):
		host.begin(peer, HOME)
	check_eq(host.peer_to_disconnect(), HostHandshake.NO_PEER)
	host.begin(100, HOME)
	check_eq(host.peer_to_disconnect(), 3)


func test_a_peer_has_five_seconds_to_be_accepted():
	_call(CODE)
	var refused = _call("WRONG")
	host.pass_time(5.0)
	check_eq(host.peer_to_disconnect(), HostHandshake.NO_PEER)
	host.pass_time(0.1)
	check_eq(host.peer_to_disconnect(), refused.peer)
	host.forget(refused.peer)
	check_eq(host.peer_to_disconnect(), HostHandshake.NO_PEER, "the accepted peer stays")


func _guess(times, address = HOME):
	for _try in times:
		check_eq(_call("WRONG", address).reason, DisconnectReason.Code.WRONG_CODE)


# A whole handshake on a new connection.
func _call(code, address = HOME, ticket = PackedByteArray()):
	_peer += 1
	var guest = GuestHandshake.new(stamp, code)
	guest.ticket = ticket
	var sent = record(guest.packet_ready)
	host.begin(_peer, address)
	guest.begin(Seat.HOST, "")
	for step in 2:
		host.receive(_peer, sent[step][1])
		guest.receive(Seat.HOST, from_host[-1][1])
	return {peer = _peer, reason = from_host[-1][1][0], answer = sent[1][1], ticket = guest.ticket}
