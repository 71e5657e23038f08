class_name RosterHost
extends RefCounted
## The host's side of the `Roster`. It decides who gets each seat and who leads, and sends the
## result to every machine.

## The leader is about to remove the players who have these names.
signal removing(names: PackedStringArray)

const FREE_SEAT := {"peer": Seat.HOST, "slot": Seat.NO_SLOT, "name": ""}

var _link: Link
var _roster: Roster
## The `Link.guest_id` of each connected guest, by peer number.
var _guest_ids: Dictionary[int, int] = {}
## The leader is the first of these peers that has a seat.
var _leader_order: Array[int] = []
var _reserved := ReservedSeats.new()


func _init(link: Link, roster: Roster) -> void:
	_link = link
	_roster = roster
	if not roster.is_dedicated:
		_leader_order.append(Seat.HOST)
	roster.opened.connect(_reserved.clear)
	link.has_reserved_seats = _reserved.has
	link.guest_dropped.connect(_reserved.note_drop)
	link.message_received.connect(_on_message)
	link.peer_joined.connect(_on_peer_joined)
	link.peer_left.connect(_on_peer_left)
	_publish()


## The former leader becomes the last in line to lead again.
func make_leader(peer: int) -> void:
	_leader_order.erase(_roster.leader)
	_leader_order.append(_roster.leader)
	_leader_order.erase(peer)
	_leader_order.push_front(peer)
	_publish()


## The slots of the players for whom seats are reserved at a guest that has rejoined.
func reserved_slots(peer: int) -> Array:
	return _reserved.slots_of(_guest_ids[peer])


## Gives every guest that has rejoined its seats back. Call it only between rounds.
func give_seats_back() -> void:
	for peer: int in _guest_ids:
		if _reserved.has(_guest_ids[peer]):
			_reserved.give_back(_guest_ids[peer], peer, _roster.seats)
			_publish()


## Whether a guest has rejoined and is waiting for its seats, or lost its connection within the
## last `ticks`.
func expects_a_guest(ticks: int) -> bool:
	return _guest_ids.values().any(_reserved.has) or _reserved.was_anyone_dropped_within(ticks)


func _on_message(message: Dictionary, peer: int) -> void:
	var is_from_leader := peer == _roster.leader
	match message["kind"]:
		Message.Kind.TAKE_SEAT when _roster.is_open and message["slot"] != Seat.NO_SLOT:
			_give_seat(peer, message["slot"], Roster.clean_name(message["name"]))
		Message.Kind.LEAVE_SEAT when _roster.seat_of(peer, message["slot"]) != null:
			_publish([_roster.seat_of(peer, message["slot"])])
		Message.Kind.SET_SKILL when _roster.is_open and is_from_leader:
			_roster.skill = message["skill"]
			_publish()
		Message.Kind.REMOVE_PEER when is_from_leader and message["peer"] != peer:
			_remove(message["peer"])


func _on_peer_joined(peer: int) -> void:
	_guest_ids[peer] = _link.guest_id(peer)
	_leader_order.append(peer)
	_publish()


func _on_peer_left(peer: int) -> void:
	if not _roster.is_open and peer in _guest_ids:
		_reserved.reserve(_guest_ids[peer], _roster.seats_at(peer))
	_guest_ids.erase(peer)
	_leader_order.erase(peer)
	_publish(_roster.seats_at(peer))


func _remove(peer: int) -> void:
	if peer in _guest_ids and peer in _roster.seated_peers():
		removing.emit(_roster.display_names_at(peer))
		# Forget the guest before it leaves, so that no seat is reserved for it.
		_guest_ids.erase(peer)
		_link.ban(peer)


func _give_seat(peer: int, slot: int, player_name: String) -> void:
	var seat := _roster.seat_of(peer, slot)
	if seat == null:
		seat = _roster.first_free_seat()
	if seat != null:
		seat.peer = peer
		seat.slot = slot
		seat.player_name = player_name
		_publish()


# Sends the roster, with the `freed` seats given to bots. Those seats change only when the message
# is received, so that the host too can tell which players have left.
func _publish(freed: Array[Seat] = []) -> void:
	var entries: Array[Dictionary] = []
	# A host that is not a server can lead without a seat.
	var peers: Array[int] = [Seat.HOST]
	for seat: Seat in _roster.seats:
		var entry := {"peer": seat.peer, "slot": seat.slot, "name": seat.player_name}
		entries.append(FREE_SEAT if seat in freed else entry)
		peers.append(entries[-1]["peer"])
	var candidates := _leader_order.filter(peers.has)
	var message := {
		"kind": Message.Kind.ROSTER,
		"seed": _roster.session_seed,
		"skill": _roster.skill,
		"leader": Roster.NO_LEADER if candidates.is_empty() else candidates[0],
		"seats": entries,
	}
	_link.send_to_all(message)
