@tool
@icon("../icons/SaveSlotMenu.svg")
class_name SaveSlotMenu
extends Control
## Lists the slots of a [SaveSlots], and lets the player load, save and delete them with a mouse, a
## keyboard or a gamepad.
##
## Assign [member slots] in the inspector. A button that would lose a game asks for a second press.
## The theme type is [code]SaveSlotMenu[/code], and the inspector lists its items under Theme
## Overrides. Its buttons have your theme's style for a [Button].

## Emitted when the player has loaded [param slot], or has begun a new game there.
signal opened(slot: String)

## The buttons of a slot.
enum Action {
	## Loads the slot, or begins a new game if it is empty.
	OPEN,
	## Saves the running game in the slot.
	SAVE,
	## Deletes the slot.
	DELETE,
}

# gdlint: disable=load-constant-name
const _RowList := preload("controls/row_list.gd")
const _SlotTexts := preload("slots/slot_texts.gd")
const _ThemeItems := preload("controls/theme_items.gd")

## The slots to show.
@export var slots: SaveSlots:
	set = _set_slots
## The slots from 1 to this number are always shown. Any other slot is shown if it exists.
@export_range(0, 20, 1, "or_greater") var slot_count := 3:
	set(value):
		slot_count = value
		_refresh()
## What a slot says about its game. It is translated, and may name the keys of the summary, as in
## "Level {level}". See [member SaveSlots.summary_provider].
@export var summary_text := "":
	set(value):
		summary_text = value
		_refresh()
## If [code]true[/code], each slot has a button to save in it. Turn it off on a title screen.
@export var allow_saving := true:
	set(value):
		allow_saving = value
		_refresh()
## If [code]true[/code], each slot has a button to delete it.
@export var allow_deleting := true:
	set(value):
		allow_deleting = value
		_refresh()

var _list := _RowList.new()
## The button that waits for a second press.
var _asking: Button


func _init() -> void:
	add_child(_list, false, INTERNAL_MODE_FRONT)
	_list.minimum_size_changed.connect(update_minimum_size)
	_apply_style()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			_apply_style()
		NOTIFICATION_VISIBILITY_CHANGED:
			_list.set_heading(atr("Saved games"))
			_stop_asking()


func _get_minimum_size() -> Vector2:
	return _list.get_combined_minimum_size()


func _get_property_list() -> Array[Dictionary]:
	return _ThemeItems.override_properties(self, _RowList.defaults(&"SaveSlotMenu"))


## Gives the focus to the first slot. Call it when you show the menu to a player with no mouse.
func focus_first() -> void:
	_list.focus_first()


## Returns a button of [param slot], or [code]null[/code] if that slot is not shown.
func get_button(slot: Variant, action: Action) -> Button:
	return _list.get_button(str(slot), action)


## Returns the translated text above the list, such as the result of the player's last action.
func get_message() -> String:
	return _list.heading.text


func _set_slots(value: SaveSlots) -> void:
	if _is_live():
		slots.changed.disconnect(_refresh)
	slots = value
	if _is_live():
		slots.changed.connect(_refresh)
	_refresh()


func _is_live() -> bool:
	return is_instance_valid(slots) and not Engine.is_editor_hint()


func _refresh() -> void:
	# Listing reads every file, which an autosave must not cause while the menu is closed.
	if not is_visible_in_tree() or not is_inside_tree():
		return
	var found: Dictionary[String, Dictionary] = {}
	for number: int in slot_count:
		found[str(number + 1)] = {"slot": str(number + 1), "state": "empty"}
	var saves: Array = slots.list() if _is_live() else []
	saves.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool: return a.slot.naturalcasecmp_to(b.slot) < 0
	)
	for info: Dictionary in saves:
		found[info.slot] = info
	var rows := _list.arrange(found.keys(), Action.size(), _on_button_pressed)
	for index: int in rows.size():
		_fill_row(rows[index], found.values()[index])


func _fill_row(row: _RowList.Row, info: Dictionary) -> void:
	var is_current: bool = _is_live() and slots.slot == info.slot
	row.fill(_list.items, null, _SlotTexts.lines(info, summary_text, self), is_current)
	var is_empty: bool = info.state == "empty"
	var can_open: bool = info.state not in ["damaged", "newer"]
	row.set_button(Action.OPEN, atr("New") if is_empty else atr("Load"), can_open)
	row.set_button(Action.SAVE, atr("Save"), info.state != "newer")
	row.set_button(Action.DELETE, atr("Delete"), not is_empty)
	row.buttons[Action.SAVE].visible = allow_saving
	row.buttons[Action.DELETE].visible = allow_deleting
	if is_instance_valid(_asking) and _asking in row.buttons:
		_asking.text = atr("Sure?")


func _on_button_pressed(action: Action, slot: String) -> void:
	if not _is_live() or (action == Action.DELETE and not slots.exists(slot)):
		return
	var button := get_button(slot, action)
	var is_confirmed := button == _asking
	_stop_asking()
	if not is_confirmed and _would_lose_a_game(action, slot):
		_asking = button
		button.text = atr("Sure?")
		button.focus_exited.connect(_stop_asking)
		button.gui_input.connect(_ignore_double_click)
		return
	var code := _act(action, slot, is_confirmed)
	if code != OK:
		_list.set_heading(_SlotTexts.failure(code, slots.error, self), &"refusal_color")
		return
	_list.set_heading([atr("Loaded"), atr("Saved"), atr("Deleted")][action])
	if action == Action.OPEN:
		opened.emit(slot)


func _would_lose_a_game(action: Action, slot: String) -> bool:
	match action:
		Action.OPEN:
			return slots.slot != "" and (slot == slots.slot or not slots.autosave)
		Action.SAVE:
			return slot != slots.slot and slots.exists(slot)
	return true


func _act(action: Action, slot: String, is_confirmed: bool) -> Error:
	match action:
		Action.OPEN:
			return slots.open(slot)
		Action.SAVE:
			return slots.save(slot, is_confirmed)
	return slots.delete(slot)


# A player who double-clicks everything has not read the question.
func _ignore_double_click(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.double_click:
		accept_event()


func _stop_asking() -> void:
	if is_instance_valid(_asking):
		_asking.focus_exited.disconnect(_stop_asking)
		_asking.gui_input.disconnect(_ignore_double_click)
	_asking = null
	_refresh()


func _apply_style() -> void:
	_list.apply_style(_ThemeItems.new(self, _RowList.defaults(&"SaveSlotMenu")))
	_list.set_heading(atr("Saved games"))
	_refresh()
