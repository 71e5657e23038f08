class_name Showdown
extends Node
## The root node of Showdown, the party mode. It shows the first menu, opens a session that is
## offline, hosted or joined, and then shows each screen that the session's `Director` creates.

signal screen_shown(screen: Node)
## Hosting or joining has failed, or the host is lost. The first menu shows `reason`.
signal failed(reason: String)
## The players want the title screen.
signal closed

const MENU := preload("res://game/showdown/screens/showdown_menu.tscn")
const OVERLAY := preload("res://game/showdown/screens/showdown_overlay.tscn")
## The key under which `Settings` stores the last session's ticket, so that it survives a crash.
const TICKET := "ticket"

## Set these before it enters the tree. Without `settings` nothing is remembered.
var rules: ShowdownRules = load(ShowdownRules.PATH)
var fixed_seed := GameSeed.RANDOM
var settings: Settings

## The name of the first player at this machine. It starts as the name that was typed last.
var player_name := ""
var screen: Node
## These three are null while there is no session.
var director: Director
var local_players: LocalPlayers
var overlay: ShowdownOverlay

## On a guest: the lobby, which is not shown until the host has answered.
var _pending_lobby: Node
var _is_connecting := false
## The button of the first menu that opened the session.
var _last_choice := ShowdownMenu.Choice.HERE
## What a guest needs in order to rejoin its last session.
var _address := ""
var _ticket := PackedByteArray()
var _devices: Dictionary[int, int] = {}


func _ready() -> void:
	if settings != null and player_name.is_empty():
		player_name = Roster.clean_name(settings.typed(ShowdownMenu.NAME))
	var ticket := "" if settings == null else settings.typed(TICKET)
	if RegEx.create_from_string(r"^[0-9a-f]{64}\z").search(ticket):
		_ticket = ticket.hex_decode()


func _exit_tree() -> void:
	_forget_session()


## Leaves the session, if there is one, and shows the first menu. `problem` is an error message.
func show_menu(problem := "") -> void:
	_close_session()
	if screen is not ShowdownMenu:
		var menu: ShowdownMenu = MENU.instantiate()
		menu.settings = settings
		menu.player_name = player_name
		menu.choice = _last_choice
		menu.address = _address
		menu.name_chosen.connect(func(chosen: String) -> void: player_name = chosen)
		menu.here_chosen.connect(play_here)
		menu.host_chosen.connect(host)
		menu.join_chosen.connect(join)
		menu.join_cancelled.connect(show_menu)
		menu.closed.connect(closed.emit)
		_show(menu)
	(screen as ShowdownMenu).show_choices(problem)


func play_here() -> void:
	_last_choice = ShowdownMenu.Choice.HERE
	open_session(Link.new())
	_seat_first_player()


## With `JoinCode.NONE` anyone can join.
func host(port := NetLink.DEFAULT_PORT, bind_address := "*", code := JoinCode.random()) -> void:
	_last_choice = ShowdownMenu.Choice.HOST
	var link := HostLink.new()
	link.rules = rules
	if _check_opened(link, link.host(port, bind_address, code)):
		open_session(link)
		_seat_first_player()
		_show_addresses(screen, port, bind_address)
		director.screen_created.connect(_show_addresses.bind(port, bind_address))


## The first menu stays until the host has answered, and asks for the code if the host wants one.
func join(address: String, code := JoinCode.NONE) -> void:
	_last_choice = ShowdownMenu.Choice.JOIN
	_address = address
	show_menu()
	var link := GuestLink.new()
	link.rules = rules
	if _check_opened(link, link.join(address, code, _ticket)):
		(screen as ShowdownMenu).show_connecting(address, code)
		link.joined.connect(_on_joined.bind(link))
		_create_session(link, false, true)


## Opens a session over `link`, and shows its lobby. Nobody has a seat yet.
func open_session(link: Link, is_dedicated := false) -> void:
	_create_session(link, is_dedicated, false)


## Call it when the players may be unable to play. It pauses only an offline game that has players.
func interrupt(reason: String) -> void:
	if director != null and not director.session.link.is_online:
		if not local_players.players.is_empty():
			overlay.pause(reason)


func _create_session(link: Link, is_dedicated: bool, is_connecting: bool) -> void:
	_close_session()
	_is_connecting = is_connecting
	var session_seed := GameSeed.resolve(fixed_seed)
	director = Director.new(rules, link, session_seed, is_dedicated)
	director.screen_created.connect(_on_screen_created)
	director.session.roster.changed.connect(_on_roster_changed)
	link.lost.connect(_fail)
	local_players = LocalPlayers.new(director.session)
	overlay = OVERLAY.instantiate()
	overlay.session = director.session
	overlay.local_players = local_players
	overlay.settings = settings
	overlay.lobby_chosen.connect(director.return_to_lobby)
	overlay.leave_chosen.connect(show_menu)
	overlay.title_chosen.connect(closed.emit)
	director.screens.leave_chosen.connect(overlay.ask_to_leave)
	director.screens.remove_chosen.connect(overlay.open_remove_menu)
	director.rejoined.connect(local_players.restore_players.bind(_devices))
	if settings != null:
		settings.keeps_full_speed = link.is_online
	for part: Node in [overlay, local_players, director]:
		add_child(part)


func _close_session() -> void:
	if director != null:
		if not director.session.link.is_host and not _is_connecting:
			_devices = local_players.devices()
		for part: Node in [overlay, local_players, director]:
			remove_child(part)
			part.queue_free()
	_forget_session()


func _forget_session() -> void:
	if _pending_lobby != null:
		_pending_lobby.free()
	if settings != null:
		settings.keeps_full_speed = false
	_pending_lobby = null
	director = null
	local_players = null
	overlay = null


func _check_opened(link: Link, problem: String) -> bool:
	if problem:
		link.free()
		_fail(problem)
	return problem.is_empty()


func _fail(reason: String) -> void:
	var was_in_play := overlay != null and overlay.can_pause
	show_menu(reason)
	var menu := screen as ShowdownMenu
	var cause: Variant = DisconnectReason.MESSAGES.find_key(reason)
	if was_in_play:
		menu.ignore_presses_briefly()
		if cause in [DisconnectReason.Code.DROPPED, DisconnectReason.Code.HOST_SILENT]:
			menu.invite_to_rejoin()
	if cause in [DisconnectReason.Code.CODE_NEEDED, DisconnectReason.Code.WRONG_CODE]:
		menu.ask_for_code(reason)
	Sounds.cue(self, &"ui_open" if cause == DisconnectReason.Code.CODE_NEEDED else &"ui_deny")
	failed.emit(reason)


func _seat_first_player() -> void:
	var devices := DeviceInput.of_player(get_tree(), 0)
	local_players.first_name = player_name
	local_players.join(DeviceInput.KEYBOARD if devices == null else devices.device)


func _show_addresses(next: Node, port: int, bind_address: String) -> void:
	if next is Lobby:
		(next as Lobby).show_addresses(port, bind_address)


func _on_joined(link: GuestLink) -> void:
	_ticket = link.ticket()
	if settings != null:
		settings.remember_typed(TICKET, _ticket.hex_encode())
	var lobby := _pending_lobby
	_pending_lobby = null
	_is_connecting = false
	_on_screen_created(lobby)
	_seat_first_player()


func _on_roster_changed() -> void:
	var podium := screen as Podium
	if podium != null and podium.can_choose != director.session.roster.is_leader():
		podium.can_choose = not podium.can_choose


func _on_screen_created(next: Node) -> void:
	if _is_connecting:
		_pending_lobby = next
		return
	if next is Lobby:
		local_players.remove_unplugged_players()
		local_players.jump_pressed.connect((next as Lobby).show_whose_figure)
		overlay.focus_lost.connect((next as Lobby).focus_start)
	overlay.can_pause = next is not Menu
	_show(next)


func _show(next: Node) -> void:
	if screen != null:
		# Remove it at once, or its tiles would still collide with the next stage's runners.
		remove_child(screen)
		screen.queue_free()
	screen = next
	add_child(next)
	if overlay != null:
		# The last child is the first to receive an input event.
		move_child(overlay, -1)
	screen_shown.emit(next)
