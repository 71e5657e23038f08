@tool
extends RefCounted
## Presses input actions for a bot, so that an unchanged player script obeys it.
##
## A press that is made in a physics tick is "just pressed" only in the next one. So call [method
## press] at the end of a tick, and [method deliver] at the start of the next, before the body runs.

const REQUIRED: Array[String] = ["left", "right", "jump"]
const OPTIONAL: Array[String] = ["dash", "up", "down"]

var _node: Node
var _given: Dictionary
## The actions that exist, by their key.
var _actions: Dictionary[String, StringName] = {}
## How hard each action is pressed now.
var _strengths: Dictionary[StringName, float] = {}
var _undelivered: Array[InputEventAction] = []


## The events go to the viewport of [param node]. [param actions] maps keys such as "jump" to the
## names of input actions.
func _init(node: Node, actions: Dictionary) -> void:
	_node = node
	_given = actions.duplicate()
	for key: String in REQUIRED + OPTIONAL:
		var action: Variant = actions.get(key)
		if _is_text(action) and InputMap.has_action(action):
			_actions[key] = action


## Returns what is wrong with the actions.
func problems() -> Array[String]:
	var found: Array[String] = []
	for key: Variant in _given:
		if not _is_text(key) or str(key) not in REQUIRED + OPTIONAL:
			var keys := ", ".join(REQUIRED + OPTIONAL)
			found.append('actions has the unknown key "%s". The keys are %s.' % [key, keys])
		elif not _is_text(_given[key]):
			found.append('actions["%s"] must be the name of an input action.' % key)
		elif not has(key) and (str(key) in REQUIRED or str(_given[key]) != ""):
			found.append('The input map has no action "%s", given for "%s".' % [_given[key], key])
	for key: String in REQUIRED:
		if key not in _given:
			found.append('actions needs the key "%s".' % key)
	return found


## Whether there is an action for a key such as "dash".
func has(key: String) -> bool:
	return key in _actions


## Returns the actions that it can press.
func action_names() -> Array[StringName]:
	return _actions.values()


## Whether something else has pressed or released one of the actions.
func is_overruled() -> bool:
	for action: StringName in _actions.values():
		if Input.is_action_pressed(action) != (_strengths.get(action, 0.0) > 0.0):
			return true
	return false


## Sets the input of the next tick. [param direction] and [param vertical] are from −1 to 1.
func press(direction: float, vertical: float, jump: bool, dash: bool) -> void:
	var stick := {left = -direction, right = direction, up = -vertical, down = vertical}
	var buttons := {dash = float(dash), jump = float(jump)}
	# One action may have two keys, as in games that jump with "up".
	var wanted: Dictionary[StringName, float] = {}
	for key: String in _actions:
		var strength := clampf(stick.get(key, buttons.get(key)), 0.0, 1.0)
		wanted[_actions[key]] = maxf(wanted.get(_actions[key], 0.0), strength)
	var action_of := func(key: String) -> StringName: return _actions[key]
	var button_actions := buttons.keys().filter(has).map(action_of)
	for action: StringName in wanted:
		if action not in button_actions:
			_set_strength(action, wanted[action])
	# Some scripts ask Input for a new press at every event, and would jump once for each. So the
	# stick's events are sent before the press exists.
	if jump and has("jump") and not Input.is_action_pressed(_actions.jump):
		deliver()
	for action: StringName in button_actions:
		_set_strength(action, wanted[action])


## Sends the events of the last [method press], for scripts that use [method Node._input].
func deliver() -> void:
	while _undelivered:
		var event: InputEventAction = _undelivered.pop_front()
		if is_instance_valid(_node) and _node.is_inside_tree():
			_node.get_viewport().push_input(event)


## Lets go of everything that it has pressed, at once.
func release() -> void:
	press(0.0, 0.0, false, false)
	deliver()


func _set_strength(action: StringName, strength: float) -> void:
	if not InputMap.has_action(action):
		return
	var is_pressed := strength > 0.0
	var was_released_by_others := is_pressed and not Input.is_action_pressed(action)
	if strength == _strengths.get(action, 0.0) and not was_released_by_others:
		return
	_strengths[action] = strength
	if is_pressed:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)
	var event := InputEventAction.new()
	event.action = action
	event.pressed = is_pressed
	event.strength = strength
	_undelivered.append(event)


static func _is_text(value: Variant) -> bool:
	return value is String or value is StringName
