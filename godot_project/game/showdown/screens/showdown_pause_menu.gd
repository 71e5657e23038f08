class_name ShowdownPauseMenu
extends Menu
## Showdown's pause menu. It offers ways to resume or leave, and lists the controls.

signal options_chosen
signal remove_chosen
signal lobby_chosen
signal leave_chosen
signal title_chosen


func _ready() -> void:
	super()
	(%Resume as Button).pressed.connect(close)
	on_press(%Options, options_chosen.emit)
	on_press(%Remove, remove_chosen.emit)
	on_press(%ToLobby, lobby_chosen.emit)
	on_press(%Leave, leave_chosen.emit)
	on_press(%Quit, title_chosen.emit)


func offer(is_online: bool, has_options: bool) -> void:
	(%Heading as Label).text = "The game goes on" if is_online else "Paused"
	(%Options as Control).visible = has_options
	for control: Control in [%Warning, %Leave]:
		control.visible = is_online
	for control: Control in [%ToLobby, %Quit]:
		control.visible = not is_online
	join_ends(%Resume, %Leave if is_online else %Quit)


func offer_to_remove(can_remove: bool) -> void:
	if (%Remove as Button).has_focus() and not can_remove:
		(%Resume as Button).grab_focus()
	(%Remove as Control).visible = can_remove


## `reason` says why it opened by itself. `device` is as `Prompt` takes it.
func open(reason: String, device: int) -> void:
	(%Reason as Label).text = reason
	(%Reason as Control).visible = not reason.is_empty()
	(%Controls as Prompt).device = device
	(%Resume as Button).grab_focus()


func focus_options() -> void:
	(%Options as Button).grab_focus()
