class_name ShowdownOverlay
extends CanvasLayer
## Opens the menus that appear over a session: the pause menu, the options, the menu that removes a
## player, and the question before leaving.
##
## They pause an offline game. An online game goes on, and only this machine's input is ignored.

signal lobby_chosen
signal leave_chosen
signal title_chosen
## A menu has closed, and what had the focus before it is gone.
signal focus_lost

const OPTIONS := preload("res://game/common/options_menu/options_screen.tscn")
const TOURNAMENT_ENDS_WARNING := "If you leave, this tournament ends."
const SEAT_LOST_WARNING := "If you leave, a bot takes your seat."
const SESSION_ENDS_WARNING := "You are the host. If you leave, the game ends for everyone."

## Set these before it enters the tree.
var session: Session
var local_players: LocalPlayers
var settings: Settings

## False in the lobby and on the podium. Setting it to false closes any open menu.
var can_pause := false:
	set(can):
		can_pause = can
		if not can:
			_open(null)

var _shown: Menu
## The control that had the focus before the question, and the signal to emit if the answer is yes.
var _asked_from: Control
var _signal_on_yes: Signal

@onready var _pause: ShowdownPauseMenu = $Pause
@onready var _question: QuestionDialog = $Question
@onready var _remove_menu: RemovePlayerMenu = $RemoveMenu
@onready var _pause_button: Button = %OpenPause
@onready var _pointer_idle: Timer = $PointerIdle


func _ready() -> void:
	_pause.offer(session.link.is_online, settings != null)
	_pause.closed.connect(_open.bind(null))
	_pause.options_chosen.connect(_open_options)
	_pause.lobby_chosen.connect(_ask.bind(TOURNAMENT_ENDS_WARNING, lobby_chosen))
	_pause.leave_chosen.connect(ask_to_leave)
	_pause.title_chosen.connect(_ask.bind(TOURNAMENT_ENDS_WARNING, title_chosen))
	_pause.remove_chosen.connect(open_remove_menu)
	_remove_menu.closed.connect(_close_question)
	_remove_menu.chosen.connect(_remove)
	session.roster.changed.connect(_on_roster_changed)
	get_viewport().gui_focus_changed.connect(_on_focus_changed)
	_question.closed.connect(_close_question)
	_question.confirmed.connect(_on_confirmed)
	_pause_button.pressed.connect(pause)
	_pointer_idle.timeout.connect(_pause_button.hide)
	local_players.pad_lost.connect(pause.bind(WindowWatcher.PAD_LOST))


func _exit_tree() -> void:
	if _shown != null:
		get_tree().paused = false


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _shown == null and can_pause:
		_pause_button.show()
		_pointer_idle.start(Menu.PAUSE_BUTTON_SECONDS)
	if not event.is_action_pressed(&"pause") or not can_pause or _shown not in [null, _pause]:
		return
	get_viewport().set_input_as_handled()
	if _shown == null:
		pause("", local_players.player_of(DeviceInput.device_of(event)))
	else:
		_pause.close()


## `reason` says why the game paused by itself, and is empty if a player paused it. The menu shows
## the buttons of the `asker`'s device.
func pause(reason := "", asker: SeatInput = null) -> void:
	if _shown == null and can_pause:
		var is_alone := asker == null or local_players.players.size() == 1
		_open(_pause)
		_pause.open(reason, Prompt.USED_LAST if is_alone else asker.device)


## Asks for confirmation, unless nobody would lose anything, and then emits `leave_chosen`.
func ask_to_leave() -> void:
	var is_guest := func(seat: Seat) -> bool: return seat.peer != Seat.HOST
	if session.link.is_host and session.roster.seats.any(is_guest):
		_ask(SESSION_ENDS_WARNING, leave_chosen)
	elif can_pause:
		_ask(TOURNAMENT_ENDS_WARNING if session.link.is_host else SEAT_LOST_WARNING, leave_chosen)
	else:
		leave_chosen.emit()


func open_remove_menu() -> void:
	_asked_from = get_viewport().gui_get_focus_owner()
	_open(_remove_menu)
	_remove_menu.present(session.roster)


func _remove(peer: int) -> void:
	_close_question()
	session.roster.remove(peer)


func _on_roster_changed() -> void:
	var can_remove := not session.roster.removable_peers().is_empty()
	_pause.offer_to_remove(can_remove)
	if _shown == _remove_menu and can_remove:
		_remove_menu.present(session.roster)
	elif _shown == _remove_menu:
		_close_question()


# The press that opens a question can also make the host the leader again. The lobby then focuses
# its Start button, so the question must take the focus back.
func _on_focus_changed(control: Control) -> void:
	if _shown == _question and not _question.is_ancestor_of(control):
		_asked_from = control
		_refocus_the_question.call_deferred()


func _refocus_the_question() -> void:
	if _shown == _question and is_inside_tree():
		_question.focus_back()


func _ask(words: String, signal_on_yes: Signal) -> void:
	_signal_on_yes = signal_on_yes
	_asked_from = get_viewport().gui_get_focus_owner()
	_open(_question)
	_question.ask(tr(words))


func _on_confirmed() -> void:
	_open(null)
	_signal_on_yes.emit()


func _close_question() -> void:
	_open(_pause if can_pause else null)
	if is_instance_valid(_asked_from) and _asked_from.is_visible_in_tree():
		_asked_from.grab_focus()
	elif can_pause:
		_pause.open("", Prompt.USED_LAST)
	else:
		focus_lost.emit()


func _open_options() -> void:
	var options: OptionsScreen = OPTIONS.instantiate()
	options.settings = settings
	options.closed.connect(_open.bind(_pause))
	options.closed.connect(_pause.focus_options)
	add_child(options)
	_open(options)


func _open(menu: Menu) -> void:
	_pause_button.hide()
	if menu == _shown:
		return
	if _shown == null:
		Sounds.cue(self, &"ui_open")
	else:
		_shown.hide()
	if _shown is OptionsScreen:
		_shown.queue_free()
	_shown = menu
	local_players.is_muted = menu != null
	get_tree().paused = menu != null and not session.link.is_online
	if menu != null:
		menu.show()
