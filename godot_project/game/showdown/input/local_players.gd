class_name LocalPlayers
extends Node
## Manages the players at this machine. It knows which keys or gamepad each one has, sends input
## events to the right `SeatInput`, and lets players take and leave seats in the lobby.

## Somebody who has a seat has pressed Jump in the lobby.
signal jump_pressed(player: SeatInput)
signal pad_lost

## Stands for a pad that is not connected yet. The engine numbers pads from 0 to 15.
const NO_PAD := 16

## In the order in which they joined. The first one controls the lobby's buttons, and is called
## `first_name`.
var players: Array[SeatInput] = []
var first_name := ""
## Whether a menu is open over the game.
var is_muted := false:
	set(muted):
		is_muted = muted
		for input: SeatInput in _inputs:
			input.is_muted = muted

var _session: Session
## One for each slot. They are kept when a player leaves, because the seat still refers to the input
## until the host has answered.
var _inputs: Array[SeatInput] = []


func _init(session: Session) -> void:
	_session = session
	process_mode = Node.PROCESS_MODE_ALWAYS
	for slot: int in Seat.COUNT:
		_inputs.append(SeatInput.new())
		_inputs[slot].slot = slot
		add_child(_inputs[slot])


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_pad_changed)


func _input(event: InputEvent) -> void:
	if ButtonCode.of(event).is_empty():
		return
	var device := DeviceInput.device_of(event)
	if not _session.roster.is_open:
		_switch_device(event, device)
	elif not is_muted and _handle_lobby_event(event, device):
		get_viewport().set_input_as_handled()
	var player := player_of(device)
	if player != null:
		player.handle_event(event)


## Asks for a seat for whoever has this device. Returns false if there is none.
func join(device: int) -> bool:
	var player := _holder_of(device)
	player = _free_input() if player == null else player
	if player == null or _session.roster.player_count() == Seat.COUNT:
		return false
	if player not in players:
		players.append(player)
	_assign_device(player, device)
	_request_seat(player)
	return true


func leave(player: SeatInput) -> void:
	players.erase(player)
	_session.roster.leave_seat(player.slot)
	_update_prompts()
	if not players.is_empty() and _is_seated(players[0]):
		_request_seat(players[0])


## The device of each player, by slot.
func devices() -> Dictionary[int, int]:
	var by_slot: Dictionary[int, int] = {}
	for player: SeatInput in players:
		by_slot[player.slot] = player.device
	return by_slot


## Restores the players of a guest that has rejoined. `slots` are the players who have seats.
## `former` is what `devices` returned before the connection ended, or empty after a restart.
func restore_players(slots: Array, former: Dictionary[int, int]) -> void:
	var spare: Array = devices().values() + Input.get_connected_joypads()
	spare += [DeviceInput.KEYBOARD, DeviceInput.SECOND_KEYS]
	players.clear()
	for player: SeatInput in _inputs:
		if player.slot not in slots:
			continue
		var free := spare.filter(func(device: int) -> bool: return _holder_of(device) == null)
		# A single player can use any device, so the one that was used last is the best guess.
		var is_known := slots.size() > 1 and player.slot in former
		_assign_device(player, former[player.slot] if is_known else (free + [NO_PAD])[0])
		# Pressing Jump on any free gamepad then takes over this player.
		player.is_unplugged = player.device >= 0 and player.device not in spare
		players.append(player)
		_session.roster.attach(player.slot, player)
	_update_prompts()


## In the lobby, a player whose gamepad is unplugged leaves, so that someone else can have the seat.
func remove_unplugged_players() -> void:
	for player: SeatInput in players.duplicate():
		if player.is_unplugged and players.size() > 1:
			leave(player)


## Returns the player whom a device controls, or null. A single player can use every device. If only
## one player is on the keyboard, that player can use both sets of keys.
func player_of(device: int) -> SeatInput:
	var seated := players.filter(_is_seated)
	if seated.size() == 1:
		return seated[0]
	var player := _holder_of(device)
	if player == null and device < 0:
		return _holder_of(DeviceInput.KEYBOARD + DeviceInput.SECOND_KEYS - device)
	return player


## The action with which a player leaves a seat. The second set of keys has no Cancel key.
static func leave_action(device: int) -> StringName:
	return &"move_down" if device == DeviceInput.SECOND_KEYS else &"ui_cancel"


# Lets players take and leave seats. Returns true if the lobby's buttons must not get the event.
func _handle_lobby_event(event: InputEvent, device: int) -> bool:
	var player := _holder_of(device)
	var is_first := player != null and player == players[0]
	if event.is_action_pressed(&"jump") and event is not InputEventMouse:
		_on_jump(player, device)
		return not is_first
	if not event.is_action_pressed(leave_action(device)):
		return false
	if player != null and players.size() > 1:
		Sounds.cue(self, &"ui_back")
		leave(player)
		return true
	# Otherwise a player who presses Cancel twice to leave a seat would also close the lobby.
	return device >= 0 and not is_first and not players.is_empty()


func _on_jump(player: SeatInput, device: int) -> void:
	if player == null and _replace_lost_device(device):
		_request_seat(_holder_of(device))
	elif player != null and _is_seated(player):
		jump_pressed.emit(player)
	elif not join(device):
		Sounds.cue(self, &"ui_deny")


# During a tournament nobody can join, but a player may change to a device that nobody is using.
func _switch_device(event: InputEvent, device: int) -> void:
	if _holder_of(device) != null or not ButtonCode.is_deliberate(event):
		return
	if players.size() == 1 and event is not InputEventMouse:
		players[0].device = maxi(device, DeviceInput.KEYBOARD)
		players[0].is_unplugged = false
		Prompt.refresh_all(get_tree())
	elif event.is_action_pressed(&"jump") and player_of(device) == null:
		_replace_lost_device(device)


# Gives the device to a player whose own is unplugged. Returns false if there is no such player.
func _replace_lost_device(device: int) -> bool:
	for player: SeatInput in players:
		if player.is_unplugged:
			_assign_device(player, device)
			return true
	return false


func _assign_device(player: SeatInput, device: int) -> void:
	player.device = device
	player.is_unplugged = false
	player.release_all()
	_update_prompts()


func _request_seat(player: SeatInput) -> void:
	_session.roster.take_seat(player.slot, player, first_name if player == players[0] else "")


func _update_prompts() -> void:
	for input: SeatInput in _inputs:
		input.remove_from_group(Prompt.DEVICE_SOURCE)
	if not players.is_empty():
		players[0].add_to_group(Prompt.DEVICE_SOURCE)
	Prompt.refresh_all(get_tree())


func _holder_of(device: int) -> SeatInput:
	for player: SeatInput in players:
		if player.device == device:
			return player
	return null


func _free_input() -> SeatInput:
	for input: SeatInput in _inputs:
		if input not in players and not _is_seated(input):
			return input
	return null


func _is_seated(player: SeatInput) -> bool:
	return _session.roster.seat_of(_session.link.own_peer(), player.slot) != null


func _on_pad_changed(device: int, is_connected_now: bool) -> void:
	var player := _holder_of(device)
	if player == null:
		return
	player.is_unplugged = not is_connected_now
	player.release_all()
	if _session.roster.is_open:
		remove_unplugged_players()
	elif player.is_unplugged:
		pad_lost.emit()
