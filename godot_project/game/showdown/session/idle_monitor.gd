class_name IdleMonitor
extends Node
## Stops idle players from blocking an online session. Every machine tells the host when a button is
## pressed there. After a long time without one, the host replaces the leader or frees the server.

## On a server: everyone on the podium is idle, and no new guest can join until it is left.
signal podium_abandoned

const TICKS_BETWEEN_REPORTS := 60
const ACTIVITY_MESSAGES: Array[Message.Kind] = [
	Message.Kind.ACTIVE,
	Message.Kind.TAKE_SEAT,
	Message.Kind.LEAVE_SEAT,
	Message.Kind.SET_SKILL,
	Message.Kind.REQUEST_SCREEN,
	Message.Kind.REMOVE_PEER,
]

var _session: Session
## Whether the session is waiting for its leader, as it does in the lobby and on the podium.
var _is_waiting := false
var _tick := 0
var _was_pressed := false
var _next_report := 0
## The rest are used only on the host. This is the tick at which each peer was last active.
var _active_at: Dictionary[int, int] = {}
var _screen_tick := 0
## Who leads, and since when another machine has been waiting for it.
var _leader := Roster.NO_LEADER
var _awaited_since := 0


func _init(session: Session) -> void:
	_session = session
	if session.link.is_host:
		session.link.message_received.connect(_on_message)
		session.link.peer_left.connect(func(peer: int) -> void: _active_at.erase(peer))


# The press is reported later. Otherwise a press that makes the host the leader again would also
# press Start.
func _input(event: InputEvent) -> void:
	if ButtonCode.is_deliberate(event) and (_is_waiting or _session.link.is_host):
		_was_pressed = true


func _physics_process(_delta: float) -> void:
	_tick += 1
	if _was_pressed and _tick >= _next_report:
		_was_pressed = false
		_next_report = _tick + TICKS_BETWEEN_REPORTS
		_session.link.send_to_host({"kind": Message.Kind.ACTIVE})
	if _session.link.is_host and _is_waiting:
		_replace_idle_leader()
		if _session.roster.is_dedicated:
			_free_idle_server()


## Call it for each new screen, so that everyone's idle time starts from zero.
func restart(is_waiting: bool) -> void:
	_is_waiting = is_waiting
	_screen_tick = _tick


func _on_message(message: Dictionary, peer: int) -> void:
	if message["kind"] not in ACTIVITY_MESSAGES:
		return
	_active_at[peer] = _tick
	# The host becomes the leader again as soon as one of its players is back.
	if peer == Seat.HOST and not _session.roster.is_dedicated and not _session.roster.is_leader():
		_session.roster_host.make_leader(Seat.HOST)


func _replace_idle_leader() -> void:
	var others := _session.roster.seated_peers()
	others.erase(_session.roster.leader)
	if others.is_empty() or _leader != _session.roster.leader:
		_leader = _session.roster.leader
		_awaited_since = _tick
	var idle := mini(_idle_ticks(_leader), _tick - _awaited_since)
	if idle > RoundClock.ticks_in(_session.rules.idle_leader):
		var ticks := others.map(_idle_ticks)
		_session.roster_host.make_leader(others[ticks.find(ticks.min())])


# A lobby with a free seat is left alone, because a new guest can join it and will become the
# leader.
func _free_idle_server() -> void:
	var roster := _session.roster
	var peers := roster.seated_peers()
	if peers.is_empty():
		return
	var idle: int = peers.map(_idle_ticks).min()
	if not roster.is_open:
		if idle > RoundClock.ticks_in(_session.rules.idle_podium):
			podium_abandoned.emit()
	elif (
		roster.player_count() == Seat.COUNT
		and idle > RoundClock.ticks_in(_session.rules.idle_lobby)
	):
		for peer: int in peers:
			_session.link.dismiss_as_idle(peer)


func _idle_ticks(peer: int) -> int:
	return _tick - maxi(_active_at.get(peer, 0), _screen_tick)
