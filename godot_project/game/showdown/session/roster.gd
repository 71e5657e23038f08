class_name Roster
extends RefCounted
## Who has each seat. The host decides, and tells everyone.

signal changed
## A player of another machine has gone in mid-tournament, and a bot has his seat.
signal replaced(seat: Seat, former_title: String)
## On the host: the leader is removing the players who have these titles.
signal removing(titles: PackedStringArray)

const MAX_NAME_LENGTH := 12
const NO_LEADER := 0
const DEFAULT_SKILL := 1
const VACANT := {"peer": Seat.HOST, "slot": Seat.NO_SLOT, "name": ""}

## The same objects for as long as the roster lasts.
var seats := Seat.create_all(0)
## Decides the liveries, the order and every schedule.
var session_seed := 0
## An index into `ShowdownRules.skills`.
var skill := DEFAULT_SKILL
## The peer that starts tournaments and removes players. At first it is the host, or on a server
## the guest who came first.
var leader := NO_LEADER
## Players can sit and rename themselves only while this is set.
var is_open := true:
	set(open):
		is_open = open
		if open:
			_held.clear()
var is_dedicated: bool

var _link: Link
## The input of each player at this machine, by slot; null for one that a bot plays.
var _inputs: Dictionary[int, InputSource] = {}
## The rest are the host's. The `Link.guest_id` of each peer.
var _guests: Dictionary[int, int] = {}
## The first of these peers that has a seat leads.
var _lead_order: Array[int] = []
var _held := ReservedSeats.new()


## Only the host's `host_seed` counts. A dedicated host has no players, and never leads.
func _init(link: Link, host_seed: int, dedicated := false) -> void:
	_link = link
	is_dedicated = dedicated
	if not dedicated:
		_lead_order.append(Seat.HOST)
	link.has_reserved_seats = _held.has
	link.guest_dropped.connect(_held.note_drop)
	link.message_received.connect(_on_message)
	link.peer_joined.connect(_on_peer_joined)
	link.peer_left.connect(_on_peer_left)
	_apply_costume(host_seed)
	if link.is_host:
		_publish()


## Keeps what the font can draw on one line, and no more than fits.
static func clean_name(typed: String) -> String:
	var font := ThemeDB.get_project_theme().default_font
	var kept := ""
	for letter: String in typed.left(4 * MAX_NAME_LENGTH).replace("\u00a0", " "):
		if letter.unicode_at(0) >= 32 and font.has_char(letter.unicode_at(0)):
			kept += letter
	return kept.strip_edges().left(MAX_NAME_LENGTH).strip_edges()


## Asks for a seat for a player at this machine, or renames him. With no `input`, a bot plays it.
func take_seat(slot: int, input: InputSource, player_name: String) -> void:
	_inputs[slot] = input
	_link.send_to_host(
		{"kind": Message.Kind.TAKE_SEAT, "slot": slot, "name": clean_name(player_name)}
	)


## Says who plays a seat that the host gives back to this machine.
func attach(slot: int, input: InputSource) -> void:
	_inputs[slot] = input
	var seat := seat_of(_link.own_peer(), slot)
	if seat != null:
		seat.input = input


func leave_seat(slot: int) -> void:
	_inputs.erase(slot)
	_link.send_to_host({"kind": Message.Kind.LEAVE_SEAT, "slot": slot})


## For the leader.
func choose_skill(chosen: int) -> void:
	_link.send_to_host({"kind": Message.Kind.SET_SKILL, "skill": chosen})


## For the leader, with one of `removable_peers`.
func remove(peer: int) -> void:
	_link.send_to_host({"kind": Message.Kind.REMOVE_PEER, "peer": peer})


## For the host. The former leader becomes the last in line.
func make_leader(peer: int) -> void:
	_lead_order.erase(leader)
	_lead_order.append(leader)
	_lead_order.erase(peer)
	_lead_order.push_front(peer)
	_publish()


## For the host: the slots of the seats that bots keep for a guest who has come back.
func reserved_slots(peer: int) -> Array:
	return _held.slots_of(_guests[peer])


## For the host, between rounds. Every guest who has come back takes his seats from the bots.
func give_seats_back() -> void:
	for peer: int in _guests:
		if _held.has(_guests[peer]):
			_held.give_back(_guests[peer], peer, seats)
			_publish()


## For the host: whether a guest is waiting for his seats, or was dropped in the last `ticks`.
func expects_a_guest(ticks: int) -> bool:
	return _guests.values().any(_held.has) or _held.was_anyone_dropped_within(ticks)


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


## Whom this machine may remove: nobody unless it leads, and never the host.
func removable_peers() -> Array[int]:
	var is_removable := func(peer: int) -> bool: return peer not in [Seat.HOST, leader]
	return seated_peers().filter(is_removable) if is_leader() else ([] as Array[int])


## Of the players at one machine.
func display_names_at(peer: int) -> PackedStringArray:
	return _seats_at(peer).map(func(seat: Seat) -> String: return seat.display_name())


## Null if that player has none.
func seat_of(peer: int, slot: int) -> Seat:
	for seat: Seat in seats:
		if seat.peer == peer and seat.slot == slot:
			return seat
	return null


func _on_message(message: Dictionary, peer: int) -> void:
	match message["kind"]:
		Message.Kind.ROSTER:
			_take(message)
		Message.Kind.TAKE_SEAT when is_open and message["slot"] != Seat.NO_SLOT:
			_seat(peer, message["slot"], clean_name(message["name"]))
		Message.Kind.LEAVE_SEAT when seat_of(peer, message["slot"]) != null:
			_give_to_bots([seat_of(peer, message["slot"])])
		Message.Kind.SET_SKILL when is_open and peer == leader:
			skill = message["skill"]
			_publish()
		Message.Kind.REMOVE_PEER when peer == leader and message["peer"] != leader:
			_remove(message["peer"])


func _on_peer_joined(peer: int) -> void:
	_guests[peer] = _link.guest_id(peer)
	_lead_order.append(peer)
	_publish()


func _on_peer_left(peer: int) -> void:
	if not is_open and peer in _guests:
		_held.hold(_guests[peer], _seats_at(peer))
	_guests.erase(peer)
	_lead_order.erase(peer)
	_give_to_bots(_seats_at(peer))


func _remove(peer: int) -> void:
	if peer in _guests and peer in seated_peers():
		removing.emit(display_names_at(peer))
		# First, so that no seat is held for him.
		_guests.erase(peer)
		_link.ban(peer)


func _seats_at(peer: int) -> Array[Seat]:
	return seats.filter(func(seat: Seat) -> bool: return seat.peer == peer and not seat.is_bot)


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
	_link.send_to_all(_describe(vacated))


func _publish() -> void:
	_link.send_to_all(_describe())


func _describe(vacated: Array[Seat] = []) -> Dictionary:
	var entries: Array[Dictionary] = []
	# A host that is no server can lead without a seat.
	var peers: Array[int] = [Seat.HOST]
	for seat: Seat in seats:
		var entry := {"peer": seat.peer, "slot": seat.slot, "name": seat.player_name}
		entries.append(VACANT if seat in vacated else entry)
		peers.append(entries[-1]["peer"])
	var in_line := _lead_order.filter(peers.has)
	return {
		"kind": Message.Kind.ROSTER,
		"seed": session_seed,
		"skill": skill,
		"leader": NO_LEADER if in_line.is_empty() else in_line[0],
		"seats": entries,
	}


func _take(message: Dictionary) -> void:
	if message["seed"] != session_seed:
		_apply_costume(message["seed"])
	skill = message["skill"]
	leader = message["leader"]
	var gone: Dictionary[Seat, String] = {}
	for seat: Seat in seats:
		var entry: Dictionary = message["seats"][seat.index]
		if not is_open and not seat.is_bot and entry["slot"] == Seat.NO_SLOT:
			gone[seat] = seat.display_name()
		seat.peer = entry["peer"]
		seat.slot = entry["slot"]
		seat.player_name = clean_name(entry["name"])
		seat.input = _inputs.get(seat.slot) if is_local(seat) else null
	changed.emit()
	for seat: Seat in gone:
		replaced.emit(seat, gone[seat])


func _apply_costume(new_seed: int) -> void:
	session_seed = new_seed
	var costumes := Costume.deal(new_seed)
	for seat: Seat in seats:
		seat.costume = costumes[seat.index]
