class_name PauseMenu
extends Menu
## The campaign's pause menu. It shows the chapter, the seed, the items found and the statuses. It
## has buttons to resume, open the skills or the options, and quit.

signal skills_chosen
signal options_chosen
signal quit_chosen

## The tag of the statuses that it explains.
const AILMENT := "ailment"
## This holds three rows of items. Any more of them scroll.
const SHELF_HEIGHT := 76.0
const NOTHING := {
	"name": "No finds yet", "description": "Chests, shrines and seals offer artefacts and weapons."
}

@onready var _finds: GridContainer = %Finds
@onready var _statuses: HBoxContainer = %Statuses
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
	# There is room for only one of the two lines.
	(%Hint as Control).visible = reason.is_empty()
	_list(run)
	_last_chosen.grab_focus()
	_last_chosen = %Resume


func name_buttons_of(player: int) -> void:
	for prompt: Prompt in [%Controls, %Weapons]:
		prompt.player = player


func _list(run: Run) -> void:
	for old: Node in _finds.get_children() + _statuses.get_children():
		old.free()
	var found_items := run.gear.found_items()
	_describe(NOTHING, "")
	for find: Dictionary in found_items:
		var kind := run.gear.kind_of(find["id"])
		_finds.add_child(_new_slot(find, kind))
		_describe(find, kind)
	(%Shelf as Control).custom_minimum_size.y = minf(_finds.get_minimum_size().y, SHELF_HEIGHT)
	# Clipping would cut the focus marks, so it is on only when it is needed.
	(%Shelf as Control).clip_contents = _finds.get_minimum_size().y > SHELF_HEIGHT
	var sheet := run.brothers.shared
	for status: String in sheet.status_ids():
		if AILMENT in sheet.status_info(status)["tags"]:
			_statuses.add_child(_new_slot(sheet.status_info(status), ""))
	var caption := Label.new()
	caption.text = "Statuses"
	caption.theme_type_variation = &"Dim"
	_statuses.add_child(caption)


func _new_slot(entry: Dictionary, kind: String) -> Button:
	var slot := Button.new()
	slot.theme_type_variation = &"Slot"
	slot.icon = Icons.named(entry["icon"])
	slot.focus_entered.connect(_describe.bind(entry, kind))
	adopt(slot)
	return slot


## `kind` is a `Gear.kind_of`, or empty for what is not an item.
func _describe(entry: Dictionary, kind: String) -> void:
	var note: Array = ItemOffers.KINDS.get(kind, ["", Color.WHITE])
	(%FindName as Label).text = entry["name"]
	(%FindKind as Label).text = note[0]
	(%FindKind as Label).modulate = note[1]
	(%FindText as Label).text = entry["description"]
