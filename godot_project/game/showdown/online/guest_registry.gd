class_name GuestRegistry
extends RefCounted
## The machines that a host has let in, and those that the leader has removed.

const BAN_SECONDS := 3600.0
## Beyond this many, the oldest guests who have no place at the table are forgotten.
const MAX_GUESTS := 256


## One machine, over all its connections.
class Guest:
	extends RefCounted

	## The host chooses it. A peer number would not do, because the guest chooses that.
	var id := 0
	## The secret with which it proves that it is this guest.
	var ticket: PackedByteArray
	## Where it last called from.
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


## Bans its network too, or it could come back without its ticket.
func ban(guest: Guest) -> void:
	for network: String in _banned_until.keys():
		if not is_network_banned(network):
			_banned_until.erase(network)
	guest.banned_until = _now + BAN_SECONDS
	_banned_until[guest.network] = guest.banned_until
	# A ticket is let in from a banned network, and these may be the same player's older ones.
	for other: Guest in guests.duplicate():
		if other.network == guest.network and _may_forget(other):
			guests.erase(other)


func is_banned(guest: Guest) -> bool:
	return guest.banned_until > _now


func is_network_banned(network: String) -> bool:
	return _banned_until.get(network, 0.0) > _now


func _may_forget(guest: Guest) -> bool:
	return not is_banned(guest) and not has_place.call(guest)
