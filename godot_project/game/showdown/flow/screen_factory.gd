class_name ScreenFactory
extends RefCounted
## Creates each screen of a session, filled in with the session's current state. It passes the
## screens' signals on as its own.

## The leader wants to start a tournament, from the lobby or the podium.
signal start_chosen
signal lobby_chosen
signal leave_chosen
signal remove_chosen
signal round_finished

const LOBBY := preload("res://game/showdown/screens/lobby.tscn")
const STANDINGS := preload("res://game/showdown/screens/standings_screen.tscn")
const PODIUM := preload("res://game/showdown/screens/podium.tscn")

var _session: Session


func _init(session: Session) -> void:
	_session = session


func create(screen: Session.Screen) -> Node:
	match screen:
		Session.Screen.LOBBY:
			return _create_lobby()
		Session.Screen.STANDINGS:
			return _create_standings()
		Session.Screen.STAGE:
			return _create_stage()
	return _create_podium()


## The screen for a guest that has rejoined during a round, and waits for it to end.
func create_waiting_screen() -> Node:
	var screen := _create_standings()
	screen.caption = StandingsScreen.WAITING_FOR_ROUND_END
	return screen


func _create_lobby() -> Lobby:
	var lobby: Lobby = LOBBY.instantiate()
	lobby.session = _session
	lobby.start_chosen.connect(start_chosen.emit)
	lobby.remove_chosen.connect(remove_chosen.emit)
	lobby.closed.connect(leave_chosen.emit)
	return lobby


func _create_standings() -> StandingsScreen:
	var tournament := _session.tournament
	# A guest can rejoin while the last round's scores are shown, when there is no next minigame.
	var game := mini(tournament.game_index, tournament.order.size() - 1)
	var screen: StandingsScreen = STANDINGS.instantiate()
	screen.seats = _session.roster.seats
	screen.points = tournament.points
	screen.standings = tournament.standings()
	screen.next_title = _session.rules.minigame(tournament.order[game]).title
	screen.game_number = game + 1
	screen.game_count = tournament.order.size()
	return screen


func _create_stage() -> Minigame:
	var spec := _session.rules.minigame(_session.tournament.minigame)
	var stage: Minigame = spec.scene.instantiate()
	stage.spec = spec
	stage.session = _session
	stage.finished.connect(round_finished.emit)
	return stage


func _create_podium() -> Podium:
	var podium: Podium = PODIUM.instantiate()
	podium.seats = _session.roster.seats
	podium.points = _session.tournament.points
	podium.standings = _session.tournament.standings()
	podium.can_choose = _session.roster.is_leader()
	podium.rematch_chosen.connect(start_chosen.emit)
	podium.lobby_chosen.connect(lobby_chosen.emit)
	podium.leave_chosen.connect(leave_chosen.emit)
	return podium
