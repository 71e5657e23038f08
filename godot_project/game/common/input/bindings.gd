class_name Bindings
extends RefCounted
## The player's key and button bindings. Each action has up to three slots: the first player's key,
## the second player's key and a gamepad button. No button is bound to two actions.
##
## The defaults come from the project's input map. Any further event that it lists for an action,
## such as the stick, is called a spare, and works until the player binds it to something else.

signal changed

enum Slot { KEYS, SECOND_KEYS, PAD }

const ACTIONS: Dictionary[StringName, String] = {
	&"move_left": "Left",
	&"move_right": "Right",
	&"move_down": "Down",
	&"jump": "Jump",
	&"dodge": "Dodge",
	&"sword": "Sword",
	&"bow": "Bow",
	&"magic": "Magic",
	&"ability": "Ability",
	&"next_ability": "Next ability",
	&"interact": "Use",
	&"skills": "Skills",
}
## An input action that lists the keys which belong to the second player in co-op.
const SECOND_PLAYER := &"second_player"
const RESERVED: Array[StringName] = [&"pause", &"debug_brains", &"full_screen"]

## For each action, a `ButtonCode` by slot; empty where the action has no such slot.
var _codes: Dictionary[StringName, PackedStringArray] = {}
var _default_buttons := PackedStringArray()


func _init() -> void:
	_take_defaults()
	for buttons: PackedStringArray in _codes.values():
		_default_buttons.append_array(buttons)


func code(action: StringName, slot: Slot) -> String:
	return _codes[action][slot]


## Returns the action that has this button in a slot; empty if none does.
func owner_of(button: String) -> StringName:
	for action: StringName in _codes:
		if button in _codes[action]:
			return action
	return &""


func accepts(action: StringName, slot: Slot, button: String) -> bool:
	var event := ButtonCode.to_event(button)
	if event == null or code(action, slot).is_empty():
		return false
	var is_reserved := RESERVED.any(func(it: StringName) -> bool: return button in _listed(it))
	return not is_reserved and ButtonCode.is_on_a_pad(event) == (slot == Slot.PAD)


## Binds `button`. If another slot had it, the two slots swap, so that no action is left unbound.
func assign(action: StringName, slot: Slot, button: String) -> void:
	_put(action, slot, button)
	changed.emit()


func reset() -> void:
	_take_defaults()
	changed.emit()


## Writes the input map. An action's slots come first, so that prompts name them.
func apply() -> void:
	var second_keys := PackedStringArray()
	for action: StringName in _codes:
		_map(action, _codes[action] + _spares(action))
		second_keys.append(code(action, Slot.SECOND_KEYS))
	_map(SECOND_PLAYER, second_keys + _spares(SECOND_PLAYER))


func to_dict() -> Dictionary:
	var saved := {}
	for action: StringName in _codes:
		saved[String(action)] = Array(_codes[action])
	return saved


## Loads saved bindings. An invalid entry keeps its default.
func from_dict(saved: Variant) -> void:
	for action: StringName in _codes if saved is Dictionary else {}:
		var buttons: Variant = saved.get(String(action))
		for slot: int in mini(buttons.size(), Slot.size()) if buttons is Array else 0:
			if accepts(action, slot, str(buttons[slot])):
				_put(action, slot, buttons[slot])


func _put(action: StringName, slot: Slot, button: String) -> void:
	var other := owner_of(button)
	if other:
		_codes[other][_codes[other].find(button)] = code(action, slot)
	_codes[action][slot] = button


func _take_defaults() -> void:
	var second_keys := _listed(SECOND_PLAYER)
	for action: StringName in ACTIONS:
		_codes[action] = PackedStringArray(["", "", ""])
		for button: String in _listed(action):
			var slot := Slot.SECOND_KEYS if button in second_keys else Slot.KEYS
			if ButtonCode.is_on_a_pad(ButtonCode.to_event(button)):
				slot = Slot.PAD
			if code(action, slot).is_empty():
				_codes[action][slot] = button


# A slot's default button is never a spare, or it would still work after the player replaced it.
func _spares(action: StringName) -> PackedStringArray:
	var is_spare := func(it: String) -> bool: return not (owner_of(it) or it in _default_buttons)
	return Array(_listed(action)).filter(is_spare)


static func _listed(action: StringName) -> PackedStringArray:
	var events: Array = ProjectSettings.get_setting("input/" + action)["events"]
	# A combination such as Alt+Enter has no code, and leaves its key free.
	var is_single := func(it: InputEvent) -> bool: return not it.get(&"alt_pressed")
	return events.filter(is_single).map(ButtonCode.of)


static func _map(action: StringName, buttons: PackedStringArray) -> void:
	InputMap.action_erase_events(action)
	for button: String in buttons:
		if not button.is_empty():
			InputMap.action_add_event(action, ButtonCode.to_event(button))
