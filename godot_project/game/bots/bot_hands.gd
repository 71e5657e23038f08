class_name BotHands
extends RefCounted
## Works the menus for a bot by sending the events of a pad: up, down, left, right and accept.

const MOVES: Dictionary[Side, StringName] = {
	SIDE_LEFT: &"ui_left", SIDE_TOP: &"ui_up", SIDE_RIGHT: &"ui_right", SIDE_BOTTOM: &"ui_down"
}

var _viewport: Viewport


func _init(viewport: Viewport) -> void:
	_viewport = viewport


func tap(action: StringName) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_pressed
		_viewport.push_input(event)


## Makes the next press on the way to buying the first of `wishes` that is allowed.
func spend_points(crypt: Crypt, wishes: PackedStringArray) -> void:
	var skills := crypt.menus.skills
	var wish := Array(wishes).find_custom(crypt.run.tree.puede_invertir)
	if wish >= 0 and skills.visible:
		tap(_step_towards(skills.graph.buttons[wishes[wish]]))
	elif skills.visible or (wish >= 0 and not crypt.is_decided):
		tap(&"skills")


## The first press of the shortest series that moves the focus to `goal` and accepts.
func _step_towards(goal: Control) -> StringName:
	var first_steps: Dictionary[Control, StringName] = {_viewport.gui_get_focus_owner(): &""}
	var frontier: Array[Control] = first_steps.keys()
	while goal not in first_steps and not frontier.is_empty():
		var from: Control = frontier.pop_front()
		for side: Side in MOVES:
			var next := from.find_valid_focus_neighbor(side)
			if next != null and next not in first_steps:
				first_steps[next] = first_steps[from] if first_steps[from] else MOVES[side]
				frontier.append(next)
	return first_steps[goal] if first_steps[goal] else &"ui_accept"
