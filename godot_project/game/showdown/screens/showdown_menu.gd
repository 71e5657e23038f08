class_name ShowdownMenu
extends Menu
## Showdown's first menu, where the player chooses to play on this machine, to host or to join. It
## also asks for the player's name, the port, the host's address and the join code.

signal here_chosen
signal host_chosen(port: int)
signal join_chosen(address: String, code: String)
signal join_cancelled
signal name_chosen(player_name: String)

enum Choice { HERE, HOST, JOIN }

const FIGURE := preload("res://game/showdown/costume/runner_figure.tscn")
## The keys under which `Settings` stores what was typed.
const NAME := "name"
const PORT := "port"
const ADDRESS := "address"
## By `Choice`.
const DESCRIPTIONS: PackedStringArray = [
	"Up to four players, on gamepads or keys. Bots fill the empty seats.",
	"Open a lobby for friends on other machines. They need your address and the join code.",
	"Join a friend or a server by address. Others here can come too.",
]
const NAME_DESCRIPTION := "What the others see. Without a name, you go by your crest."
const PORT_DESCRIPTION := "The UDP port on which you host."
const REJOIN_DESCRIPTION := "Join again to take your seat back from the bot."
const COSTUME_SEED := 3
const IGNORE_INPUT_SECONDS := 1.0

## Set these before it enters the tree. `settings` may be null.
var settings: Settings
var player_name := ""
var choice := Choice.HERE
## The host that Join offers. If it is empty, the one that was typed last.
var address := ""

var _port := NetLink.DEFAULT_PORT
## The code that was tried last, so that the player can correct a typing mistake.
var _code := JoinCode.NONE
var _is_ignoring_input := false

@onready var _choice_buttons: Array[Button] = [%Here, %Host, %Join]
@onready var _choices: Control = $Choices
@onready var _name_entry: TextEntry = $NameEntry
@onready var _port_entry: TextEntry = $PortEntry
@onready var _address_entry: TextEntry = $AddressEntry
@onready var _code_entry: TextEntry = $CodeEntry
@onready var _entries: Array[TextEntry] = [_name_entry, _port_entry, _address_entry, _code_entry]
@onready var _connecting: QuestionDialog = $Connecting
@onready var _description: Label = %Description
@onready var _last_focused := _choice_buttons[choice]


func _ready() -> void:
	super()
	if settings != null:
		address = address if address else settings.typed(ADDRESS)
		_set_port(settings.typed(PORT))
	var costumes := Costume.deal(COSTUME_SEED)
	for index: int in _choice_buttons.size():
		_describe(_choice_buttons[index], DESCRIPTIONS[index])
		_add_figures(_choice_buttons[index], costumes)
	_describe(%Name, NAME_DESCRIPTION)
	_describe(%Port, PORT_DESCRIPTION)
	_describe(%Back, "")
	on_press(%Here, here_chosen.emit)
	on_press(%Host, func() -> void: host_chosen.emit(_port))
	on_press(%Join, func() -> void: _ask(_address_entry, address))
	on_press(%Name, func() -> void: _ask(_name_entry, player_name))
	on_press(%Port, func() -> void: _ask(_port_entry, str(_port)))
	_name_entry.entered.connect(_rename)
	_port_entry.entered.connect(_on_port_entered)
	_address_entry.entered.connect(_join)
	_code_entry.entered.connect(_join_with_code)
	for entry: TextEntry in _entries:
		entry.closed.connect(show_choices)
	_connecting.closed.connect(join_cancelled.emit)
	if Platform.is_browser:
		_hide_online_choices()


func _input(event: InputEvent) -> void:
	if _is_ignoring_input and ButtonCode.is_deliberate(event) and event is not InputEventMouse:
		accept_event()


## Call it if the menu appears in the middle of a round, when the players are still pressing
## buttons.
func ignore_presses_briefly() -> void:
	_is_ignoring_input = true
	(
		create_tween()
		. tween_callback(func() -> void: _is_ignoring_input = false)
		. set_delay(IGNORE_INPUT_SECONDS)
	)


## `problem` says what went wrong with the last choice, if anything did.
func show_choices(problem := "") -> void:
	_show_only(_choices)
	(%Problem as Label).text = problem
	(%Name as Button).text = player_name if player_name else "…"
	(%Port as Button).text = str(_port)
	_last_focused.grab_focus()


## Tells a guest whose connection failed during a tournament that it can join again.
func invite_to_rejoin() -> void:
	_description.text = REJOIN_DESCRIPTION


## `problem` says why the host refused this guest.
func ask_for_code(problem: String) -> void:
	_ask(_code_entry, _code, problem)


func show_connecting(host_address: String, code := JoinCode.NONE) -> void:
	address = host_address
	_code = code
	_last_focused = %Join
	_show_only(_connecting)
	_connecting.ask(tr("Connecting to %s…") % address)


# A web page cannot open the UDP sockets that online play needs.
func _hide_online_choices() -> void:
	(%Here as Control).position = (%Host as Control).position
	for part: Control in [%Host, %Join, %Port, $Choices/PortTitle]:
		part.hide()
	(%DesktopOnly as Control).show()


func _show_only(shown: Control) -> void:
	for part: Control in [_choices, _connecting] + _entries:
		part.visible = part == shown


func _ask(entry: TextEntry, text: String, problem := "") -> void:
	_show_only(entry)
	entry.open(text, problem)


func _rename(typed: String) -> void:
	player_name = Roster.clean_name(typed)
	_remember(NAME, player_name)
	name_chosen.emit(player_name)
	show_choices()


func _on_port_entered(typed: String) -> void:
	if _set_port(typed):
		_remember(PORT, typed)
		show_choices()
	else:
		Sounds.cue(self, &"ui_deny")
		show_choices(NetAddress.BAD_PORT)


# Returns whether the text is a valid port. An empty text means the default port.
func _set_port(typed: String) -> bool:
	var port := NetAddress.port_in(typed) if typed else NetLink.DEFAULT_PORT
	_port = port if port != 0 else _port
	return port != 0


func _join(typed: String) -> void:
	address = typed
	_remember(ADDRESS, address)
	join_chosen.emit(address, JoinCode.NONE)


func _join_with_code(typed: String) -> void:
	if JoinCode.is_valid(typed):
		join_chosen.emit(address, typed)
	else:
		Sounds.cue(self, &"ui_deny")
		_ask(_code_entry, typed, JoinCode.BAD_CODE)


func _remember(field: String, text: String) -> void:
	if settings != null:
		settings.remember_typed(field, text)


func _describe(button: Button, description: String) -> void:
	button.focus_entered.connect(_description.set_text.bind(description))
	button.focus_entered.connect(func() -> void: _last_focused = button)


# Puts a figure at each of the button's markers.
func _add_figures(button: Button, costumes: Array[Costume]) -> void:
	for spot: Marker2D in button.find_children("*", "Marker2D"):
		var figure: RunnerFigure = FIGURE.instantiate()
		figure.costume = costumes[0]
		costumes.append(costumes.pop_front())
		figure.has_tag = false
		spot.add_child(figure)
	button.focus_entered.connect(_pose.bind(button, true))
	button.focus_exited.connect(_pose.bind(button, false))
	_pose(button, false)


func _pose(button: Button, is_picked: bool) -> void:
	var lively := RunnerFigure.Pose.CHEER if button == %Host else RunnerFigure.Pose.RUN
	for figure: RunnerFigure in button.find_children("*", "RunnerFigure", true, false):
		figure.show_pose(lively if is_picked else RunnerFigure.Pose.IDLE, 1.0)
		figure.modulate = Color.WHITE if is_picked else Menu.UNSELECTED_TINT
