class_name LobbyCard
extends Control
## Shows one seat in the lobby: its costume, who has it, and the buttons of a player who is at this
## machine.

const FIGURE := preload("res://game/showdown/costume/runner_figure.tscn")
const HOP_HEIGHT := 7.0
const HOP_SECONDS := 0.16
const BUTTONS: PackedStringArray = [
	"{move_left}{move_right} Run", "{jump} Jump", "{move_down} Brake", "{dodge} Barge"
]
const LEAVING: Dictionary[StringName, String] = {
	&"ui_cancel": "{ui_cancel} Leave", &"move_down": "{move_down} Leave"
}
const JOINING: Dictionary[int, String] = {
	DeviceInput.KEYBOARD: "{jump} Keys", DeviceInput.SECOND_KEYS: "{jump} Second keys"
}

var _figure: RunnerFigure
var _is_bot := true
var _hop: Tween

@onready var _lines: Array[Node] = %Lines.get_children()


## If `invites` is true, the card says which button takes the seat.
func present(seat: Seat, session: Session, invites: bool) -> void:
	if _figure == null or _figure.costume != seat.costume:
		_apply_costume(seat.costume)
	var has_joined := _is_bot and not seat.is_bot
	_is_bot = seat.is_bot
	(%Name as Label).text = seat.display_name()
	(%Who as Label).text = _owner_text(seat, session)
	_figure.modulate = Menu.UNSELECTED_TINT if seat.is_bot else Color.WHITE
	if has_joined:
		hop()
	elif _hop == null or not _hop.is_running():
		_show_resting_pose()
	var taken := _devices_at(session.roster)
	for line: Prompt in _lines:
		line.hide()
	if seat.input is SeatInput:
		_list_buttons((seat.input as SeatInput).device, taken.size() > 1)
	elif invites:
		_invite(taken)
	elif seat.is_bot:
		_add_line("Free seat", Prompt.USED_LAST, &"Dim")


func hop() -> void:
	if _hop != null:
		_hop.kill()
	Sounds.cue(self, &"jump")
	_figure.show_pose(RunnerFigure.Pose.JUMP, 1.0)
	_hop = create_tween().set_trans(Tween.TRANS_QUAD)
	_hop.tween_property(_figure, ^"position:y", -HOP_HEIGHT, HOP_SECONDS).set_ease(Tween.EASE_OUT)
	_hop.tween_property(_figure, ^"position:y", 0.0, HOP_SECONDS).set_ease(Tween.EASE_IN)
	_hop.tween_callback(_show_resting_pose)


func _show_resting_pose() -> void:
	_figure.show_pose(RunnerFigure.Pose.IDLE if _is_bot else RunnerFigure.Pose.RUN, 1.0)


# The costume can change, because a guest learns the session's seed only when the host answers.
func _apply_costume(costume: Costume) -> void:
	if _figure != null:
		_figure.free()
	_figure = FIGURE.instantiate()
	_figure.costume = costume
	_figure.has_tag = false
	%Feet.add_child(_figure)
	(%Crest as Crest).costume = costume
	(%Number as Label).text = str(costume.number)
	(%Band as ColorRect).color = costume.color
	for label: Label in [%Number, %Name]:
		label.add_theme_color_override(&"font_color", costume.color)


func _owner_text(seat: Seat, session: Session) -> String:
	if seat.is_bot:
		return tr("Bot: %s") % tr(session.rules.skill(session.roster.skill).title)
	if not session.roster.is_local(seat):
		return tr("The host") if seat.peer == Seat.HOST else tr("Online")
	var player := seat.input as SeatInput
	if player == null:
		return tr("Bot")
	if player.device >= 0:
		return tr("Gamepad %d") % (player.device + 1)
	return tr("Keys") if player.device == DeviceInput.KEYBOARD else tr("Second keys")


func _list_buttons(device: int, can_leave: bool) -> void:
	var leaving := LocalPlayers.leave_action(device)
	for template: String in BUTTONS:
		# Hide a hint for the button that leaves the seat, or the player would try it and leave.
		if not (can_leave and "{%s}" % leaving in template):
			_add_line(template, device)
	if can_leave:
		_add_line(LEAVING[leaving], device, &"Dim")


func _invite(taken: Array[int]) -> void:
	var pad := 0
	while pad in taken:
		pad += 1
	_add_line("To join, press:", pad, &"Accent")
	_add_line("{jump} Gamepad", pad)
	for keys: int in JOINING:
		if keys not in taken:
			_add_line(JOINING[keys], keys)


func _add_line(template: String, device: int, style := &"") -> void:
	var is_unused := func(it: Prompt) -> bool: return not it.visible
	var line: Prompt = _lines[_lines.find_custom(is_unused)]
	line.device = device
	line.theme_type_variation = style
	line.show_template(template)
	line.show()


static func _devices_at(roster: Roster) -> Array[int]:
	var devices: Array[int] = []
	for seat: Seat in roster.seats:
		if seat.input is SeatInput:
			devices.append((seat.input as SeatInput).device)
	return devices
