class_name NetSocket
extends RefCounted
## One end of a table's connections, with a `SceneMultiplayer` of its own. A guest opens with his
## `NetVersion.stamp`, and the host answers with one byte, a `Parting.Reason`.

## These come from within `poll`.
signal admitted(peer: int)
signal received(peer: int, packet: PackedByteArray)
signal disconnected(peer: int)
## For a guest who was never admitted.
signal refused(reason: int)

## Room to tell latecomers why they cannot join.
const MOST_CONNECTIONS := 32
const HANDSHAKE_SECONDS := 8.0

var gate := PacketGate.new()
## On the host. Gives the `Parting.Reason` why nobody can join now.
var objection: Callable

var _api := SceneMultiplayer.new()
var _stamp: PackedByteArray
## The peers whose part of the handshake has been read.
var _answered: Array[int] = []
## What opened the host's socket.
var _listen: Callable


func _init(stamp: PackedByteArray) -> void:
	_stamp = stamp
	# It refuses to work without one, though no node is ever looked for.
	_api.root_path = ^"/root"
	_api.server_relay = false
	_api.allow_object_decoding = false
	_api.auth_timeout = HANDSHAKE_SECONDS
	_api.auth_callback = _on_handshake
	_api.peer_authenticating.connect(_on_peer_authenticating)
	_api.peer_authentication_failed.connect(_on_peer_gone)
	_api.peer_connected.connect(_on_peer_connected)
	_api.peer_disconnected.connect(_on_peer_gone)
	_api.peer_packet.connect(received.emit)


func listen(port: int, bind_address: String) -> Error:
	gate.enet.set_bind_ip(bind_address)
	_listen = gate.enet.create_server.bind(port, MOST_CONNECTIONS)
	return _open(_listen)


func dial(ip: String, port: int) -> Error:
	return _open(gate.enet.create_client.bind(ip, port))


func is_open() -> bool:
	return gate.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED


func poll() -> void:
	_api.poll()
	# The engine closes a socket that fails, as when the network goes down for a moment.
	if _listen.is_valid() and not is_open():
		for peer: int in gate.admitted:
			disconnected.emit(peer)
		gate.close()
		_answered.clear()
		_open(_listen)


func send(peer: int, packet: PackedByteArray, is_reliable: bool) -> void:
	if peer in gate.admitted and is_open():
		var mode := MultiplayerPeer.TRANSFER_MODE_UNRELIABLE
		_api.send_bytes(
			packet, peer, MultiplayerPeer.TRANSFER_MODE_RELIABLE if is_reliable else mode
		)


## For the host.
func hang_up(peer: int) -> void:
	if is_open():
		_api.disconnect_peer(peer)
	_answered.erase(peer)


## The others are told at once.
func close() -> void:
	_listen = Callable()
	gate.close()


func _open(create: Callable) -> Error:
	# The caller explains a failure, so the engine need not log it as its own.
	var was_printing := Engine.print_error_messages
	Engine.print_error_messages = false
	var error: Error = create.call()
	Engine.print_error_messages = was_printing
	if error == OK:
		_api.multiplayer_peer = gate
	return error


func _on_peer_authenticating(peer: int) -> void:
	if peer == Seat.HOST:
		_api.send_auth(peer, _stamp)


func _on_handshake(peer: int, data: PackedByteArray) -> void:
	if peer in _answered:
		return
	_answered.append(peer)
	var reason := data[0]
	if peer != Seat.HOST:
		reason = objection.call() if data == _stamp else Parting.Reason.OTHER_VERSION
		_api.send_auth(peer, [reason])
	if reason == Parting.Reason.NONE:
		_api.complete_auth(peer)
	elif peer == Seat.HOST:
		refused.emit(reason)


func _on_peer_connected(peer: int) -> void:
	gate.admitted.append(peer)
	admitted.emit(peer)


func _on_peer_gone(peer: int) -> void:
	_answered.erase(peer)
	disconnected.emit(peer)
