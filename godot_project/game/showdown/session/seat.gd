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
var costume: Costume


## Four bots, dressed by the seed.
static func create_all(costume_seed: int) -> Array[Seat]:
	var seats: Array[Seat] = []
	for dealt: Costume in Costume.deal(costume_seed):
		var seat := Seat.new()
		seat.index = seats.size()
		seat.costume = dealt
		seats.append(seat)
	return seats


## Show it with automatic translation off, and never as BBCode, a format or a `Prompt`.
func display_name() -> String:
	return player_name if player_name else costume.display_name()
