class_name Director
extends Node
## Takes a table from the lobby through a tournament to the podium. The host says when.

## Whoever holds the director shows the screen, in place of the last.
signal screen_created(screen: Node)
signal tournament_finished
## This guest is back in mid-tournament, and his players with these slots get their seats again.
signal rejoined(slots: Array)

## As many as a message can number.
const REMATCH_RANGE := 65536

var session: Session
var screens: ScreenFactory
var current_screen := Session.Screen.LOBBY

var _next_rematch := 0
var _last_played := ""
## On the host: the screen that follows, in this many ticks; none if it is negative.
var _next_screen := Session.Screen.LOBBY
var _ticks_to_next_screen := -1
## On the host: the finish of each round so far, for a guest who comes back.
var _results: Array[PackedInt32Array] = []
## On a guest who came back during a round, until the next screen.
var _is_waiting_for_round_end := false
## Null unless the table is online.
var _idle_monitor: IdleMonitor


## It takes `link` as its child.
func _init(rules: ShowdownRules, link: Link, host_seed: int, is_dedicated := false) -> void:
	session = Session.new(rules, link, host_seed, is_dedicated)
	screens = ScreenFactory.new(session)
	screens.start_chosen.connect(begin)
	screens.lobby_chosen.connect(return_to_lobby)
	screens.round_finished.connect(_on_round_finished)
	link.message_received.connect(_on_message)
	link.peer_joined.connect(_on_peer_joined)
	link.join_refusal = _join_refusal
	add_child(link)
	if link.is_online:
		_idle_monitor = IdleMonitor.new(session)
		_idle_monitor.podium_abandoned.connect(_go_to.bind(Session.Screen.LOBBY, 0.0))
		add_child(_idle_monitor)


func _ready() -> void:
	_show(Session.Screen.LOBBY, 0)


func _physics_process(_delta: float) -> void:
	if session.roster.is_dedicated:
		_return_to_lobby_if_empty()
	_ticks_to_next_screen = maxi(_ticks_to_next_screen - 1, -1)
	if _ticks_to_next_screen == 0:
		session.roster_host.give_seats_back()
		var is_new := _is_between_tournaments()
		var rematch := _choose_rematch() if is_new else session.tournament.rematch
		session.link.send_to_all(
			{"kind": Message.Kind.SCREEN, "screen": _next_screen, "rematch": rematch}
		)


## For the leader, from the lobby or the podium.
func begin() -> void:
	session.link.send_to_host(
		{"kind": Message.Kind.REQUEST_SCREEN, "screen": Session.Screen.STANDINGS}
	)


## For the leader.
func return_to_lobby() -> void:
	session.link.send_to_host({"kind": Message.Kind.REQUEST_SCREEN, "screen": Session.Screen.LOBBY})


func _on_message(message: Dictionary, peer: int) -> void:
	match message["kind"]:
		Message.Kind.SCREEN:
			_show(message["screen"], message["rematch"])
		Message.Kind.REQUEST_SCREEN when (
			peer == session.roster.leader and _may_go_to(message["screen"])
		):
			_go_to(message["screen"], 0.0)
		Message.Kind.RESUME when session.tournament == null:
			_resume(message)
		Message.Kind.RESULT when session.link.is_host:
			_results.append(message["finish"])
		Message.Kind.RESULT when _is_waiting_for_round_end and not session.tournament.is_over:
			session.tournament.record(message["finish"])


# A bot finishes the round that it is playing, because a guest cannot build a stage half way in.
func _on_peer_joined(peer: int) -> void:
	var slots := session.roster_host.reserved_slots(peer)
	if slots.is_empty():
		return
	if current_screen != Session.Screen.STAGE:
		session.roster_host.give_seats_back()
	var message := {"kind": Message.Kind.RESUME, "screen": current_screen, "slots": slots}
	message.merge({"rematch": session.tournament.rematch, "results": _results})
	session.link.send_to_guest(peer, message)


func _resume(message: Dictionary) -> void:
	_open_tournament(message["rematch"])
	for finish: PackedInt32Array in message["results"]:
		session.tournament.record(finish)
	_enter(Session.Screen.STAGE)
	rejoined.emit(message["slots"])
	if message["screen"] == Session.Screen.STAGE:
		_is_waiting_for_round_end = true
		screen_created.emit(screens.create_waiting_screen())
	else:
		_show(message["screen"], message["rematch"])


func _is_between_tournaments() -> bool:
	return current_screen in [Session.Screen.LOBBY, Session.Screen.PODIUM]


func _may_go_to(screen: Session.Screen) -> bool:
	if screen == Session.Screen.STANDINGS:
		return _is_between_tournaments()
	return screen == Session.Screen.LOBBY and current_screen != Session.Screen.LOBBY


func _go_to(screen: Session.Screen, seconds: float) -> void:
	if session.link.is_host:
		_next_screen = screen
		_ticks_to_next_screen = RoundClock.ticks_in(seconds) + 1


func _show(screen: Session.Screen, rematch: int) -> void:
	if screen == Session.Screen.STANDINGS and _is_between_tournaments():
		_open_tournament(rematch)
	elif screen != Session.Screen.LOBBY and not _fits_the_tournament(screen):
		return
	_enter(screen)
	if screen == Session.Screen.STANDINGS:
		_go_to(Session.Screen.STAGE, StandingsScreen.SECONDS)
	elif screen == Session.Screen.STAGE:
		_last_played = session.tournament.minigame
	screen_created.emit(screens.create(screen))
	if screen == Session.Screen.PODIUM:
		tournament_finished.emit()


func _enter(screen: Session.Screen) -> void:
	current_screen = screen
	_is_waiting_for_round_end = false
	session.roster.is_open = screen == Session.Screen.LOBBY
	if _idle_monitor != null:
		_idle_monitor.restart(_is_between_tournaments())


func _open_tournament(rematch: int) -> void:
	session.tournament = _create_tournament(rematch)
	_next_rematch = (rematch + 1) % REMATCH_RANGE
	_results.clear()


func _create_tournament(rematch: int) -> ShowdownTournament:
	var heats := session.rules.heats_by_id()
	return ShowdownTournament.create(heats, Seat.COUNT, session.roster.session_seed, rematch)


# The next rematch avoids only the closing minigame, which an abandoned tournament did not reach.
# With only two, every rematch has the same order, so there is none to choose.
func _choose_rematch() -> int:
	var rematch := _next_rematch
	while (
		session.rules.minigames.size() > 2 and _create_tournament(rematch).minigame == _last_played
	):
		rematch = (rematch + 1) % REMATCH_RANGE
	return rematch


func _fits_the_tournament(screen: Session.Screen) -> bool:
	return (
		session.tournament != null
		and session.tournament.is_over == (screen == Session.Screen.PODIUM)
	)


func _on_round_finished() -> void:
	# The leader has asked for the lobby in this very tick.
	if _ticks_to_next_screen > 0:
		return
	if session.tournament.is_over:
		_go_to(Session.Screen.PODIUM, 0.0)
	else:
		_go_to(
			Session.Screen.STANDINGS if session.tournament.heat == 0 else Session.Screen.STAGE, 0.0
		)


func _return_to_lobby_if_empty() -> void:
	if session.roster.leader != Roster.NO_LEADER:
		return
	var wait := RoundClock.ticks_in(session.rules.rejoin_wait)
	if current_screen != Session.Screen.PODIUM and session.roster_host.expects_a_guest(wait):
		return
	_ticks_to_next_screen = -1
	if current_screen != Session.Screen.LOBBY:
		_go_to(Session.Screen.LOBBY, 0.0)


func _join_refusal() -> String:
	if current_screen != Session.Screen.LOBBY or _ticks_to_next_screen > 0:
		return DisconnectReason.message_for(DisconnectReason.Code.UNDER_WAY)
	var is_full := session.roster.player_count() == Seat.COUNT
	return DisconnectReason.message_for(DisconnectReason.Code.FULL) if is_full else ""
