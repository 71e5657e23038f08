class_name ControlsScreen
extends Menu
## The screen for rebinding controls. It has a button for each slot of each action. After one is
## pressed, the next key or button is bound to that slot.

## Waiting for a button ends after this long. A player with only a mouse has no other way to cancel
## a gamepad slot.
const LISTENING_SECONDS := 5.0
const ADVICE := "Choose a binding to change it."

var bindings: Bindings
var buttons: Array[Button] = []

## The action and the slot of each button.
var _places: Dictionary[Button, Array] = {}
var _listening: Button
var _timeout: Tween
## The button that was just bound. It is ignored until released, or a held stick would move the
## focus.
var _swallowed := ""

@onready var _status: Label = %Status


func _ready() -> void:
	super()
	for action: StringName in Bindings.ACTIONS:
		var title := Label.new()
		title.text = Bindings.ACTIONS[action]
		%Table.add_child(title)
		for slot: Bindings.Slot in Bindings.Slot.values():
			%Table.add_child(
				_button_for(action, slot) if bindings.code(action, slot) else Control.new()
			)
	on_press(%Defaults, _reset)
	join_ends(buttons[0], %Defaults)
	visibility_changed.connect(_stop_listening.bind(ADVICE))


func _input(event: InputEvent) -> void:
	var is_deliberate := ButtonCode.is_deliberate(event)
	if _listening != null:
		accept_event()
		# The second click of a double click on the slot must not be bound.
		if is_deliberate and not (event is InputEventMouseButton and event.get(&"double_click")):
			_hear(event)
	elif _swallowed and ButtonCode.of(event).rstrip("+-") == _swallowed:
		accept_event()
		_swallowed = _swallowed if event.is_pressed() else ""


func _button_for(action: StringName, slot: Bindings.Slot) -> Button:
	var button := Button.new()
	button.theme_type_variation = &"Row"
	button.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	button.clip_text = true
	adopt(button)
	on_press(button, _listen.bind(button))
	buttons.append(button)
	_places[button] = [action, slot]
	return button


func _listen(button: Button) -> void:
	var is_pad: bool = _places[button][1] == Bindings.Slot.PAD
	_listening = button
	button.text = "…"
	_status.text = (
		"Press a gamepad button, or wait to cancel."
		if is_pad
		else "Press a key or a mouse button, or wait to cancel."
	)
	_timeout = create_tween()
	_timeout.tween_callback(_stop_listening.bind(ADVICE)).set_delay(LISTENING_SECONDS)


func _hear(event: InputEvent) -> void:
	var action: StringName = _places[_listening][0]
	var slot: Bindings.Slot = _places[_listening][1]
	var code := ButtonCode.of(event)
	var other := bindings.owner_of(code)
	var outcome := ADVICE
	_swallowed = code.rstrip("+-")
	if bindings.accepts(action, slot, code):
		bindings.assign(action, slot, code)
		Sounds.cue(self, &"ui_accept")
		if other and other != action:
			outcome = tr("Swapped with %s.") % tr(Bindings.ACTIONS[other])
	elif not event.is_action(&"pause") and not event.is_action(&"ui_cancel"):
		Sounds.cue(self, &"ui_deny")
		outcome = tr("%s cannot go there.") % _name_of(code)
	_stop_listening(outcome)


func _reset() -> void:
	bindings.reset()
	_stop_listening("Every binding is back to its default.")


func _stop_listening(status: String) -> void:
	if _timeout != null:
		_timeout.kill()
	_listening = null
	_status.text = status
	for button: Button in buttons:
		button.text = _name_of(bindings.code(_places[button][0], _places[button][1]))
	Prompt.refresh_all(get_tree())


func _name_of(code: String) -> String:
	var pads := Input.get_connected_joypads()
	var pad_name := "" if pads.is_empty() else Input.get_joy_name(pads.min())
	var event := ButtonCode.to_event(code)
	return "?" if event == null else ButtonNames.of(event, pad_name)
