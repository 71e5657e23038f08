class_name GuestLink
extends NetLink
## A guest's end of an online session. It finds the host, connects to it, and measures the delay.

## The host has admitted this guest. No message is received before this.
signal joined

## The real seconds to wait for the look-up of the host's name, and then for the host's answer.
var connect_timeout := 8.0

var _handshake: GuestHandshake
var _own_peer := -1
var _ping_timer := PingTimer.new()
## Null except while the host's name is being looked up.
var _lookup: HostnameLookup
var _port := 0
var _waited_seconds := 0.0


func _init() -> void:
	super()
	is_host = false


## Starts to connect, which ends with `joined` or `lost`. `last_ticket` is what `ticket` returned in
## the last session. Returns an error message for the player, or an empty string.
func join(address: String, code := JoinCode.NONE, last_ticket := PackedByteArray()) -> String:
	var parsed := NetAddress.parse(address)
	if parsed.problem:
		return parsed.problem
	if code != JoinCode.NONE and not JoinCode.is_valid(code):
		return JoinCode.BAD_CODE
	_handshake = GuestHandshake.new(NetVersion.stamp(rules), code)
	_handshake.ticket = last_ticket
	_handshake.refused.connect(_lose)
	_create_socket(_handshake)
	_socket.admitted.connect(_on_admitted)
	_socket.disconnected.connect(_on_disconnected)
	_lookup = HostnameLookup.new(parsed.host)
	_port = parsed.port
	_waited_seconds = 0.0
	return ""


## After `joined`: the secret with which this guest gets its seats back if it joins again.
func ticket() -> PackedByteArray:
	return _handshake.ticket


func join_code() -> String:
	return _handshake.code


func own_peer() -> int:
	return _own_peer


func delay_seconds() -> float:
	return _ping_timer.round_trip_seconds() * _game_speed() / 2.0


func send_to_host(message: Dictionary) -> void:
	_send(message, _remotes.keys())


func _step(seconds: float) -> void:
	_socket.poll()
	if _socket == null:
		return
	if _remotes.is_empty():
		_keep_connecting(minf(seconds, MAX_FRAME_SECONDS))
	elif _has_timed_out(Seat.HOST):
		# A normal disconnection would look like a choice to leave, and then a server would not wait
		# for this guest to come back.
		_socket.abandon(Seat.HOST)
		_lose(DisconnectReason.Code.HOST_SILENT)
	elif _ping_timer.is_due(seconds):
		send_to_host({"kind": Message.Kind.PING, "stamp": _ping_timer.stamp()})


func _on_message(message: Dictionary, peer: int) -> void:
	match message["kind"]:
		Message.Kind.PONG:
			_ping_timer.record_answer(message["stamp"])
		Message.Kind.DISCONNECT:
			_lose(message["reason"])
		_:
			_update_is_play(message)
			message_received.emit(message, peer)


func _close() -> void:
	super()
	_lookup = null


func _keep_connecting(seconds: float) -> void:
	_waited_seconds += seconds
	if _lookup != null and _lookup.is_done():
		var ip := _lookup.ip
		_lookup = null
		_waited_seconds = 0.0
		if ip.is_empty():
			_lose(DisconnectReason.Code.UNKNOWN_NAME)
		elif _socket.connect_to(ip, _port) != OK:
			_lose(DisconnectReason.Code.UNREACHABLE)
	elif _waited_seconds > connect_timeout:
		_lose(DisconnectReason.Code.UNKNOWN_NAME if _lookup else DisconnectReason.Code.NO_ANSWER)


func _on_admitted(peer: int) -> void:
	_remotes[peer] = RemotePeer.new(true)
	_own_peer = _socket.own_peer()
	joined.emit()


func _on_disconnected(peer: int) -> void:
	var had_joined := peer in _remotes
	_lose(DisconnectReason.Code.HOST_CLOSED if had_joined else DisconnectReason.Code.NO_ANSWER)


func _lose(reason: int) -> void:
	_close()
	lost.emit(DisconnectReason.message_for(reason))
