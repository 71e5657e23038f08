class_name Director
extends Node
## Takes a session from the lobby, through the rounds of a tournament, to the podium.
##
## Every machine has a director. The host's decides when the screen changes, and sends a message
## that all of them follow. It also tells a guest that rejoins how the tournament stands.

## The owner of the director must show this screen in place of the last one.
signal screen_created(screen: Node)
signal tournament_finished
## This guest has rejoined during a tournament. Its players with these slots get their seats back.
signal rejoined(slots: Array)

## Rematch numbers wrap around here, because a message has 16 bits for them.
const REMATCH_RANGE := 65536

var session: Session
var screens: ScreenFactory
var current_screen := Session.Screen.LOBBY

var _next_rematch := 0
var _last_played := ""
## On the host: the next screen, and the ticks until it is shown. The ticks are negative if no
## change is planned.
var _next_screen := Session.Screen.LOBBY
var _ticks_to_next_screen := -1
## On the host: the ranking of each round so far, to send to a guest that rejoins.
var _results: Array[PackedInt32Array] = []
## True on a guest that rejoined during a round, until the next screen.
var _is_waiting_for_round_end := false
## Null unless the session is online.
var _idle_monitor: IdleMonitor


## The director adds `link` as its child.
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


## Asks the host to start a tournament. Only the leader may, from the lobby or the podium.
func begin() -> void:
	session.link.send_to_host(
		{"kind": Message.Kind.REQUEST_SCREEN, "screen": Session.Screen.STANDINGS}
	)


## Asks the host to go back to the lobby. Only the leader may.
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


# A guest that rejoins during a round gets its seats only after that round, because it cannot build
# a stage that is already being played.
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


# Skips rematch numbers until the tournament does not start with the minigame that was played last.
# `ShowdownTournament` already avoids that after a finished tournament, but not after an abandoned
# one. With only two minigames the order never changes, so nothing is skipped.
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
	# The leader has just asked for the lobby, and that request must not be overwritten.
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
