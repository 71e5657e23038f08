class_name Seat
extends RefCounted
## One of a tournament's four places, and who has it.

const COUNT := 4
## The peer of the host, and of a game that is not online.
const HOST := 1
## The slot of a seat that nobody has.
const NO_SLOT := 255

var index := 0
## What its player typed, which is shown as it is; empty if nothing was.
var player_name := ""
var is_bot: bool:
	get:
		return slot == NO_SLOT
## The peer that moves its runner.
var peer := HOST
## Which of the players at that machine has it.
var slot := NO_SLOT
## The keys or the pad of a player at this machine; null for anyone else.
var input: InputSource
var livery: Livery


## Four bots, dressed by the seed.
static func table(livery_seed: int) -> Array[Seat]:
	var seats: Array[Seat] = []
	for dealt: Livery in Livery.deal(livery_seed):
		var seat := Seat.new()
		seat.index = seats.size()
		seat.livery = dealt
		seats.append(seat)
	return seats


## Show it with automatic translation off, and never as BBCode, a format or a `Prompt`.
func title() -> String:
	return player_name if player_name else livery.title()
