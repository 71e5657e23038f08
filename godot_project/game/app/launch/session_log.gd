class_name SessionLog
extends Node
## Logs who joins and leaves an online Showdown session, and who wins. It writes to the standard
## error, because the standard output is for the result.

## Guests can join and leave as often as they like, so the lines about that are rate-limited.
const LINES_PER_SECOND := 2.0
const LINES_AT_ONCE := 40.0

var _session: Session
## The last player in each seat, as a peer and a slot, and that player's name.
var _holders: Dictionary[int, Vector2i] = {}
var _titles: Dictionary[int, String] = {}
var _leader: int
var _tournament: ShowdownTournament
var _lines := RateLimiter.new(LINES_PER_SECOND, LINES_AT_ONCE)
var _left_out := 0


func _init(director: Director) -> void:
	_session = director.session
	_session.roster.changed.connect(_on_roster_changed)
	_leader = _session.roster.leader
	if _session.link.is_host:
		_session.roster_host.removing.connect(_on_removing)
		(_session.link as HostLink).wrong_code_tried.connect(_on_wrong_code_tried)
	director.screen_created.connect(_on_screen_made)
	director.tournament_finished.connect(_on_tournament_finished)
	_on_roster_changed()


static func write(line: String) -> void:
	printerr("%s %s" % [Time.get_datetime_string_from_system(false, true), line])


## Puts a name in quotes, so that it cannot be mistaken for another part of the line.
static func quote(title: String) -> String:
	return JSON.stringify(title)


func _physics_process(_delta: float) -> void:
	_lines.refill(RoundClock.TICK)
	if _left_out > 0 and _lines.try_spend():
		write("%d comings and goings were left out" % _left_out)
		_left_out = 0


func _on_roster_changed() -> void:
	for seat: Seat in _session.roster.seats:
		var holder := Vector2i(seat.peer, seat.slot)
		var number := seat.index + 1
		if seat.index in _holders and _holders[seat.index] != holder:
			_holders.erase(seat.index)
			var sequel := "" if _session.roster.is_open else ", and a bot took over"
			_mention("%s left seat %d%s" % [quote(_titles[seat.index]), number, sequel])
		if not seat.is_bot and seat.index not in _holders:
			_holders[seat.index] = holder
			var line := (
				"%s joined, in seat %d" if _session.roster.is_open else "%s is back in seat %d"
			)
			_mention(line % [quote(seat.display_name()), number])
		_titles[seat.index] = seat.display_name()
	if _leader != _session.roster.leader:
		_leader = _session.roster.leader
		for title: String in _session.roster.display_names_at(_leader).slice(0, 1):
			_mention("%s leads" % quote(title))


func _on_removing(titles: PackedStringArray) -> void:
	for title: String in titles:
		_mention("The leader removed %s" % quote(title))


func _on_wrong_code_tried(address: String) -> void:
	_mention("A wrong join code came from %s" % address)


func _on_screen_made(screen: Node) -> void:
	if screen is Lobby:
		_mention("Back in the lobby")
	elif _tournament != _session.tournament:
		_tournament = _session.tournament
		_tournament.game_scored.connect(_on_game_scored)
		var rematch := ", rematch %d" % _tournament.rematch if _tournament.rematch > 0 else ""
		_mention("A tournament began, with seed %d%s" % [_tournament.seed, rematch])


func _on_game_scored(minigame: String, finish: PackedInt32Array, gained: PackedInt32Array) -> void:
	write("%s: %s" % [minigame, _places(finish, gained)])


func _on_tournament_finished() -> void:
	write("Final result: %s" % _places(_tournament.standings(), _tournament.points))


func _places(order: PackedInt32Array, points: PackedInt32Array) -> String:
	var places := PackedStringArray()
	for index: int in order:
		places.append("%s %d" % [quote(_session.roster.seats[index].display_name()), points[index]])
	return ", ".join(places)


func _mention(line: String) -> void:
	if _lines.try_spend():
		write(line)
	else:
		_left_out += 1
