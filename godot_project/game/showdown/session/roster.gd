class_name Roster
extends RefCounted
## Who has each seat, who leads, and how good the bots are. Every machine has a copy.
##
## The methods that change something only send a request to the host. `RosterHost` decides, and its
## `Message.Kind.ROSTER` updates every copy, including the host's own.

signal changed
## A player has left during a tournament, and a bot has taken the seat.
signal replaced(seat: Seat, former_name: String)
## `is_open` has been set to true.
signal opened

const MAX_NAME_LENGTH := 12
const NO_LEADER := 0
const DEFAULT_SKILL := 1

## These stay the same objects for as long as the roster exists.
var seats := Seat.create_all(0)
## Decides the costumes, the order of the minigames and the schedule of every hazard.
var session_seed := 0
## The bots' skill, as an index into `ShowdownRules.skills`.
var skill := DEFAULT_SKILL
## The peer that starts tournaments and removes players. At first it is the host, or on a server
## the guest who came first.
var leader := NO_LEADER
## True in the lobby. Players can take seats and change their names only then.
var is_open := true:
	set(open):
		is_open = open
		if open:
			opened.emit()
## Whether this machine is a server, which has no players and never leads.
var is_dedicated: bool

var _link: Link
## The input of each player at this machine, by slot. It is null if a bot plays for the player.
var _inputs: Dictionary[int, InputSource] = {}


func _init(link: Link, first_seed: int, dedicated: bool) -> void:
	_link = link
	is_dedicated = dedicated
	link.message_received.connect(_on_message)
	_set_seed(first_seed)


## Removes the characters that the font cannot draw on one line, and shortens the name to fit.
static func clean_name(typed: String) -> String:
	var font := ThemeDB.get_project_theme().default_font
	var kept := ""
	for letter: String in typed.left(4 * MAX_NAME_LENGTH).replace("\u00a0", " "):
		if letter.unicode_at(0) >= 32 and font.has_char(letter.unicode_at(0)):
			kept += letter
	return kept.strip_edges().left(MAX_NAME_LENGTH).strip_edges()


## Asks for a seat for a player at this machine, or renames a player who has one. If `input` is
## null, a bot plays for the player.
func take_seat(slot: int, input: InputSource, player_name: String) -> void:
	_inputs[slot] = input
	_link.send_to_host(
		{"kind": Message.Kind.TAKE_SEAT, "slot": slot, "name": clean_name(player_name)}
	)


## Sets the input of a player whose seat the host gives back after a rejoin.
func attach(slot: int, input: InputSource) -> void:
	_inputs[slot] = input
	var seat := seat_of(_link.own_peer(), slot)
	if seat != null:
		seat.input = input


func leave_seat(slot: int) -> void:
	_inputs.erase(slot)
	_link.send_to_host({"kind": Message.Kind.LEAVE_SEAT, "slot": slot})


## Asks to change the bots' skill. The host accepts this only from the leader.
func choose_skill(chosen: int) -> void:
	_link.send_to_host({"kind": Message.Kind.SET_SKILL, "skill": chosen})


## Asks to remove one of the `removable_peers`. The host accepts this only from the leader.
func remove(peer: int) -> void:
	_link.send_to_host({"kind": Message.Kind.REMOVE_PEER, "peer": peer})


func is_leader() -> bool:
	return leader == _link.own_peer()


## Whether this machine moves the seat's runner.
func is_local(seat: Seat) -> bool:
	return seat.peer == _link.own_peer()


func player_count() -> int:
	return seats.filter(func(seat: Seat) -> bool: return not seat.is_bot).size()


## Each machine that has a player, in the order of the seats.
func seated_peers() -> Array[int]:
	var peers: Array[int] = []
	for seat: Seat in seats:
		if not seat.is_bot and seat.peer not in peers:
			peers.append(seat.peer)
	return peers


## The machines that this one may remove. There are none unless it leads, and never the host.
func removable_peers() -> Array[int]:
	var is_removable := func(peer: int) -> bool: return peer not in [Seat.HOST, leader]
	return seated_peers().filter(is_removable) if is_leader() else ([] as Array[int])


## The seats of the players at one machine.
func seats_at(peer: int) -> Array[Seat]:
	return seats.filter(func(seat: Seat) -> bool: return seat.peer == peer and not seat.is_bot)


func display_names_at(peer: int) -> PackedStringArray:
	return seats_at(peer).map(func(seat: Seat) -> String: return seat.display_name())


## Returns null if that player has no seat.
func seat_of(peer: int, slot: int) -> Seat:
	for seat: Seat in seats:
		if seat.peer == peer and seat.slot == slot:
			return seat
	return null


## The first seat that no player has, or null.
func first_free_seat() -> Seat:
	return seat_of(Seat.HOST, Seat.NO_SLOT)


func _on_message(message: Dictionary, _peer: int) -> void:
	if message["kind"] != Message.Kind.ROSTER:
		return
	if message["seed"] != session_seed:
		_set_seed(message["seed"])
	skill = message["skill"]
	leader = message["leader"]
	var former_names: Dictionary[Seat, String] = {}
	for seat: Seat in seats:
		var entry: Dictionary = message["seats"][seat.index]
		if not is_open and not seat.is_bot and entry["slot"] == Seat.NO_SLOT:
			former_names[seat] = seat.display_name()
		seat.peer = entry["peer"]
		seat.slot = entry["slot"]
		seat.player_name = clean_name(entry["name"])
		seat.input = _inputs.get(seat.slot) if is_local(seat) else null
	changed.emit()
	for seat: Seat in former_names:
		replaced.emit(seat, former_names[seat])


func _set_seed(new_seed: int) -> void:
	session_seed = new_seed
	var costumes := Costume.deal(new_seed)
	for seat: Seat in seats:
		seat.costume = costumes[seat.index]
