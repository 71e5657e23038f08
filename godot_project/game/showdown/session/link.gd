class_name Link
extends Node
## Carries `Message`s between a tournament's machines. This one is for a single machine, which is
## its own host, so a game on one screen takes the same path as one online.

## A message has come from `peer`, which is `Seat.HOST` for the host's own.
signal heard(message: Dictionary, peer: int)
## Only on the host.
signal peer_joined(peer: int)
signal peer_left(peer: int)
## The host is gone or has refused this machine. `reason` is for the player.
signal lost(reason: String)

var is_host := true
var is_online := false
## Set by whoever uses it. Gives the reason why nobody can join now, or an empty string.
var refusal := func() -> String: return ""


func own_peer() -> int:
	return Seat.HOST


## How long the host's messages take to arrive.
func delay_seconds() -> float:
	return 0.0


## The host hears its own at once.
func tell_host(message: Dictionary) -> void:
	heard.emit(message, Seat.HOST)


## For the host. It hears the message too, after the others have been sent it.
func tell_all(message: Dictionary) -> void:
	tell_guests(message)
	heard.emit(message, Seat.HOST)


## For the host.
func tell_guests(_message: Dictionary) -> void:
	pass
