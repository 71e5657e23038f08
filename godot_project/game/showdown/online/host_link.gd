class_name HostLink
extends NetLink
## The host's end of an online session. It listens for guests, and disconnects those who are
## silent, have no seat or are banned.

signal wrong_code_tried(address: String)

## At most this many guests may wait without a seat. The same limit applies to guests who have been
## told to leave and are still connected.
const MAX_UNSEATED := 8
## If a guest joins again while the old connection has been silent for this long, the new connection
## replaces the old one.
const STALE_SECONDS := 1.0

## The real seconds within which a guest must take a seat.
var seat_timeout := 30.0

var _handshake: HostHandshake
## Guests who have been told to leave. They stay connected, so that the reason can reach them.
var _dismissed: Array[int] = []


## Starts to listen. With `JoinCode.NONE`, anyone can join. Returns an error message for the player,
## or an empty string.
func host(port: int, bind_address := "*", code := JoinCode.random()) -> String:
	if port < 1 or port > NetAddress.MAX_PORT:
		return NetAddress.BAD_PORT
	if bind_address != "*" and not NetAddress.is_ip(bind_address):
		return "That is not an address."
	if code != JoinCode.NONE and not JoinCode.is_valid(code):
		return JoinCode.BAD_CODE
	_handshake = HostHandshake.new(NetVersion.stamp(rules), code)
	_handshake.newcomer_refusal = _newcomer_refusal
	_handshake.has_reserved_seats = _has_reserved_seats
	_handshake.ticket_claimed.connect(_on_ticket_claimed)
	_handshake.wrong_code_tried.connect(wrong_code_tried.emit)
	_create_socket(_handshake)
	_socket.admitted.connect(_on_admitted)
	_socket.disconnected.connect(_on_disconnected)
	_socket.failed.connect(_on_socket_failed)
	if _socket.listen(port, bind_address) == OK:
		return ""
	_close()
	return "That port cannot be opened. Another program may be using it."


func join_code() -> String:
	return _handshake.code


func guest_id(peer: int) -> int:
	return _remotes[peer].guest.id


func send_to_guests(message: Dictionary) -> void:
	if _socket == null:
		return
	if message["kind"] == Message.Kind.ROSTER:
		guard.update_seats(message)
	_update_is_play(message)
	_send(message, _remotes.keys())


func send_to_guest(peer: int, message: Dictionary) -> void:
	_send(message, [peer])


func ban(peer: int) -> void:
	_handshake.registry.ban(_remotes[peer].guest)
	_dismiss(peer, DisconnectReason.Code.REMOVED)


func dismiss_as_idle(peer: int) -> void:
	_dismiss(peer, DisconnectReason.Code.IDLE)


func _step(seconds: float) -> void:
	_handshake.pass_time(seconds)
	_socket.poll()
	while _socket != null and _handshake.peer_to_disconnect() != HostHandshake.NO_PEER:
		_socket.disconnect_peer(_handshake.peer_to_disconnect())
	_check_guests()


func _on_message(message: Dictionary, peer: int) -> void:
	if message["kind"] == Message.Kind.PING:
		_send({"kind": Message.Kind.PONG, "stamp": message["stamp"]}, [peer])
	else:
		message_received.emit(message, peer)


func _close() -> void:
	super()
	_dismissed.clear()


func _check_guests() -> void:
	var unseated := _remotes.keys().filter(_is_unseated)
	var oldest_unseated := unseated.slice(0, maxi(unseated.size() - MAX_UNSEATED, 0))
	for peer: int in _remotes.keys():
		# A handler of `peer_left` may have removed it during this loop.
		if peer not in _remotes:
			continue
		if _has_timed_out(peer):
			_drop(peer)
		elif peer not in unseated:
			_remotes[peer].unseated_seconds = 0.0
		elif _newcomer_refusal() != DisconnectReason.Code.NONE:
			_dismiss(peer, _newcomer_refusal())
		elif _remotes[peer].unseated_seconds > seat_timeout or peer in oldest_unseated:
			_dismiss(peer, DisconnectReason.Code.NO_SEAT)


func _is_unseated(peer: int) -> bool:
	return not guard.is_seated(peer) and not _has_reserved_seats(guest_id(peer))


func _on_admitted(peer: int) -> void:
	_remotes[peer] = RemotePeer.new(false)
	_remotes[peer].guest = _handshake.guest_at(peer)
	peer_joined.emit(peer)


func _on_ticket_claimed(peer: int) -> void:
	if peer in _remotes and _remotes[peer].silent_seconds > STALE_SECONDS:
		_drop(peer)


func _on_disconnected(peer: int) -> void:
	_dismissed.erase(peer)
	if _remotes.erase(peer):
		peer_left.emit(peer)


func _on_socket_failed() -> void:
	for peer: int in _remotes.keys():
		_drop(peer)
	_dismissed.clear()


# Removes a guest whose connection has failed. A server waits for such a guest to come back.
func _drop(peer: int) -> void:
	var guest := guest_id(peer)
	_dismiss(peer, DisconnectReason.Code.DROPPED)
	guest_dropped.emit(guest)


# Tells a guest to leave, and ignores its messages from now on.
func _dismiss(peer: int, reason: DisconnectReason.Code) -> void:
	_send({"kind": Message.Kind.DISCONNECT, "reason": reason}, [peer])
	_handshake.forget(peer)
	_dismissed.append(peer)
	if _dismissed.size() > MAX_UNSEATED:
		_socket.disconnect_peer(_dismissed.pop_front())
	if _remotes.erase(peer):
		peer_left.emit(peer)


func _newcomer_refusal() -> DisconnectReason.Code:
	return DisconnectReason.from_message(join_refusal.call())


func _has_reserved_seats(guest: int) -> bool:
	return has_reserved_seats.call(guest)
