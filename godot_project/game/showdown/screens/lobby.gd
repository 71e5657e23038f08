class_name Lobby
extends Menu
## The screen where players take their seats before a tournament. Its buttons are in one row,
## because Up cannot move the focus: it is Jump for the second set of keys.

signal start_chosen
signal remove_chosen

const MAX_ADDRESSES := 2
const LOOPBACK := "127.0.0.1"

## Set it before the lobby enters the tree.
var session: Session

var _player_count := 0

@onready var cards: Array[LobbyCard] = [%First, %Second, %Third, %Fourth]
@onready var _start: Button = %Start
@onready var _skill: Button = %Skill
@onready var _remove: Button = %Remove
@onready var _back: Button = %Back


func _ready() -> void:
	super()
	on_press(_start, start_chosen.emit)
	on_press(_skill, _choose_the_next_skill)
	on_press(_remove, remove_chosen.emit)
	(%Code as Label).text = session.link.join_code()
	(%CodeTitle as Control).visible = not session.link.join_code().is_empty()
	session.roster.changed.connect(_refresh)
	_player_count = session.roster.player_count()
	_start.grab_focus()
	_refresh()


# On a guest, no button has the focus until a direction is pressed. Otherwise Jump would press Back.
func _unhandled_input(event: InputEvent) -> void:
	super(event)
	if is_inside_tree() and get_viewport().gui_get_focus_owner() == null:
		if MOVES.any(event.is_action_pressed):
			_back.grab_focus()


## The addresses in `all` that another player could connect to, with home network addresses first.
static func addresses_to_give(all: PackedStringArray) -> PackedStringArray:
	var home := PackedStringArray()
	var others := PackedStringArray()
	for address: String in all:
		if address.begins_with("192.168."):
			home.append(address)
		elif not (":" in address or address.begins_with("127.") or address.begins_with("169.254.")):
			others.append(address)
	var given := (home + others).slice(0, MAX_ADDRESSES)
	return given if given else PackedStringArray([LOOPBACK])


## On the host: shows the addresses and the port that guests need.
func show_addresses(port: int, bind_address: String) -> void:
	var addresses := PackedStringArray([bind_address])
	if bind_address == "*":
		addresses = addresses_to_give(IP.get_local_addresses())
	for index: int in addresses.size() if port != NetLink.DEFAULT_PORT else 0:
		var form := "[%s]:%d" if ":" in addresses[index] else "%s:%d"
		addresses[index] = form % [addresses[index], port]
	(%Addresses as Label).text = tr("Your address: %s") % " · ".join(addresses)
	(%Port as Label).text = tr("For the internet, forward UDP port %d on your router.") % port
	(%Heading as Control).hide()
	(%CodeTitle as Control).show()
	if session.link.join_code().is_empty():
		(%Code as Label).text = tr("None: anyone can join")


## Call it when a menu over the lobby has closed, and the button that opened it is gone.
func focus_start() -> void:
	if _start.visible:
		_start.grab_focus()


## Makes a player's figure hop, to show which one it is.
func show_whose_figure(player: SeatInput) -> void:
	for seat: Seat in session.roster.seats:
		if seat.input == player:
			cards[seat.index].hop()


func _refresh() -> void:
	if not is_inside_tree():
		return
	var roster := session.roster
	var first_free := roster.first_free_seat()
	for seat: Seat in roster.seats:
		cards[seat.index].present(seat, session, seat == first_free)
	if roster.player_count() > _player_count:
		Sounds.cue(self, &"ui_open")
	_player_count = roster.player_count()
	_skill.text = tr("Bots: %s") % tr(session.rules.skill(roster.skill).title)
	(%Waiting as Label).text = "" if roster.is_leader() else _waiting_text()
	var can_remove := not roster.removable_peers().is_empty()
	if _remove.has_focus() and not can_remove:
		_start.grab_focus()
	_remove.visible = can_remove
	if _start.visible != roster.is_leader():
		_start.visible = roster.is_leader()
		_skill.visible = roster.is_leader()
		if roster.is_leader():
			_start.grab_focus()


func _waiting_text() -> String:
	if session.link.is_host:
		return tr("Press any button to lead again.")
	for seat: Seat in session.roster.seats:
		if not seat.is_bot and seat.peer == session.roster.leader:
			return tr("Waiting for %s to start.") % seat.display_name()
	return tr("Waiting for the tournament to start.")


func _choose_the_next_skill() -> void:
	session.roster.choose_skill((session.roster.skill + 1) % session.rules.skills.size())
