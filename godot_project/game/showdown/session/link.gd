class_name Link
extends Node
## Carries `Message`s between the machines of a session. Each machine is a peer, with a number.
##
## This class is the offline link: one machine that is its own host and sends messages to itself.
## That way an offline game runs the same code as an online one, which uses `NetLink`.

## `peer` is the sender. It is `Seat.HOST` for a message from the host, even on the host.
signal message_received(message: Dictionary, peer: int)
## These two are emitted only on the host.
signal peer_joined(peer: int)
signal peer_left(peer: int)
## Emitted after `peer_left` if the guest's connection failed. `guest` is its `guest_id`.
signal guest_dropped(guest: int)
## On a guest: the host is gone or has refused this machine. `reason` is a text for the player.
signal lost(reason: String)

var is_host := true
var is_online := false
## The link's user sets this. It returns the reason why nobody can join now, or an empty string.
var join_refusal := func() -> String: return ""
## The link's user sets this. It returns whether a guest has reserved seats. Such a guest may join
## even if there is a `join_refusal`.
var has_reserved_seats := func(_guest: int) -> bool: return false


func own_peer() -> int:
	return Seat.HOST


## On the host: a guest's id. Unlike its peer number, it stays the same when the guest connects
## again.
func guest_id(peer: int) -> int:
	return peer


## The session's join code. Empty if it has none, or if this machine does not know it.
func join_code() -> String:
	return ""


## How long the host's messages take to arrive.
func delay_seconds() -> float:
	return 0.0


## On the host, the message is received at once.
func send_to_host(message: Dictionary) -> void:
	message_received.emit(message, Seat.HOST)


## On the host: sends a message to every guest, and then receives it here too.
func send_to_all(message: Dictionary) -> void:
	send_to_guests(message)
	message_received.emit(message, Seat.HOST)


## Only the host calls this.
func send_to_guests(_message: Dictionary) -> void:
	pass


## Only the host calls this.
func send_to_guest(_peer: int, _message: Dictionary) -> void:
	pass


## On the host: disconnects a guest, and refuses it if it tries to join again.
func ban(_peer: int) -> void:
	pass


## On the host: disconnects a guest, which may join again.
func dismiss_as_idle(_peer: int) -> void:
	pass
