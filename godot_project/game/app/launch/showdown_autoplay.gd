class_name ShowdownAutoplay
extends Node
## Lets bots join a Showdown session as this machine's players, and play one tournament. This is
## what `--showdown --bots=N` runs.

## `result` has `order` and `points`, and `outcome` if the tournament did not end well.
signal finished(result: Dictionary)
## The host has gone or has refused the bots. `reason` is the text that a player would see.
signal lost(reason: String)
## The person who was watching has closed the session.
signal abandoned

## A screen counts as stuck if it lasts this many seconds longer than the longest minigame can.
const SPARE_SECONDS := 90.0
const TICKS_BETWEEN_REQUESTS := 30
## How long the podium stays on the screen, when there is a window.
const PODIUM_SECONDS := 8.0
## After the podium appears, the host waits at most this long, in real time, for guests to leave.
const FAREWELL_MSEC := 10_000

var _director: Director
var _session: Session
var _flags: LaunchFlags
var _errors: ErrorCounter
var _timeout := 0
var _ticks_on_screen := 0
## It is empty until the podium is shown.
var _result := {}
var _podium_msec := 0


func _init(director: Director, flags: LaunchFlags, errors: ErrorCounter) -> void:
	_director = director
	_session = director.session
	_flags = flags
	_errors = errors
	for spec: MinigameSpec in _session.rules.minigames:
		_timeout = maxi(_timeout, RoundClock.ticks_in(spec.time_limit + SPARE_SECONDS))


func _ready() -> void:
	_director.screen_created.connect(_on_screen_made)
	_session.link.lost.connect(_on_lost)
	if _session.link.is_host:
		_sit()
	else:
		(_session.link as GuestLink).joined.connect(_sit)


func _physics_process(_delta: float) -> void:
	_ticks_on_screen += 1
	if _errors.count > 0:
		_finish(_standing().merged({"outcome": "error"}))
	elif not is_instance_valid(_director) or not _director.is_inside_tree():
		set_physics_process(false)
		abandoned.emit()
	elif not _result.is_empty():
		if _may_leave():
			_finish(_result)
	elif _is_waiting_for_players():
		_ticks_on_screen = 0
	elif _ticks_on_screen > _timeout:
		_finish(_standing().merged({"outcome": "stuck"}))
	elif _director.current_screen == Session.Screen.LOBBY:
		if _ticks_on_screen % TICKS_BETWEEN_REQUESTS == 0:
			_director.begin()


func _sit() -> void:
	for slot: int in _flags.bots:
		_session.roster.take_seat(slot, null, _flags.player_name if slot == 0 else "")


func _is_waiting_for_players() -> bool:
	var is_ready := _session.roster.is_leader() and _session.roster.player_count() >= _flags.players
	return _director.current_screen == Session.Screen.LOBBY and not is_ready


# Bot guests leave when they have received the result, so a host waits until they have left.
func _may_leave() -> bool:
	if Effects.are_visible and _ticks_on_screen < RoundClock.ticks_in(PODIUM_SECONDS):
		return false
	var link := _session.link as NetLink
	if link == null or not link.is_host or link.peer_count() == 0:
		return true
	return Time.get_ticks_msec() - _podium_msec > FAREWELL_MSEC


func _standing() -> Dictionary:
	if _session.tournament == null:
		return {"order": [], "points": []}
	return {"order": _session.tournament.order, "points": _session.tournament.points}


func _on_screen_made(screen: Node) -> void:
	_ticks_on_screen = 0
	if screen is Podium and _result.is_empty():
		_result = _standing()
		_podium_msec = Time.get_ticks_msec()


func _on_lost(reason: String) -> void:
	if not is_physics_processing():
		return
	if _result.is_empty():
		set_physics_process(false)
		lost.emit(reason)
	else:
		_finish(_result)


func _finish(result: Dictionary) -> void:
	set_physics_process(false)
	finished.emit(result)
