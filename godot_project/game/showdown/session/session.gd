class_name Session
extends RefCounted
## Everything that lasts from one screen of Showdown to the next: the rules, the link to the other
## machines, the seats and the current tournament. Text that players read calls it a "table".

## `STAGE` is a round of a minigame, and `STANDINGS` is shown before each minigame.
enum Screen { LOBBY, STANDINGS, STAGE, PODIUM }

var rules: ShowdownRules
var link: Link
var roster: Roster
## Null on a guest.
var roster_host: RosterHost
## Null until the first tournament has begun.
var tournament: ShowdownTournament


## Only the host's `host_seed` is used. `is_dedicated` means a server, which has no players.
func _init(its_rules: ShowdownRules, its_link: Link, host_seed: int, is_dedicated := false) -> void:
	rules = its_rules
	link = its_link
	roster = Roster.new(link, host_seed, is_dedicated)
	if link.is_host:
		roster_host = RosterHost.new(link, roster)


## A number that identifies the current round. Messages carry it, so that a late message from an
## earlier round can be ignored.
func round_id() -> int:
	return (tournament.rematch * 256 + tournament.round_index) % 65536
