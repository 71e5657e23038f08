class_name Director
extends Node
## Takes a table from the lobby through a tournament to the podium. The host says when.

## Whoever holds the director shows the screen, in place of the last.
signal screen_made(screen: Node)
signal tournament_finished
signal leave_chosen

enum Screen { LOBBY, CORRIDOR, STAGE, PODIUM }

const LOBBY := preload("res://game/showdown/screens/lobby.tscn")
const CORRIDOR := preload("res://game/showdown/screens/corridor.tscn")
const PODIUM := preload("res://game/showdown/screens/podium.tscn")
## As many as a message can number.
const REMATCHES := 65536

var table := Table.new()
var showing := Screen.LOBBY

var _next_rematch := 0
var _last_played := ""
## On the host: the screen that follows, in this many ticks; none if it is negative.
var _next := Screen.LOBBY
var _ticks_to_next := -1


## It takes `link` as its child.
func _init(rules: ShowdownRules, link: Link, host_seed: int, is_dedicated := false) -> void:
	table.rules = rules
	table.link = link
	table.roster = Roster.new(link, host_seed, is_dedicated)
	link.heard.connect(_on_heard)
	link.refusal = _refusal
	add_child(link)
	if is_dedicated:
		table.roster.changed.connect(_close_if_deserted)


func _ready() -> void:
	_show(Screen.LOBBY, 0)


func _physics_process(_delta: float) -> void:
	_ticks_to_next = maxi(_ticks_to_next - 1, -1)
	if _ticks_to_next == 0:
		var is_new := showing in [Screen.LOBBY, Screen.PODIUM]
		var rematch := _fresh_rematch() if is_new else table.tournament.rematch
		table.link.tell_all({"kind": Message.Kind.SCREEN, "screen": _next, "rematch": rematch})


## For the leader, from the lobby or the podium.
func begin() -> void:
	table.link.tell_host({"kind": Message.Kind.REQUEST, "screen": Screen.CORRIDOR})


## For the leader.
func return_to_lobby() -> void:
	table.link.tell_host({"kind": Message.Kind.REQUEST, "screen": Screen.LOBBY})


func _on_heard(message: Dictionary, peer: int) -> void:
	match message["kind"]:
		Message.Kind.SCREEN:
			_show(message["screen"], message["rematch"])
		Message.Kind.REQUEST when peer == table.roster.leader and _may_go_to(message["screen"]):
			_go_to(message["screen"], 0.0)


func _may_go_to(screen: Screen) -> bool:
	if screen == Screen.CORRIDOR:
		return showing in [Screen.LOBBY, Screen.PODIUM]
	return screen == Screen.LOBBY and showing != Screen.LOBBY


func _go_to(screen: Screen, seconds: float) -> void:
	if table.link.is_host:
		_next = screen
		_ticks_to_next = RoundClock.ticks_in(seconds) + 1


func _show(screen: Screen, rematch: int) -> void:
	var is_between := showing in [Screen.LOBBY, Screen.PODIUM]
	if screen == Screen.CORRIDOR and is_between:
		table.tournament = _tournament(rematch)
		_next_rematch = (rematch + 1) % REMATCHES
	elif screen != Screen.LOBBY and not _fits_the_tournament(screen):
		return
	showing = screen
	table.roster.is_open = screen == Screen.LOBBY
	screen_made.emit([_lobby, _corridor, _stage, _podium][screen].call())
	if screen == Screen.PODIUM:
		tournament_finished.emit()


func _tournament(rematch: int) -> ShowdownTournament:
	var heats := table.rules.heats_by_id()
	return ShowdownTournament.create(heats, Seat.COUNT, table.roster.table_seed, rematch)


# The next rematch avoids only the closing minigame, which an abandoned tournament did not reach.
func _fresh_rematch() -> int:
	var rematch := _next_rematch
	while table.rules.minigames.size() > 1 and _tournament(rematch).minigame == _last_played:
		rematch = (rematch + 1) % REMATCHES
	return rematch


func _fits_the_tournament(screen: Screen) -> bool:
	return table.tournament != null and table.tournament.is_over == (screen == Screen.PODIUM)


func _lobby() -> Node:
	var lobby: Lobby = LOBBY.instantiate()
	lobby.table = table
	lobby.start_chosen.connect(begin)
	lobby.closed.connect(leave_chosen.emit)
	return lobby


func _corridor() -> Node:
	var tournament := table.tournament
	var corridor: Corridor = CORRIDOR.instantiate()
	corridor.seats = table.roster.seats
	corridor.points = tournament.points
	corridor.standings = tournament.standings()
	corridor.next_title = table.rules.minigame(tournament.minigame).title
	corridor.game_number = tournament.game_index + 1
	corridor.game_count = tournament.order.size()
	_go_to(Screen.STAGE, Corridor.SECONDS)
	return corridor


func _stage() -> Node:
	var spec := table.rules.minigame(table.tournament.minigame)
	_last_played = spec.id
	var stage: Minigame = spec.scene.instantiate()
	stage.spec = spec
	stage.table = table
	stage.finished.connect(_on_round_finished)
	return stage


func _podium() -> Node:
	var podium: Podium = PODIUM.instantiate()
	podium.seats = table.roster.seats
	podium.points = table.tournament.points
	podium.standings = table.tournament.standings()
	podium.can_choose = table.roster.is_leader()
	podium.rematch_chosen.connect(begin)
	podium.lobby_chosen.connect(return_to_lobby)
	podium.leave_chosen.connect(leave_chosen.emit)
	return podium


func _on_round_finished() -> void:
	# The leader has asked for the lobby in this very tick.
	if _ticks_to_next > 0:
		return
	if table.tournament.is_over:
		_go_to(Screen.PODIUM, 0.0)
	else:
		_go_to(Screen.CORRIDOR if table.tournament.heat == 0 else Screen.STAGE, 0.0)


func _close_if_deserted() -> void:
	if table.roster.leader != Roster.NO_LEADER:
		return
	_ticks_to_next = -1
	if showing != Screen.LOBBY:
		_go_to(Screen.LOBBY, 0.0)


func _refusal() -> String:
	if showing != Screen.LOBBY or _ticks_to_next > 0:
		return "A tournament is under way. Join when it is over."
	return "The lobby is full." if table.roster.player_count() == Seat.COUNT else ""
