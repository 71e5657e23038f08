class_name HostHandshake
extends Handshake
## The host's side of the `Handshake`. It decides who may join, from the version, the join code, the
## ticket, the bans and the state of the session.

## A new connection has proved the ticket of `peer`, which is still connected. If a handler calls
## `forget` for `peer`, the new connection replaces it. Otherwise it counts as a new guest.
signal ticket_claimed(peer: int)
signal wrong_code_tried(address: String)

## At most this many peers may be pending, which means connected but not accepted.
const MAX_PENDING := 16
## What `peer_to_disconnect` returns if there is none.
const NO_PEER := 0


## A connection that has not been let in.
class PendingPeer:
	extends RefCounted

	var address := ""
	var network := ""
	## Empty until the challenge has been sent.
	var nonce := PackedByteArray()
	var is_answered := false
	var waited_seconds := 0.0


## A peer that has not been accepted within this many seconds is disconnected.
var timeout := 5.0
var registry := GuestRegistry.new()
var wrong_codes := WrongCodeLimiter.new()
## Returns the `DisconnectReason.Code` for why no new guest can join now, or `NONE`.
var newcomer_refusal: Callable
## Takes a guest's id, and returns whether seats are reserved for it.
var has_reserved_seats: Callable

## By peer, the oldest first.
var _pending: Dictionary[int, PendingPeer] = {}
var _guests: Dictionary[int, GuestRegistry.Guest] = {}


func _init(stamp: PackedByteArray, join_code: String) -> void:
	super(stamp, join_code)
	registry.has_place = _has_place


func pass_time(seconds: float) -> void:
	registry.pass_time(seconds)
	wrong_codes.pass_time(seconds)
	for pending: PendingPeer in _pending.values():
		pending.waited_seconds += seconds


func begin(peer: int, address: String) -> void:
	_pending[peer] = PendingPeer.new()
	_pending[peer].address = address
	_pending[peer].network = NetAddress.network_of(address)


func receive(peer: int, packet: PackedByteArray) -> void:
	var pending: PendingPeer = _pending.get(peer)
	if pending == null or pending.is_answered:
		return
	if pending.nonce.is_empty() and packet == _stamp:
		pending.nonce = _crypto.generate_random_bytes(NONCE_BYTES)
		var opening := PackedByteArray([DisconnectReason.Code.NONE, int(code != JoinCode.NONE)])
		packet_ready.emit(peer, opening + pending.nonce)
		return
	pending.is_answered = true
	if pending.nonce.is_empty() or packet.size() != ANSWER_BYTES:
		packet_ready.emit(peer, PackedByteArray([DisconnectReason.Code.OTHER_VERSION]))
	else:
		_check_answer(peer, pending, packet)


func forget(peer: int) -> void:
	_pending.erase(peer)
	_guests.erase(peer)


## Null unless `peer` has been accepted, and is still connected.
func guest_at(peer: int) -> GuestRegistry.Guest:
	return _guests.get(peer)


## Returns a pending peer that must be disconnected, or `NO_PEER`. That is one that has timed out.
## If there are too many, it is the oldest from the network that has the most, so that many
## connections from one place cannot push out a guest from another.
func peer_to_disconnect() -> int:
	var by_network: Dictionary[String, Array] = {}
	var busiest := []
	for peer: int in _pending:
		if _pending[peer].waited_seconds > timeout:
			return peer
		var peers: Array = by_network.get_or_add(_pending[peer].network, [])
		peers.append(peer)
		busiest = peers if peers.size() > busiest.size() else busiest
	return busiest[0] if _pending.size() > MAX_PENDING else NO_PEER


func _check_answer(peer: int, pending: PendingPeer, answer: PackedByteArray) -> void:
	var nonces := pending.nonce + answer.slice(0, NONCE_BYTES)
	var has_code := answer[NONCE_BYTES] != 0
	var code_proof := answer.slice(NONCE_BYTES + 1, -HMAC_BYTES) if has_code else PackedByteArray()
	var guest := _ticket_holder(answer.slice(-HMAC_BYTES), nonces)
	var reason := _check_ban_and_code(pending, guest, code_proof, nonces)
	# This comes second, so that someone without the code learns nothing about the session.
	if reason == DisconnectReason.Code.NONE:
		reason = _refusal_for(guest)
	if reason != DisconnectReason.Code.NONE:
		packet_ready.emit(peer, PackedByteArray([reason]))
		return
	packet_ready.emit(peer, PackedByteArray([DisconnectReason.Code.NONE, int(guest != null)]))
	if guest == null:
		guest = registry.add(_hmac(JoinCode.key(code), Purpose.NEW_TICKET, nonces))
	guest.network = pending.network
	_pending.erase(peer)
	_guests[peer] = guest
	accepted.emit(peer)


# Returns the guest whose ticket made this proof, or null for a new guest.
func _ticket_holder(proof: PackedByteArray, nonces: PackedByteArray) -> GuestRegistry.Guest:
	for guest: GuestRegistry.Guest in registry.guests:
		if _crypto.constant_time_compare(_hmac(guest.ticket, Purpose.TICKET_PROOF, nonces), proof):
			if guest in _guests.values():
				ticket_claimed.emit(_guests.find_key(guest))
			# Two copies of the game on one machine read the same ticket. The second is a new guest.
			return null if guest in _guests.values() else guest
	return null


# A guest with a known ticket is not affected by the wrong codes or bans of others on its network.
func _check_ban_and_code(
	pending: PendingPeer,
	guest: GuestRegistry.Guest,
	proof: PackedByteArray,
	nonces: PackedByteArray
) -> DisconnectReason.Code:
	if guest != null and registry.is_banned(guest):
		return DisconnectReason.Code.REMOVED
	if code != JoinCode.NONE:
		# This refuses the right code too. Otherwise a guesser could go on and learn which code is
		# right.
		if guest == null and not wrong_codes.may_try(pending.network):
			return DisconnectReason.Code.TOO_MANY_TRIES
		if proof.is_empty():
			return (
				DisconnectReason.Code.NONE
				if _has_seats_waiting(guest)
				else DisconnectReason.Code.CODE_NEEDED
			)
		var expected := _hmac(JoinCode.key(code), Purpose.CODE_PROOF, nonces)
		if not _crypto.constant_time_compare(expected, proof):
			wrong_codes.count_wrong_try(pending.network)
			wrong_code_tried.emit(pending.address)
			return DisconnectReason.Code.WRONG_CODE
	var is_banned := guest == null and registry.is_network_banned(pending.network)
	return DisconnectReason.Code.NETWORK_BANNED if is_banned else DisconnectReason.Code.NONE


func _refusal_for(guest: GuestRegistry.Guest) -> DisconnectReason.Code:
	return DisconnectReason.Code.NONE if _has_seats_waiting(guest) else newcomer_refusal.call()


func _has_seats_waiting(guest: GuestRegistry.Guest) -> bool:
	return guest != null and has_reserved_seats.call(guest.id)


func _has_place(guest: GuestRegistry.Guest) -> bool:
	return guest in _guests.values() or _has_seats_waiting(guest)
