class_name NetSocket
extends RefCounted
## One end of a table's connections, with a `SceneMultiplayer` of its own. Nobody is admitted before
## the `Handshake` has accepted him.

## These come from within `poll`.
signal admitted(peer: int)
signal received(peer: int, packet: PackedByteArray)
signal disconnected(peer: int)
## For a guest who was never admitted.
signal refused(reason: int)
## The host's socket has failed and is opened again, so every guest is gone.
signal failed

## Room for the players, for those who wait or are told to go, and for callers at the door.
const MAX_CONNECTIONS := 64
const HANDSHAKE_SECONDS := 5.0

var gate := PacketGate.new()

var _api := SceneMultiplayer.new()
var _handshake: Handshake
## What opened the host's socket.
var _listen: Callable


func _init(handshake: Handshake) -> void:
	_handshake = handshake
	handshake.packet_ready.connect(_api.send_auth)
	handshake.accepted.connect(_on_accepted)
	handshake.refused.connect(_on_refused)
	# It refuses to work without one, though no node is ever looked for.
	_api.root_path = ^"/root"
	_api.server_relay = false
	_api.allow_object_decoding = false
	_api.auth_timeout = HANDSHAKE_SECONDS
	_api.auth_callback = handshake.hear
	_api.peer_authenticating.connect(_on_peer_authenticating)
	_api.peer_authentication_failed.connect(_on_peer_gone)
	_api.peer_connected.connect(_on_peer_connected)
	_api.peer_disconnected.connect(_on_peer_gone)
	_api.peer_packet.connect(received.emit)


func listen(port: int, bind_address: String) -> Error:
	gate.enet.set_bind_ip(bind_address)
	_listen = gate.enet.create_server.bind(port, MAX_CONNECTIONS)
	return _open(_listen)


func dial(ip: String, port: int) -> Error:
	return _open(gate.enet.create_client.bind(ip, port))


func is_open() -> bool:
	return gate.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED


func poll() -> void:
	_api.poll()
	# The engine closes a socket that fails, as when the network goes down for a moment.
	if _listen.is_valid() and not is_open():
		for peer: int in gate.admitted + Array(_api.get_authenticating_peers()):
			_handshake.forget(peer)
		gate.close()
		failed.emit()
		_open(_listen)
	elif _handshake is HostHandshake:
		_shed_a_crowd()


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
	_handshake.forget(peer)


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


# Or callers who never answer could take every connection.
func _shed_a_crowd() -> void:
	while true:
		var peer := (_handshake as HostHandshake).peer_to_shed(_api.get_authenticating_peers())
		if peer == 0:
			return
		hang_up(peer)


func _on_peer_authenticating(peer: int) -> void:
	_handshake.begin(peer, gate.enet.get_peer(peer).get_remote_address())


func _on_accepted(peer: int) -> void:
	gate.accepted.append(peer)
	_api.complete_auth(peer)


func _on_refused(_peer: int, reason: int) -> void:
	refused.emit(reason)


func _on_peer_connected(peer: int) -> void:
	gate.admitted.append(peer)
	admitted.emit(peer)


func _on_peer_gone(peer: int) -> void:
	_handshake.forget(peer)
	disconnected.emit(peer)
