class_name ReservedSeats
extends RefCounted
## On the host: remembers the seats of guests that left during a tournament, so that they can have
## them back. Guests are identified by `Link.guest_id`.

## By guest, and then by the seat's index: the `slot` and `name` of the player who had it.
var _players: Dictionary[int, Dictionary] = {}
## By guest: the physics frame in which its connection failed. A guest that chose to leave has none.
var _dropped_at: Dictionary[int, int] = {}


func reserve(guest: int, seats: Array[Seat]) -> void:
	for seat: Seat in seats:
		_players.get_or_add(guest, {})[seat.index] = {"slot": seat.slot, "name": seat.player_name}


func has(guest: int) -> bool:
	return guest in _players


func slots_of(guest: int) -> Array:
	var players: Array = _players.get(guest, {}).values()
	return players.map(func(player: Dictionary) -> int: return player["slot"])


## Puts the players of `guest`, which is now connected as `peer`, back in their `seats`.
func give_back(guest: int, peer: int, seats: Array[Seat]) -> void:
	for index: int in _players[guest]:
		seats[index].peer = peer
		seats[index].slot = _players[guest][index]["slot"]
		seats[index].player_name = _players[guest][index]["name"]
	_players.erase(guest)
	_dropped_at.erase(guest)


func note_drop(guest: int) -> void:
	if has(guest):
		_dropped_at[guest] = Engine.get_physics_frames()


func was_anyone_dropped_within(ticks: int) -> bool:
	return (
		not _dropped_at.is_empty()
		and (Engine.get_physics_frames() - _dropped_at.values().max() < ticks)
	)


func clear() -> void:
	_players.clear()
	_dropped_at.clear()
