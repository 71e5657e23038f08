class_name ShowdownLaunch
extends Node
## Starts Showdown as the command-line flags ask: for a person, for bots, or as a server.

## `result` has `order` and `points`, and `outcome` if the tournament did not end well.
signal finished(result: Dictionary)
## `problem` is a message for the person who ran the command.
signal failed(problem: String)
signal quit_chosen

const GAME := preload("res://game/app/game.tscn")

var showdown: Showdown

var _flags: LaunchFlags
var _errors: ErrorCounter
var _port: int
var _code: String
var _is_headless := not Platform.is_shown
## Where the game keeps its saves while bots play.
var _scratch: DirAccess


func _init(flags: LaunchFlags, errors: ErrorCounter) -> void:
	_flags = flags
	_errors = errors
	_port = NetLink.DEFAULT_PORT if flags.port == LaunchFlags.USUAL_PORT else flags.port
	var needs_a_code := flags.role != LaunchFlags.Role.GUEST and not flags.is_open
	_code = JoinCode.random() if needs_a_code and flags.code.is_empty() else flags.code


func _ready() -> void:
	var problem := _problem_with_flags()
	if problem:
		failed.emit(problem)
		return
	if _flags.role != LaunchFlags.Role.ALONE:
		add_child(RealTimeLimiter.new())
	if _flags.bots == 0 and _flags.role != LaunchFlags.Role.SERVER:
		_open_for_a_person()
	else:
		_open_unattended()


func _problem_with_flags() -> String:
	if _flags.role == LaunchFlags.Role.SERVER and not _is_headless:
		return "--server has no window: put --headless before the --."
	if _flags.bind_address != "*" and not NetAddress.is_ip(_flags.bind_address):
		return '--bind must be an IP address of this machine, not "%s".' % _flags.bind_address
	if _flags.player_name and Roster.clean_name(_flags.player_name).is_empty():
		return "--name has no letter that the game's font can draw."
	var problem := NetAddress.parse(_flags.address).problem if _flags.address else ""
	return _explain(problem) if problem else ""


func _open_for_a_person() -> void:
	showdown = _open_game().show_showdown()
	if _flags.player_name:
		showdown.player_name = Roster.clean_name(_flags.player_name)
	# In a window, the menu says what went wrong and offers another try.
	if _is_headless:
		showdown.failed.connect(_fail)
	if _flags.role == LaunchFlags.Role.HOST:
		showdown.host(_port, _flags.bind_address, _code)
	elif _flags.role == LaunchFlags.Role.GUEST:
		showdown.join(_flags.address, _code)
	_start_the_log()


func _open_unattended() -> void:
	var link := _make_link()
	if link == null:
		return
	if _is_headless:
		showdown = Showdown.new()
		showdown.fixed_seed = _flags.run_seed
		add_child(showdown)
	else:
		_scratch = DirAccess.create_temp("conqueror-souls")
		showdown = _open_game().show_showdown()
	showdown.open_session(link, _flags.role == LaunchFlags.Role.SERVER)
	_start_the_log()
	if _flags.role == LaunchFlags.Role.SERVER:
		add_child(IdleThrottle.new(link as NetLink))
		return
	if _is_headless and not link.is_online:
		FastForward.apply()
	var players := ShowdownAutoplay.new(showdown.director, _flags, _errors)
	players.finished.connect(finished.emit)
	players.lost.connect(_fail)
	players.abandoned.connect(quit_chosen.emit)
	add_child(players)


func _start_the_log() -> void:
	if showdown.director == null or _flags.role == LaunchFlags.Role.ALONE:
		return
	if _flags.role != LaunchFlags.Role.GUEST:
		SessionLog.write("Listening on UDP port %d of %s" % [_port, _bound_addresses()])
		var code := showdown.director.session.link.join_code()
		SessionLog.write("Join code: " + code if code else "No join code: anyone can join")
	add_child(SessionLog.new(showdown.director))


# Returns null if the connection cannot be opened.
func _make_link() -> Link:
	if _flags.role == LaunchFlags.Role.ALONE:
		return Link.new()
	var link: NetLink
	var problem: String
	if _flags.role == LaunchFlags.Role.GUEST:
		link = GuestLink.new()
		problem = (link as GuestLink).join(_flags.address, _code)
	else:
		link = HostLink.new()
		problem = (link as HostLink).host(_port, _flags.bind_address, _code)
	if problem.is_empty():
		return link
	link.free()
	_fail(problem)
	return null


func _open_game() -> Game:
	var game: Game = GAME.instantiate()
	game.fixed_seed = _flags.run_seed
	if _scratch != null:
		game.save_folder = _scratch.get_current_dir()
	game.quit_chosen.connect(quit_chosen.emit)
	add_child(game)
	return game


func _fail(problem: String) -> void:
	failed.emit(_explain(problem))


func _explain(problem: String) -> String:
	if problem == DisconnectReason.message_for(DisconnectReason.Code.CODE_NEEDED):
		problem += " Give it with --code=CODE."
	if _flags.role == LaunchFlags.Role.GUEST:
		return "--join=%s: %s" % [_flags.address, problem]
	return "UDP port %d of %s: %s" % [_port, _bound_addresses(), problem]


func _bound_addresses() -> String:
	return "every address" if _flags.bind_address == "*" else _flags.bind_address
