class_name RemotePeer
extends RefCounted
## What a machine keeps about another that it has admitted. Times are real seconds.

## Four players at one machine send 80 a second, and 320 while its clock catches up.
const STREAM_PER_SECOND := 400.0
const STREAM_BURST := 800.0
## A key held down in the name field makes 30 a second.
const EVENTS_PER_SECOND := 40.0
const EVENTS_BURST := 120.0
## The host passes on what all its guests do.
const HOST_SHARES := 16.0

## For the messages that are sent all the time, and may be lost.
var stream := RateLimiter.new(STREAM_PER_SECOND, STREAM_BURST)
var events: RateLimiter
## On the host: who it is.
var guest: GuestRegistry.Guest
## Once it has, its end of the handshake is known to be over too.
var has_spoken := false
## Since its last good message.
var silence := 0.0
## For how long it has had no seat.
var standing := 0.0


func _init(is_host: bool) -> void:
	var shares := HOST_SHARES if is_host else 1.0
	events = RateLimiter.new(EVENTS_PER_SECOND * shares, EVENTS_BURST * shares)


## `game_seconds` are more than real ones if the game is sped up.
func pass_time(seconds: float, game_seconds: float) -> void:
	silence += seconds
	standing += seconds
	stream.refill(game_seconds)
	events.refill(game_seconds)
