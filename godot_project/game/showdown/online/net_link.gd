@abstract class_name NetLink
extends Link
## A `Link` that carries messages over the network. This is the part that `HostLink` and `GuestLink`
## share: it encodes and checks messages, and measures how long each machine has been silent.
##
## Call `HostLink.host` or `GuestLink.join` before the link enters the tree. It has no socket until
## then, and it closes its socket when it leaves the tree.

const DEFAULT_PORT := 27460
## One frame adds at most this many seconds to a timeout. If this machine stalls, the others must
## not be disconnected for it.
const MAX_FRAME_SECONDS := 0.25

## Set it before hosting or joining. The other machines must have the same values.
var rules: ShowdownRules = load(ShowdownRules.PATH)
## The real seconds for which another machine may be silent while a round is being played.
var play_timeout := 3.0
## The same at all other times. It is longer, because a machine may be busy building a stage.
var pause_timeout := 8.0
## Checks each packet, and counts those that it drops. Null before hosting or joining.
var guard: MessageGuard

var _codec: MessageCodec
var _socket: NetSocket
## The machines that this one exchanges messages with, by peer number.
var _remotes: Dictionary[int, RemotePeer] = {}
var _is_play := false
var _last_usec := 0


func _init() -> void:
	is_online = true
	process_mode = Node.PROCESS_MODE_ALWAYS
	# Run before the game's nodes, so that they see new messages in the same tick.
	process_physics_priority = -1


func _physics_process(_delta: float) -> void:
	if _socket == null:
		return
	var seconds := 0.0 if _last_usec == 0 else (Time.get_ticks_usec() - _last_usec) / 1e6
	_last_usec = Time.get_ticks_usec()
	var game_seconds := maxf(seconds * _game_speed(), RoundClock.TICK)
	for remote: RemotePeer in _remotes.values():
		remote.pass_time(minf(seconds, MAX_FRAME_SECONDS), game_seconds)
	_step(seconds)


func _exit_tree() -> void:
	_close()


## How many other machines this one exchanges messages with.
func peer_count() -> int:
	return _remotes.size()


## Polls the socket and acts on timeouts. `seconds` is the real time since the last call.
@abstract func _step(seconds: float) -> void

## Handles a message that has passed the guard.
@abstract func _on_message(message: Dictionary, peer: int) -> void


func _create_socket(handshake: Handshake) -> void:
	_close()
	_codec = MessageCodec.new(rules)
	guard = MessageGuard.new(_codec)
	_socket = NetSocket.new(handshake)
	_socket.packet_dropped.connect(guard.drop.bind(MessageGuard.Cause.MALFORMED))
	_socket.received.connect(_on_packet)


func _close() -> void:
	if _socket != null:
		_socket.close()
	_socket = null
	_remotes.clear()


func _on_packet(peer: int, packet: PackedByteArray) -> void:
	var message := guard.check(packet, peer, _remotes[peer]) if peer in _remotes else {}
	if not message.is_empty():
		_remotes[peer].silent_seconds = 0.0
		_remotes[peer].has_sent_a_message = true
		_on_message(message, peer)


func _send(message: Dictionary, peers: Array) -> void:
	var packet := PackedByteArray() if peers.is_empty() else _codec.encode(message)
	for peer: int in peers:
		# An unreliable packet could arrive before the last packet of the handshake, and would then
		# be dropped. A peer that has sent a message is known to have finished the handshake.
		var may_stream := peer in _remotes and _remotes[peer].has_sent_a_message
		_socket.send(peer, packet, not (may_stream and message["kind"] in MessageGuard.STREAMED))


# Call it with each message from the host, since those show whether a round is being played.
func _update_is_play(message: Dictionary) -> void:
	if message["kind"] in [Message.Kind.WORLD, Message.Kind.SCREEN]:
		_is_play = message.get("tick", -1) >= 0


func _has_timed_out(peer: int) -> bool:
	return _remotes[peer].silent_seconds > (play_timeout if _is_play else pause_timeout)


# How many seconds of the game pass in one real second. It is more than 1 in tests.
func _game_speed() -> float:
	return Engine.physics_ticks_per_second * RoundClock.TICK
