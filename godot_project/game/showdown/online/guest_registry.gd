class_name GuestRegistry
extends RefCounted
## The host's list of the guests that it has admitted, with their tickets, and of the guests and
## networks that are banned.

const BAN_SECONDS := 3600.0
## With more guests than this, the oldest that is not connected, banned or expected back is
## forgotten.
const MAX_GUESTS := 256


## One guest machine. It stays the same when the machine connects again.
class Guest:
	extends RefCounted

	## The host chooses it. The peer number cannot be used, because the guest chooses that.
	var id := 0
	## The secret with which it proves that it is this guest.
	var ticket: PackedByteArray
	## The `NetAddress.network_of` the address from which it last connected.
	var network := ""
	var banned_until := 0.0


## The oldest first.
var guests: Array[Guest] = []
## Takes a `Guest`, and says whether it is connected or has seats to come back to.
var has_place: Callable

var _banned_until: Dictionary[String, float] = {}
var _last_id := 0
var _now := 0.0


func pass_time(seconds: float) -> void:
	_now += seconds


func add(ticket: PackedByteArray) -> Guest:
	if guests.size() >= MAX_GUESTS and guests.any(_may_forget):
		guests.remove_at(guests.find_custom(_may_forget))
	_last_id += 1
	var guest := Guest.new()
	guest.id = _last_id
	guest.ticket = ticket
	guests.append(guest)
	return guest


## Bans the guest's network too. Otherwise the guest could come back by not showing its ticket.
func ban(guest: Guest) -> void:
	for network: String in _banned_until.keys():
		if not is_network_banned(network):
			_banned_until.erase(network)
	guest.banned_until = _now + BAN_SECONDS
	_banned_until[guest.network] = guest.banned_until
	# A known ticket is accepted even from a banned network. Unused tickets from this network may
	# belong to the banned player, so they are forgotten.
	for other: Guest in guests.duplicate():
		if other.network == guest.network and _may_forget(other):
			guests.erase(other)


func is_banned(guest: Guest) -> bool:
	return guest.banned_until > _now


func is_network_banned(network: String) -> bool:
	return _banned_until.get(network, 0.0) > _now


func _may_forget(guest: Guest) -> bool:
	return not is_banned(guest) and not has_place.call(guest)
