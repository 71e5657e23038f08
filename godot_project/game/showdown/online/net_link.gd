class_name NetLink
extends Link
## Carries messages between machines, over ENet. Call `host` or `join` before it enters the tree;
## it has no socket until then, and none once it has left.

## The host has admitted this guest. Nothing is heard before.
signal joined
## On the host.
signal wrong_code_tried(address: String)

const DEFAULT_PORT := 27460
## The most guests who wait without a seat, and the most who have been told to go and have not.
const MAX_UNSEATED := 8
## The most that one frame adds to anyone's silence: a stall here is not their fault.
const LONGEST_FRAME := 0.25
## A connection that has missed this many seconds of pings gives way if its guest calls again.
const STALE_SECONDS := 1.0

## Set it before `host` or `join`. The other machines must have the same.
var rules: ShowdownRules = load(ShowdownRules.PATH)
## Real seconds to wait: for an answer to `join`; for a word in play; for one at other times, when
## a machine may be building a stage; and for a guest to take a seat.
var connect_timeout := 8.0
var play_timeout := 3.0
var pause_timeout := 8.0
var seat_timeout := 30.0
## Null until `host` or `join`.
var guard: MessageGuard

var _codec: MessageCodec
var _socket: NetSocket
## A host has the first, and a guest the second.
var _host_handshake: HostHandshake
var _guest_handshake: GuestHandshake
var _own_peer := Seat.HOST
var _remotes: Dictionary[int, RemotePeer] = {}
## Their lines stay open for a while, so that they learn why they must go.
var _dismissed: Array[int] = []
## What the socket has reported, to act on once it is done, since a handler may close it.
var _news: Array[Callable] = []
var _is_play := false
var _last_usec := 0
var _round_trip := PingTimer.new()
## While a guest is looking for the host.
var _lookup: HostnameLookup
var _port := 0
var _waited := 0.0


func _init() -> void:
	is_online = true
	process_mode = Node.PROCESS_MODE_ALWAYS
	# What has arrived counts in this very tick.
	process_physics_priority = -1


func _physics_process(_delta: float) -> void:
	if _socket == null:
		return
	var seconds := 0.0 if _last_usec == 0 else (Time.get_ticks_usec() - _last_usec) / 1e6
	_last_usec = Time.get_ticks_usec()
	for remote: RemotePeer in _remotes.values():
		remote.pass_time(minf(seconds, LONGEST_FRAME), maxf(seconds * _pace(), RoundClock.TICK))
	_socket.poll()
	while not _news.is_empty():
		_news.pop_front().call()
	if _socket == null:
		return
	if is_host:
		_host_handshake.pass_time(seconds)
		_watch_the_guests()
	elif _remotes.is_empty():
		_seek_the_host(minf(seconds, LONGEST_FRAME))
	elif _is_silent(Seat.HOST):
		# If the host heard a goodbye, a server would not wait for this guest to come back.
		_socket.gate.abandon(Seat.HOST)
		_lose(DisconnectReason.Code.HOST_SILENT)
	elif _round_trip.is_due(seconds):
		send_to_host({"kind": Message.Kind.PING, "stamp": _round_trip.stamp()})


func _exit_tree() -> void:
	_close()


## Starts to listen. With `JoinCode.NONE` anyone can join. Gives a problem for the player, or an
## empty string.
func host(port: int, bind_address := "*", code := JoinCode.random()) -> String:
	if port < 1 or port > NetAddress.MAX_PORT:
		return NetAddress.BAD_PORT
	if bind_address != "*" and not NetAddress.is_ip(bind_address):
		return "That is not an address."
	if code != JoinCode.NONE and not JoinCode.is_valid(code):
		return JoinCode.BAD_CODE
	_host_handshake = HostHandshake.new(NetVersion.stamp(rules), code)
	_host_handshake.objection = _objection
	_host_handshake.has_reserved_seats = _has_reserved_seats
	_host_handshake.ticket_claimed.connect(_on_ticket_claimed)
	_host_handshake.wrong_code_tried.connect(wrong_code_tried.emit)
	_prepare(_host_handshake)
	if _socket.listen(port, bind_address) == OK:
		return ""
	_close()
	return "That port cannot be opened. Another program may be using it."


## Starts to call the host, which ends in `joined` or `lost`. `last_ticket` is what `ticket` gave at
## the last table. Gives a problem for the player, or an empty string.
func join(address: String, code := JoinCode.NONE, last_ticket := PackedByteArray()) -> String:
	var parsed := NetAddress.parse(address)
	if parsed.problem:
		return parsed.problem
	if code != JoinCode.NONE and not JoinCode.is_valid(code):
		return JoinCode.BAD_CODE
	_guest_handshake = GuestHandshake.new(NetVersion.stamp(rules), code)
	_guest_handshake.ticket = last_ticket
	_prepare(_guest_handshake)
	_lookup = HostnameLookup.new(parsed.host)
	_port = parsed.port
	return ""


## For a guest who has joined: the secret that gives him his seats back if he joins again.
func ticket() -> PackedByteArray:
	return _guest_handshake.ticket


func join_code() -> String:
	return _host_handshake.code if is_host else _guest_handshake.code


func guest_id(peer: int) -> int:
	return _remotes[peer].guest.id


## How many other machines this one is talking to.
func peer_count() -> int:
	return _remotes.size()


func own_peer() -> int:
	return _own_peer


func delay_seconds() -> float:
	return _round_trip.seconds() * _pace() / 2.0


func send_to_host(message: Dictionary) -> void:
	if is_host:
		super(message)
	else:
		_send(message, _remotes.keys())


func send_to_guests(message: Dictionary) -> void:
	if is_host and _socket != null:
		_note(message)
		_send(message, _remotes.keys())


func send_to_guest(peer: int, message: Dictionary) -> void:
	_send(message, [peer])


func ban(peer: int) -> void:
	_host_handshake.registry.ban(_remotes[peer].guest)
	_dismiss(peer, DisconnectReason.Code.REMOVED)


func dismiss_as_idle(peer: int) -> void:
	_dismiss(peer, DisconnectReason.Code.IDLE)


func _prepare(handshake: Handshake) -> void:
	_close()
	is_host = handshake is HostHandshake
	_own_peer = Seat.HOST if is_host else -1
	_waited = 0.0
	_codec = MessageCodec.new(rules)
	guard = MessageGuard.new(_codec)
	_socket = NetSocket.new(handshake)
	_socket.gate.packet_stopped.connect(guard.drop.bind(MessageGuard.Cause.MALFORMED))
	_socket.admitted.connect(_queue.bind(_on_admitted))
	_socket.disconnected.connect(_queue.bind(_on_disconnected))
	_socket.refused.connect(_queue.bind(_lose))
	_socket.failed.connect(_queue.bind(_on_socket_failed))
	_socket.received.connect(_queue.bind(_on_received))


func _queue(...arguments: Array) -> void:
	var handler: Callable = arguments.pop_back()
	_news.append(handler.bindv(arguments))


func _seek_the_host(seconds: float) -> void:
	_waited += seconds
	if _lookup != null and _lookup.is_done():
		var ip := _lookup.ip
		_lookup = null
		_waited = 0.0
		if ip.is_empty():
			_lose(DisconnectReason.Code.UNKNOWN_NAME)
		elif _socket.dial(ip, _port) != OK:
			_lose(DisconnectReason.Code.UNREACHABLE)
	elif _waited > connect_timeout:
		_lose(
			(
				DisconnectReason.Code.NO_ANSWER
				if _lookup == null
				else DisconnectReason.Code.UNKNOWN_NAME
			)
		)


func _watch_the_guests() -> void:
	var idle := _remotes.keys().filter(_lacks_a_seat)
	for peer: int in _remotes.keys():
		if peer not in _remotes:
			continue
		if _is_silent(peer):
			_drop(peer)
		elif peer not in idle:
			_remotes[peer].standing = 0.0
		elif _objection() != DisconnectReason.Code.NONE:
			_dismiss(peer, _objection())
		elif _remotes[peer].standing > seat_timeout or idle.find(peer) < idle.size() - MAX_UNSEATED:
			_dismiss(peer, DisconnectReason.Code.NO_SEAT)


func _lacks_a_seat(peer: int) -> bool:
	return not guard.is_seated(peer) and not _has_reserved_seats(guest_id(peer))


func _on_admitted(peer: int) -> void:
	if is_host:
		_welcome(peer, _host_handshake.guest_at(peer))
	elif _socket.is_open():
		_remotes[peer] = RemotePeer.new(true)
		_own_peer = _socket.gate.get_unique_id()
		joined.emit()


# The table may have changed since the handshake, and `guest` is null if he has already gone.
func _welcome(peer: int, guest: GuestRegistry.Guest) -> void:
	if guest == null:
		return
	var objection := _host_handshake.refusal_for(guest)
	if objection != DisconnectReason.Code.NONE:
		_dismiss(peer, objection)
		return
	_remotes[peer] = RemotePeer.new(false)
	_remotes[peer].guest = guest
	peer_joined.emit(peer)


func _on_ticket_claimed(peer: int) -> void:
	if peer in _remotes and _remotes[peer].silence > STALE_SECONDS:
		_drop(peer)


func _on_socket_failed() -> void:
	for peer: int in _remotes.keys():
		_drop(peer)
	_dismissed.clear()


func _on_received(peer: int, packet: PackedByteArray) -> void:
	var message := guard.screen(packet, peer, _remotes[peer]) if peer in _remotes else {}
	if message.is_empty():
		return
	_remotes[peer].silence = 0.0
	_remotes[peer].has_spoken = true
	match message["kind"]:
		Message.Kind.PING:
			_send({"kind": Message.Kind.PONG, "stamp": message["stamp"]}, [peer])
		Message.Kind.PONG:
			_round_trip.take_answer(message["stamp"])
		Message.Kind.DISCONNECT:
			_lose(message["reason"])
		_:
			_note(message)
			message_received.emit(message, peer)


func _on_disconnected(peer: int) -> void:
	_dismissed.erase(peer)
	if not is_host:
		_lose(
			(
				DisconnectReason.Code.HOST_CLOSED
				if peer in _remotes
				else DisconnectReason.Code.NO_ANSWER
			)
		)
	elif _remotes.erase(peer):
		peer_left.emit(peer)


# The host's own messages say who sits where, and whether a round is in play.
func _note(message: Dictionary) -> void:
	match message["kind"]:
		Message.Kind.ROSTER:
			guard.learn(message)
		Message.Kind.WORLD, Message.Kind.SCREEN:
			_is_play = message.get("tick", -1) >= 0


func _send(message: Dictionary, peers: Array) -> void:
	var packet := PackedByteArray() if peers.is_empty() else _codec.encode(message)
	for peer: int in peers:
		# An unreliable packet could overtake the end of the handshake, and be dropped as malformed.
		var may_stream := peer in _remotes and _remotes[peer].has_spoken
		_socket.send(peer, packet, not (may_stream and message["kind"] in MessageGuard.STREAMED))


func _drop(peer: int) -> void:
	var guest := guest_id(peer)
	_dismiss(peer, DisconnectReason.Code.DROPPED)
	guest_dropped.emit(guest)


func _dismiss(peer: int, reason: DisconnectReason.Code) -> void:
	_send({"kind": Message.Kind.DISCONNECT, "reason": reason}, [peer])
	_host_handshake.forget(peer)
	_dismissed.append(peer)
	if _dismissed.size() > MAX_UNSEATED:
		_socket.hang_up(_dismissed.pop_front())
	if _remotes.erase(peer):
		peer_left.emit(peer)


func _lose(reason: int) -> void:
	_close()
	lost.emit(DisconnectReason.message_for(reason))


func _close() -> void:
	if _socket != null:
		_socket.close()
	_socket = null
	_lookup = null
	_remotes.clear()
	_dismissed.clear()
	_news.clear()


func _objection() -> DisconnectReason.Code:
	return DisconnectReason.from_message(join_refusal.call())


func _has_reserved_seats(guest: int) -> bool:
	return has_reserved_seats.call(guest)


func _is_silent(peer: int) -> bool:
	return _remotes[peer].silence > (play_timeout if _is_play else pause_timeout)


# Seconds of the game in a real one.
func _pace() -> float:
	return Engine.physics_ticks_per_second * RoundClock.TICK
