class_name RemotePeer
extends RefCounted
## What a `NetLink` keeps about another machine: its rate limits and its timers, in real seconds.

## Four players at one machine send 80 a second, and 320 while its clock catches up with the host's.
const STREAM_PER_SECOND := 400.0
const STREAM_BURST := 800.0
## A key held down in the name field makes 30 a second.
const EVENTS_PER_SECOND := 40.0
const EVENTS_BURST := 120.0
## The host may send this many times more events, because it passes on what all its guests do.
const HOST_EVENTS_SCALE := 16.0

## The limit for `MessageGuard.STREAMED` messages. `event_limit` is for all the others.
var stream_limit := RateLimiter.new(STREAM_PER_SECOND, STREAM_BURST)
var event_limit: RateLimiter
## On the host: which guest this is.
var guest: GuestRegistry.Guest
## Once it has, its side of the handshake is known to be finished.
var has_sent_a_message := false
## The time since its last valid message.
var silent_seconds := 0.0
## For how long it has had no seat.
var unseated_seconds := 0.0


func _init(is_host: bool) -> void:
	var scale := HOST_EVENTS_SCALE if is_host else 1.0
	event_limit = RateLimiter.new(EVENTS_PER_SECOND * scale, EVENTS_BURST * scale)


## `game_seconds` are more than real ones if the game is sped up.
func pass_time(seconds: float, game_seconds: float) -> void:
	silent_seconds += seconds
	unseated_seconds += seconds
	stream_limit.refill(game_seconds)
	event_limit.refill(game_seconds)
