class_name RemovePlayerMenu
extends Menu
## The menu in which the leader chooses whom to remove. Players at the same machine share one
## button, and are removed together.

signal chosen(peer: int)

var _peers: Array[int] = []

@onready var _buttons: Array[Button] = [%First, %Second, %Third]
@onready var _back: Button = %Back


func _ready() -> void:
	super()
	for index: int in _buttons.size():
		on_press(_buttons[index], func() -> void: chosen.emit(_peers[index]))


## Call it again whenever the roster changes.
func present(roster: Roster) -> void:
	var peers := roster.removable_peers()
	# If the list has changed, move the focus to Back. Otherwise a press meant for someone who has
	# just left would remove the next player.
	if peers != _peers or get_viewport().gui_get_focus_owner() not in _buttons:
		_back.grab_focus()
	_peers = peers
	var shown: Array[Button] = [_back]
	for index: int in _buttons.size():
		_buttons[index].visible = index < peers.size()
		if index < peers.size():
			_buttons[index].text = ", ".join(roster.display_names_at(peers[index]))
			shown.insert(index, _buttons[index])
	QuestionDialog.keep_focus_among(shown)
