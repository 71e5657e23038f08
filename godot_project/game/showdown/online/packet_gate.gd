class_name PacketGate
extends MultiplayerPeerExtension
## Stands between ENet and a `SceneMultiplayer`, which logs an error for each packet that it does
## not expect, and would take some for calls or spawns. Only handshakes and raw bytes get through.

## A packet was no handshake and no raw bytes, or came at the wrong time.
signal packet_stopped

## How the packets of `SceneMultiplayer` begin.
const RAW := 3
const HANDSHAKE: Array[int] = [7, 0]
## Every message fits in one datagram.
const LONGEST_PACKET := 1024
## Longer than `NetLink` waits, so that it is not ENet that gives up on a machine that stalls.
const ENET_PATIENCE_MSEC := 30_000

var enet := ENetMultiplayerPeer.new()
## The peers that this end has accepted, and so may now say that the handshake is over.
var accepted: Array[int] = []
## The peers whose handshake is over.
var admitted: Array[int] = []

var _connected: Array[int] = []
var _target := 0
## The next packet to pass on, if it is not empty.
var _packet := PackedByteArray()
var _sender := 0


func _init() -> void:
	enet.peer_connected.connect(_on_peer_connected)
	enet.peer_disconnected.connect(_on_peer_disconnected)


## Ends a connection without telling the other end, which then takes it for a failed one.
func abandon(peer: int) -> void:
	if _is_open(peer):
		enet.get_peer(peer).reset()
	_forget(peer)


func _poll() -> void:
	enet.poll()


func _get_available_packet_count() -> int:
	while _packet.is_empty() and enet.get_available_packet_count() > 0:
		_sender = enet.get_packet_peer()
		var packet := enet.get_packet()
		if _sender in _connected and _may_pass(packet):
			_packet = packet
		elif _sender in _connected:
			packet_stopped.emit()
	return 0 if _packet.is_empty() else 1


func _get_packet_script() -> PackedByteArray:
	var packet := _packet
	_packet = PackedByteArray()
	return packet


func _put_packet_script(packet: PackedByteArray) -> Error:
	if not _is_open(_target):
		return OK
	enet.set_target_peer(_target)
	return enet.put_packet(packet)


func _disconnect_peer(peer: int, _force: bool) -> void:
	if _is_open(peer):
		enet.get_peer(peer).peer_disconnect_now()
	_forget(peer)


func _close() -> void:
	_connected.clear()
	accepted.clear()
	admitted.clear()
	enet.close()


func _set_target_peer(peer: int) -> void:
	_target = peer


func _get_packet_peer() -> int:
	return _sender


func _get_packet_channel() -> int:
	return 0


func _get_packet_mode() -> TransferMode:
	return TRANSFER_MODE_RELIABLE


func _get_max_packet_size() -> int:
	return LONGEST_PACKET


func _set_transfer_channel(channel: int) -> void:
	enet.transfer_channel = channel


func _get_transfer_channel() -> int:
	return enet.transfer_channel


func _set_transfer_mode(mode: TransferMode) -> void:
	enet.transfer_mode = mode


func _get_transfer_mode() -> TransferMode:
	return enet.transfer_mode


func _get_connection_status() -> ConnectionStatus:
	return enet.get_connection_status()


func _get_unique_id() -> int:
	return enet.get_unique_id()


func _is_server() -> bool:
	return enet.get_unique_id() == TARGET_PEER_SERVER


func _may_pass(packet: PackedByteArray) -> bool:
	if packet.size() < 2 or packet.size() > LONGEST_PACKET:
		return false
	if _sender in admitted:
		return packet[0] == RAW
	var is_the_end := packet.size() == HANDSHAKE.size()
	return [packet[0], packet[1]] == HANDSHAKE and (_sender in accepted or not is_the_end)


func _is_open(peer: int) -> bool:
	if peer not in _connected or enet.get_connection_status() != CONNECTION_CONNECTED:
		return false
	var line := enet.get_peer(peer)
	return line.is_active() and line.get_state() == ENetPacketPeer.STATE_CONNECTED


func _on_peer_connected(peer: int) -> void:
	var line := enet.get_peer(peer)
	# Or ENet would throw away unreliable packets whenever the round trip grew.
	line.throttle_configure(ENET_PATIENCE_MSEC, ENetPacketPeer.PACKET_THROTTLE_SCALE, 0)
	line.set_timeout(0, ENET_PATIENCE_MSEC, ENET_PATIENCE_MSEC)
	_connected.append(peer)
	peer_connected.emit(peer)


func _on_peer_disconnected(peer: int) -> void:
	_forget(peer)
	peer_disconnected.emit(peer)


func _forget(peer: int) -> void:
	_connected.erase(peer)
	accepted.erase(peer)
	admitted.erase(peer)
