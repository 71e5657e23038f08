class_name PauseMenu
extends Menu
## The campaign's pause menu. It shows the chapter, the seed and the items found, and has buttons to
## resume, open the skills or the options, and quit.

signal skills_chosen
signal options_chosen
signal quit_chosen

@onready var _finds: GridContainer = %Finds
@onready var _last_chosen: Button = %Resume


func _ready() -> void:
	super()
	(%Resume as Button).pressed.connect(close)
	on_press(%OpenSkills, skills_chosen.emit)
	on_press(%Options, options_chosen.emit)
	on_press(%Quit, quit_chosen.emit)
	join_ends(%Resume, %Quit)
	for button: Button in [%OpenSkills, %Options]:
		button.pressed.connect(func() -> void: _last_chosen = button)


## `reason` says why the game paused by itself; it is empty if the player asked.
func open(run: Run, reason: String) -> void:
	(%Hint as Label).text = tr("%s. Seed %d") % [tr(run.chapter().title), run.run_seed]
	(%Reason as Label).text = reason
	(%Reason as Control).visible = not reason.is_empty()
	_list(run.gear.found_items())
	_last_chosen.grab_focus()
	_last_chosen = %Resume


func name_buttons_of(player: int) -> void:
	for prompt: Prompt in [%Controls, %Weapons]:
		prompt.player = player


func _list(found_items: Array[Dictionary]) -> void:
	for old: Node in _finds.get_children():
		old.free()
	for find: Dictionary in found_items:
		var slot := Button.new()
		slot.theme_type_variation = &"Slot"
		slot.icon = Icons.named(find["icon"])
		slot.focus_entered.connect(_describe.bind(find))
		adopt(slot)
		_finds.add_child(slot)
	var nothing := {
		"name": "No finds yet", "description": "Chests hold artefacts, and bosses yield weapons."
	}
	_describe(nothing if found_items.is_empty() else found_items.back())


func _describe(find: Dictionary) -> void:
	(%FindName as Label).text = find["name"]
	(%FindText as Label).text = find["description"]
