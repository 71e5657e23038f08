class_name Link
extends Node
## Carries `Message`s between a tournament's machines. This one is for a single machine, which is
## its own host, so a game on one screen takes the same path as one online.

## A message has come from `peer`, which is `Seat.HOST` for the host's own.
signal message_received(message: Dictionary, peer: int)
## Only on the host.
signal peer_joined(peer: int)
signal peer_left(peer: int)
## After `peer_left`, if the guest did not choose to go. `guest` is its `guest_id`.
signal guest_dropped(guest: int)
## The host is gone or has refused this machine. `reason` is for the player.
signal lost(reason: String)

var is_host := true
var is_online := false
## Set by whoever uses it. Gives the reason why nobody can join now, or an empty string.
var join_refusal := func() -> String: return ""
## Set by whoever uses it. Says whether a guest has seats to come back to, whatever the
## `join_refusal`.
var has_reserved_seats := func(_guest: int) -> bool: return false


func own_peer() -> int:
	return Seat.HOST


## For the host. Unlike its peer, a guest's id stays the same when it connects again.
func guest_id(peer: int) -> int:
	return peer


## The table's join code. Empty if it has none, or if this machine does not know it.
func join_code() -> String:
	return ""


## How long the host's messages take to arrive.
func delay_seconds() -> float:
	return 0.0


## The host hears its own at once.
func send_to_host(message: Dictionary) -> void:
	message_received.emit(message, Seat.HOST)


## For the host. It hears the message too, after the others have been sent it.
func send_to_all(message: Dictionary) -> void:
	send_to_guests(message)
	message_received.emit(message, Seat.HOST)


## For the host.
func send_to_guests(_message: Dictionary) -> void:
	pass


## For the host.
func send_to_guest(_peer: int, _message: Dictionary) -> void:
	pass


## For the host. Sends a guest away, and keeps it out.
func ban(_peer: int) -> void:
	pass


## For the host. Sends a guest away, who may join again.
func dismiss_as_idle(_peer: int) -> void:
	pass
