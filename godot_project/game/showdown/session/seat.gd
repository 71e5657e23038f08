class_name Seat
extends RefCounted
## One of the four places in a tournament. A player has it, or else a bot does. A player is
## identified by a peer, which is the machine, and a slot, which is the player's number at that
## machine.

const COUNT := 4
## The peer number of the host, and of the only machine in an offline game.
const HOST := 1
## The slot of a seat that no player has.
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


## Creates the four seats, with bots in them and costumes from the seed.
static func create_all(costume_seed: int) -> Array[Seat]:
	var seats: Array[Seat] = []
	for dealt: Costume in Costume.deal(costume_seed):
		var seat := Seat.new()
		seat.index = seats.size()
		seat.costume = dealt
		seats.append(seat)
	return seats


## A player may have typed it. So show it with automatic translation off, and never use it as
## BBCode, a format string or a `Prompt`.
func display_name() -> String:
	return player_name if player_name else costume.display_name()
