class_name Session
extends RefCounted
## What lasts from one screen of Showdown to the next.

var rules: ShowdownRules
var link: Link
var roster: Roster
## Null until the first has begun.
var tournament: ShowdownTournament


## Tells the present round from every other at this table.
func round_id() -> int:
	return (tournament.rematch * 256 + tournament.round_index) % 65536
