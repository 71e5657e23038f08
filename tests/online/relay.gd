extends RefCounted
## A UDP relay between one guest and a host on loopback. It can delay and lose datagrams, and it
## counts them.

const LOOPBACK = "127.0.0.1"
## Of IPv4 and UDP.
const HEADER_BYTES = 28

## Each way. A datagram is held for the delay and up to the jitter more, so they can overtake.
var delay_msec = 0.0
var jitter_msec = 0.0
var loss = 0.0
## Where the guest should call.
var address:
	get:
		return "%s:%d" % [LOOPBACK, _front.get_local_port()]
## Bytes and datagrams, from the guest and from the host.
var up = Vector2i.ZERO
var down = Vector2i.ZERO
var lost = 0
## Every datagram, both ways, while `is_recording`.
var is_recording = false
var recording = PackedByteArray()

var _front = PacketPeerUDP.new()
var _back = PacketPeerUDP.new()
var _random = RandomNumberGenerator.new()
var _held = []


## The host sees the guest at `source`, which may be any address of the loopback.
func _init(host_port, loss_seed, source = LOOPBACK):
	_random.seed = loss_seed
	_front.bind(0, LOOPBACK, 1 << 20)
	_back.bind(0, source, 1 << 20)
	_back.set_dest_address(LOOPBACK, host_port)


## Call it every millisecond or so.
func pump():
	while _front.get_available_packet_count() > 0:
		var datagram = _front.get_packet()
		_front.set_dest_address(LOOPBACK, _front.get_packet_port())
		up += _hold(datagram, _back)
	while _back.get_available_packet_count() > 0:
		down += _hold(_back.get_packet(), _front)
	var now = Time.get_ticks_usec()
	for due in _held.filter(func(it): return it.usec <= now):
		due.socket.put_packet(due.datagram)
	_held = _held.filter(func(it): return it.usec > now)


func _hold(datagram, socket):
	var usec = Time.get_ticks_usec() + 1000.0 * (delay_msec + jitter_msec * _random.randf())
	if is_recording:
		recording += datagram
	if _random.randf() < loss:
		lost += 1
	else:
		_held.append({usec = usec, socket = socket, datagram = datagram})
	return Vector2i(datagram.size() + HEADER_BYTES, 1)
