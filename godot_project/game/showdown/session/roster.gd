class_name Roster
extends RefCounted
## Who has each seat. The host decides, and tells everyone.

signal changed
## A player of another machine has gone in mid-tournament, and a bot has his seat.
signal replaced(seat: Seat, former_title: String)

const LONGEST_NAME := 12
const NO_LEADER := 0
const DEFAULT_SKILL := 1
const VACANT := {"peer": Seat.HOST, "slot": Seat.NO_SLOT, "name": ""}

## The same objects for as long as the roster lasts.
var seats := Seat.table(0)
## Decides the liveries, the order and every schedule.
var table_seed := 0
## An index into `ShowdownRules.skills`.
var skill := DEFAULT_SKILL
## The peer that starts tournaments: the host, or on a server whoever has sat there longest.
var leader := NO_LEADER
## Players can sit and rename themselves only while this is set.
var is_open := true

var _link: Link
var _is_dedicated: bool
## The input of each player at this machine, by slot; null for one that a bot plays.
var _inputs: Dictionary[int, InputSource] = {}
## In the order in which they came.
var _guests: Array[int] = []


## Only the host's `host_seed` counts. A dedicated host has no players, and never leads.
func _init(link: Link, host_seed: int, is_dedicated := false) -> void:
	_link = link
	_is_dedicated = is_dedicated
	link.heard.connect(_on_heard)
	link.peer_joined.connect(_on_peer_joined)
	link.peer_left.connect(_on_peer_left)
	_dress(host_seed)
	if link.is_host:
		_publish()


## Keeps what the font can draw on one line, and no more than fits.
static func clean_name(typed: String) -> String:
	var font := ThemeDB.get_project_theme().default_font
	var kept := ""
	for letter: String in typed.left(4 * LONGEST_NAME).replace("\u00a0", " "):
		if letter.unicode_at(0) >= 32 and font.has_char(letter.unicode_at(0)):
			kept += letter
	return kept.strip_edges().left(LONGEST_NAME).strip_edges()


## Asks for a seat for a player at this machine, or renames him. With no `input`, a bot plays it.
func sit(slot: int, input: InputSource, player_name: String) -> void:
	_inputs[slot] = input
	_link.tell_host({"kind": Message.Kind.SIT, "slot": slot, "name": clean_name(player_name)})


func stand(slot: int) -> void:
	_inputs.erase(slot)
	_link.tell_host({"kind": Message.Kind.STAND, "slot": slot})


## For the leader.
func choose_skill(chosen: int) -> void:
	_link.tell_host({"kind": Message.Kind.SKILL, "skill": chosen})


func is_leader() -> bool:
	return leader == _link.own_peer()


## Whether this machine moves the seat's runner.
func is_local(seat: Seat) -> bool:
	return seat.peer == _link.own_peer()


func player_count() -> int:
	return seats.filter(func(seat: Seat) -> bool: return not seat.is_bot).size()


## Null if that player has none.
func seat_of(peer: int, slot: int) -> Seat:
	for seat: Seat in seats:
		if seat.peer == peer and seat.slot == slot:
			return seat
	return null


func _on_heard(message: Dictionary, peer: int) -> void:
	match message["kind"]:
		Message.Kind.ROSTER:
			_take(message)
		Message.Kind.SIT when is_open and message["slot"] != Seat.NO_SLOT:
			_seat(peer, message["slot"], clean_name(message["name"]))
		Message.Kind.STAND when seat_of(peer, message["slot"]) != null:
			_give_to_bots([seat_of(peer, message["slot"])])
		Message.Kind.SKILL when is_open and peer == leader:
			skill = message["skill"]
			_publish()


func _on_peer_joined(peer: int) -> void:
	_guests.append(peer)
	_publish()


func _on_peer_left(peer: int) -> void:
	_guests.erase(peer)
	_give_to_bots(seats.filter(func(seat: Seat) -> bool: return seat.peer == peer))


func _seat(peer: int, slot: int, player_name: String) -> void:
	var seat := seat_of(peer, slot)
	if seat == null:
		seat = seat_of(Seat.HOST, Seat.NO_SLOT)
	if seat != null:
		seat.peer = peer
		seat.slot = slot
		seat.player_name = player_name
		_publish()


# The seats change only as the message is heard, so that every machine can say who has gone.
func _give_to_bots(vacated: Array[Seat]) -> void:
	_link.tell_all(_describe(vacated))


func _publish() -> void:
	_link.tell_all(_describe())


func _describe(vacated: Array[Seat] = []) -> Dictionary:
	var entries: Array[Dictionary] = []
	var peers: Array[int] = []
	for seat: Seat in seats:
		var entry := {"peer": seat.peer, "slot": seat.slot, "name": seat.player_name}
		entries.append(VACANT if seat in vacated else entry)
		peers.append(entries[-1]["peer"])
	var seated := _guests.filter(peers.has)
	var first_guest: int = NO_LEADER if seated.is_empty() else seated[0]
	return {
		"kind": Message.Kind.ROSTER,
		"seed": table_seed,
		"skill": skill,
		"leader": first_guest if _is_dedicated else Seat.HOST,
		"seats": entries,
	}


func _take(message: Dictionary) -> void:
	if message["seed"] != table_seed:
		_dress(message["seed"])
	skill = message["skill"]
	leader = message["leader"]
	var gone: Dictionary[Seat, String] = {}
	for seat: Seat in seats:
		var entry: Dictionary = message["seats"][seat.index]
		if not is_open and not seat.is_bot and entry["slot"] == Seat.NO_SLOT:
			gone[seat] = seat.title()
		seat.peer = entry["peer"]
		seat.slot = entry["slot"]
		seat.player_name = clean_name(entry["name"])
		seat.input = _inputs.get(seat.slot) if is_local(seat) else null
	changed.emit()
	for seat: Seat in gone:
		replaced.emit(seat, gone[seat])


func _dress(new_seed: int) -> void:
	table_seed = new_seed
	var liveries := Livery.deal(new_seed)
	for seat: Seat in seats:
		seat.livery = liveries[seat.index]
