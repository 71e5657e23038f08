class_name Director
extends Node
## Takes a table from the lobby through a tournament to the podium. The host says when.

## Whoever holds the director shows the screen, in place of the last.
signal screen_created(screen: Node)
signal tournament_finished
signal leave_chosen
signal remove_chosen
## This guest is back in mid-tournament, and his players with these slots get their seats again.
signal rejoined(slots: Array)

enum Screen { LOBBY, STANDINGS, STAGE, PODIUM }

const LOBBY := preload("res://game/showdown/screens/lobby.tscn")
const STANDINGS := preload("res://game/showdown/screens/standings_screen.tscn")
const PODIUM := preload("res://game/showdown/screens/podium.tscn")
## As many as a message can number.
const REMATCHES := 65536

var session := Session.new()
var current_screen := Screen.LOBBY

var _next_rematch := 0
var _last_played := ""
## On the host: the screen that follows, in this many ticks; none if it is negative.
var _next := Screen.LOBBY
var _ticks_to_next := -1
## On the host: the finish of each round so far, for a guest who comes back.
var _results: Array[PackedInt32Array] = []
## On a guest who came back during a round, until the next screen.
var _is_sitting_out := false
## Null unless the table is online.
var _idle_monitor: IdleMonitor


## It takes `link` as its child.
func _init(rules: ShowdownRules, link: Link, host_seed: int, is_dedicated := false) -> void:
	session.rules = rules
	session.link = link
	session.roster = Roster.new(link, host_seed, is_dedicated)
	link.message_received.connect(_on_message)
	link.peer_joined.connect(_on_peer_joined)
	link.join_refusal = _join_refusal
	add_child(link)
	if link.is_online:
		_idle_monitor = IdleMonitor.new(session)
		_idle_monitor.podium_abandoned.connect(_go_to.bind(Screen.LOBBY, 0.0))
		add_child(_idle_monitor)


func _ready() -> void:
	_show(Screen.LOBBY, 0)


func _physics_process(_delta: float) -> void:
	if session.roster.is_dedicated:
		_close_if_deserted()
	_ticks_to_next = maxi(_ticks_to_next - 1, -1)
	if _ticks_to_next == 0:
		session.roster.give_seats_back()
		var is_new := current_screen in [Screen.LOBBY, Screen.PODIUM]
		var rematch := _fresh_rematch() if is_new else session.tournament.rematch
		session.link.send_to_all({"kind": Message.Kind.SCREEN, "screen": _next, "rematch": rematch})


## For the leader, from the lobby or the podium.
func begin() -> void:
	session.link.send_to_host({"kind": Message.Kind.REQUEST_SCREEN, "screen": Screen.STANDINGS})


## For the leader.
func return_to_lobby() -> void:
	session.link.send_to_host({"kind": Message.Kind.REQUEST_SCREEN, "screen": Screen.LOBBY})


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
		Message.Kind.RESULT when _is_sitting_out and not session.tournament.is_over:
			session.tournament.record(message["finish"])


# A bot finishes the round that it is playing, because a guest cannot build a stage half way in.
func _on_peer_joined(peer: int) -> void:
	var slots := session.roster.reserved_slots(peer)
	if slots.is_empty():
		return
	if current_screen != Screen.STAGE:
		session.roster.give_seats_back()
	var message := {"kind": Message.Kind.RESUME, "screen": current_screen, "slots": slots}
	message.merge({"rematch": session.tournament.rematch, "results": _results})
	session.link.send_to_guest(peer, message)


func _resume(message: Dictionary) -> void:
	_open_tournament(message["rematch"])
	for finish: PackedInt32Array in message["results"]:
		session.tournament.record(finish)
	_enter(Screen.STAGE)
	rejoined.emit(message["slots"])
	if message["screen"] == Screen.STAGE:
		_is_sitting_out = true
		var corridor := _corridor()
		corridor.caption = StandingsScreen.WAITING_FOR_ROUND_END
		screen_created.emit(corridor)
	else:
		_show(message["screen"], message["rematch"])


func _may_go_to(screen: Screen) -> bool:
	if screen == Screen.STANDINGS:
		return current_screen in [Screen.LOBBY, Screen.PODIUM]
	return screen == Screen.LOBBY and current_screen != Screen.LOBBY


func _go_to(screen: Screen, seconds: float) -> void:
	if session.link.is_host:
		_next = screen
		_ticks_to_next = RoundClock.ticks_in(seconds) + 1


func _show(screen: Screen, rematch: int) -> void:
	var is_between := current_screen in [Screen.LOBBY, Screen.PODIUM]
	if screen == Screen.STANDINGS and is_between:
		_open_tournament(rematch)
	elif screen != Screen.LOBBY and not _fits_the_tournament(screen):
		return
	_enter(screen)
	screen_created.emit([_lobby, _corridor, _stage, _podium][screen].call())
	if screen == Screen.PODIUM:
		tournament_finished.emit()


func _enter(screen: Screen) -> void:
	current_screen = screen
	_is_sitting_out = false
	session.roster.is_open = screen == Screen.LOBBY
	if _idle_monitor != null:
		_idle_monitor.restart(screen in [Screen.LOBBY, Screen.PODIUM])


func _open_tournament(rematch: int) -> void:
	session.tournament = _tournament(rematch)
	_next_rematch = (rematch + 1) % REMATCHES
	_results.clear()


func _tournament(rematch: int) -> ShowdownTournament:
	var heats := session.rules.heats_by_id()
	return ShowdownTournament.create(heats, Seat.COUNT, session.roster.session_seed, rematch)


# The next rematch avoids only the closing minigame, which an abandoned tournament did not reach.
# With only two, every rematch has the same order, so there is none to choose.
func _fresh_rematch() -> int:
	var rematch := _next_rematch
	while session.rules.minigames.size() > 2 and _tournament(rematch).minigame == _last_played:
		rematch = (rematch + 1) % REMATCHES
	return rematch


func _fits_the_tournament(screen: Screen) -> bool:
	return session.tournament != null and session.tournament.is_over == (screen == Screen.PODIUM)


func _lobby() -> Node:
	var lobby: Lobby = LOBBY.instantiate()
	lobby.session = session
	lobby.start_chosen.connect(begin)
	lobby.remove_chosen.connect(remove_chosen.emit)
	lobby.closed.connect(leave_chosen.emit)
	return lobby


func _corridor() -> StandingsScreen:
	var tournament := session.tournament
	# A guest can come back while the last round's scores are shown.
	var game := mini(tournament.game_index, tournament.order.size() - 1)
	var corridor: StandingsScreen = STANDINGS.instantiate()
	corridor.seats = session.roster.seats
	corridor.points = tournament.points
	corridor.standings = tournament.standings()
	corridor.next_title = session.rules.minigame(tournament.order[game]).title
	corridor.game_number = game + 1
	corridor.game_count = tournament.order.size()
	_go_to(Screen.STAGE, StandingsScreen.SECONDS)
	return corridor


func _stage() -> Node:
	var spec := session.rules.minigame(session.tournament.minigame)
	_last_played = spec.id
	var stage: Minigame = spec.scene.instantiate()
	stage.spec = spec
	stage.session = session
	stage.finished.connect(_on_round_finished)
	return stage


func _podium() -> Node:
	var podium: Podium = PODIUM.instantiate()
	podium.seats = session.roster.seats
	podium.points = session.tournament.points
	podium.standings = session.tournament.standings()
	podium.can_choose = session.roster.is_leader()
	podium.rematch_chosen.connect(begin)
	podium.lobby_chosen.connect(return_to_lobby)
	podium.leave_chosen.connect(leave_chosen.emit)
	return podium


func _on_round_finished() -> void:
	# The leader has asked for the lobby in this very tick.
	if _ticks_to_next > 0:
		return
	if session.tournament.is_over:
		_go_to(Screen.PODIUM, 0.0)
	else:
		_go_to(Screen.STANDINGS if session.tournament.heat == 0 else Screen.STAGE, 0.0)


func _close_if_deserted() -> void:
	if session.roster.leader != Roster.NO_LEADER:
		return
	var wait := RoundClock.ticks_in(session.rules.rejoin_wait)
	if current_screen != Screen.PODIUM and session.roster.expects_a_guest(wait):
		return
	_ticks_to_next = -1
	if current_screen != Screen.LOBBY:
		_go_to(Screen.LOBBY, 0.0)


func _join_refusal() -> String:
	if current_screen != Screen.LOBBY or _ticks_to_next > 0:
		return "A tournament is under way. Join when it is over."
	return "The lobby is full." if session.roster.player_count() == Seat.COUNT else ""
