extends Link
## Joins a host and guests in one process, with a delay of whole ticks, so that a test of the rules
## under latency is the same every time. `tests/online` has real sockets.

var delay_ticks = 0
## Every message that it has sent.
var sent = []

var _peer = Seat.HOST
var _others = []
var _inbox = []


func _init():
	is_online = true


func _physics_process(_delta):
	while _inbox and _inbox[0][0] <= Engine.get_physics_frames():
		var arrival = _inbox.pop_front()
		message_received.emit(arrival[1], arrival[2])


func admit(guest, peer):
	guest.is_host = false
	guest._peer = peer
	guest._others = [self]
	_others.append(guest)


func drop(guest):
	_others.erase(guest)
	guest._others.clear()
	peer_left.emit(guest._peer)


func own_peer():
	return _peer


func delay_seconds():
	return delay_ticks / 60.0


func send_to_host(message):
	if is_host:
		super(message)
	else:
		send_to_guests(message)


func send_to_guests(message):
	_send(message, _others)


func send_to_guest(peer, message):
	_send(message, _others.filter(func(other): return other._peer == peer))


func ban(peer):
	drop(_others.filter(func(other): return other._peer == peer)[0])


func _send(message, others):
	sent.append(message)
	for other in others:
		var due = Engine.get_physics_frames() + delay_ticks
		other._inbox.append([due, message.duplicate(true), _peer])
