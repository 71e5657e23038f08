class_name NetSocket
extends RefCounted
## One machine's UDP socket, with its ENet connections to the other machines.
##
## Packets from a new connection go to the `Handshake`. Only after the handshake has accepted the
## peer are its packets passed on, through `received`. Every signal is emitted during `poll`, and a
## handler may close the socket.

## The handshake with `peer` has succeeded.
signal admitted(peer: int)
signal received(peer: int, packet: PackedByteArray)
## The other machine has ended the connection.
signal disconnected(peer: int)
## A packet was dropped because it was too long, or came before the handshake had succeeded.
signal packet_dropped
## The host's socket has failed, so every guest is gone. The socket then opens itself again.
signal failed

## Enough for the players, for peers that are still in the handshake, and for those told to leave.
const MAX_CONNECTIONS := 64
## Every message is shorter than this, so it fits in one datagram.
const MAX_PACKET_BYTES := 1024
## Every handshake packet starts with these bytes. Never change them: they let two different
## versions of the game get far enough to tell the player that the versions differ.
const HANDSHAKE_PREFIX: PackedByteArray = [7, 0]
## Longer than any timeout of `NetLink`, so that `NetLink` decides when a silent machine is lost.
const ENET_TIMEOUT_MSEC := 30_000

var _enet := ENetMultiplayerPeer.new()
var _handshake: Handshake
## For each connected peer, whether its handshake has succeeded.
var _is_admitted: Dictionary[int, bool] = {}
## The peers that disconnected during ENet's poll, which `poll` has not reported yet.
var _just_disconnected: Array[int] = []
## On the host, the call that opens the socket. It is kept in order to open it again.
var _listen: Callable


func _init(handshake: Handshake) -> void:
	_handshake = handshake
	handshake.packet_ready.connect(_send_handshake)
	handshake.accepted.connect(_on_accepted)
	_enet.peer_connected.connect(_on_peer_connected)
	_enet.peer_disconnected.connect(_on_peer_disconnected)


func listen(port: int, bind_address: String) -> Error:
	_enet.set_bind_ip(bind_address)
	_listen = _enet.create_server.bind(port, MAX_CONNECTIONS)
	return _open(_listen)


func connect_to(ip: String, port: int) -> Error:
	return _open(_enet.create_client.bind(ip, port))


## This machine's peer number. Call it only while the socket is open.
func own_peer() -> int:
	return _enet.get_unique_id()


## Handles everything that has arrived since the last call.
func poll() -> void:
	if _is_open():
		_enet.poll()
	while not _just_disconnected.is_empty():
		disconnected.emit(_just_disconnected.pop_front())
	while _enet.get_available_packet_count() > 0:
		# The sender must be read first, because `get_packet` removes the packet from the queue.
		var peer := _enet.get_packet_peer()
		_receive(peer, _enet.get_packet())
	# The engine closes a socket that fails, for example when the network is down for a moment.
	if _listen.is_valid() and not _is_open():
		_forget_all()
		_open(_listen)
		failed.emit()


## Does nothing unless `peer` is admitted and still connected.
func send(peer: int, packet: PackedByteArray, is_reliable: bool) -> void:
	if _is_admitted.get(peer, false):
		_put(peer, packet, is_reliable)


## Ends a connection and tells the other machine. It does not emit `disconnected`.
func disconnect_peer(peer: int) -> void:
	if _is_connected(peer):
		_enet.get_peer(peer).peer_disconnect_now()
	_forget(peer)


## Ends a connection without telling the other machine, which will think that it has failed.
func abandon(peer: int) -> void:
	if _is_connected(peer):
		_enet.get_peer(peer).reset()
	_forget(peer)


## Ends every connection, and tells the other machines at once.
func close() -> void:
	_listen = Callable()
	_just_disconnected.clear()
	_forget_all()
	_enet.close()


func _open(create: Callable) -> Error:
	# The caller explains a failure to the player, so the engine must not log it as an error too.
	var was_printing := Engine.print_error_messages
	Engine.print_error_messages = false
	var error: Error = create.call()
	Engine.print_error_messages = was_printing
	return error


func _is_open() -> bool:
	return _enet.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED


# The engine logs an error if a connection is used after it has begun to close.
func _is_connected(peer: int) -> bool:
	if peer not in _is_admitted or not _is_open():
		return false
	return _enet.get_peer(peer).get_state() == ENetPacketPeer.STATE_CONNECTED


func _receive(peer: int, packet: PackedByteArray) -> void:
	if peer not in _is_admitted:
		return
	var prefix_size := HANDSHAKE_PREFIX.size()
	if packet.size() > MAX_PACKET_BYTES:
		packet_dropped.emit()
	elif _is_admitted[peer]:
		received.emit(peer, packet)
	elif packet.size() > prefix_size and packet.slice(0, prefix_size) == HANDSHAKE_PREFIX:
		_handshake.receive(peer, packet.slice(prefix_size))
	else:
		packet_dropped.emit()


func _send_handshake(peer: int, packet: PackedByteArray) -> void:
	_put(peer, HANDSHAKE_PREFIX + packet, true)


func _put(peer: int, packet: PackedByteArray, is_reliable: bool) -> void:
	if not _is_connected(peer):
		return
	if is_reliable:
		_enet.transfer_mode = MultiplayerPeer.TRANSFER_MODE_RELIABLE
	else:
		_enet.transfer_mode = MultiplayerPeer.TRANSFER_MODE_UNRELIABLE
	_enet.set_target_peer(peer)
	_enet.put_packet(packet)


func _on_peer_connected(peer: int) -> void:
	var connection := _enet.get_peer(peer)
	# By default, ENet throws unreliable packets away whenever the round trip gets longer.
	connection.throttle_configure(ENET_TIMEOUT_MSEC, ENetPacketPeer.PACKET_THROTTLE_SCALE, 0)
	connection.set_timeout(0, ENET_TIMEOUT_MSEC, ENET_TIMEOUT_MSEC)
	_is_admitted[peer] = false
	_handshake.begin(peer, connection.get_remote_address())


func _on_accepted(peer: int) -> void:
	_is_admitted[peer] = true
	admitted.emit(peer)


# This runs inside ENet's poll, where a handler must not close the socket, so the signal waits.
func _on_peer_disconnected(peer: int) -> void:
	if peer in _is_admitted:
		_forget(peer)
		_just_disconnected.append(peer)


func _forget(peer: int) -> void:
	_is_admitted.erase(peer)
	_handshake.forget(peer)


func _forget_all() -> void:
	for peer: int in _is_admitted.keys():
		_forget(peer)
