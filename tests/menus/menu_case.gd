extends "../game/game_case.gd"
## The base class of tests that operate the game's menus using only one device's events.

const KEYS = {
	up = KEY_UP,
	down = KEY_DOWN,
	left = KEY_LEFT,
	right = KEY_RIGHT,
	accept = KEY_ENTER,
	cancel = KEY_ESCAPE,
	pause = KEY_ESCAPE,
}
const PAD = {
	up = JOY_BUTTON_DPAD_UP,
	down = JOY_BUTTON_DPAD_DOWN,
	left = JOY_BUTTON_DPAD_LEFT,
	right = JOY_BUTTON_DPAD_RIGHT,
	accept = JOY_BUTTON_A,
	cancel = JOY_BUTTON_B,
	pause = JOY_BUTTON_START,
}

## "keys", "pad" or "mouse".
var device = "keys"
## For each control, where each direction has been seen to lead.
var _ways = {}


func send(input):
	await tap(key(KEYS[input]) if device == "keys" else button(PAD[input]), 1)


func focused():
	return get_viewport().gui_get_focus_owner()


func named(unique_name, root = game.screen):
	return root.get_node("%" + unique_name)


## Every control on the screen that can be chosen.
func choices():
	var all = game.find_children("*", "Control", true, false)
	return all.filter(
		func(it): return it.is_visible_in_tree() and it.focus_mode == Control.FOCUS_ALL
	)


func choose(control):
	if device == "mouse":
		await click(control)
	else:
		await reach(control)
		await send("accept")


func reach(goal):
	if device == "mouse":
		var is_graph = goal is SkillTreeView
		await point_at(goal, _share_of(goal, goal.selected) if is_graph else Vector2(0.5, 0.5))
		return
	# It learns the way by trying each direction, as a player would.
	while focused() != goal:
		var from = focused()
		var direction = _first_step(func(it): return it == goal)
		direction = direction if direction else _first_step(func(it): return _untried(it))
		direction = _untried(from) if _untried(from) and not _knows(goal) else direction
		if not direction:
			check(false, "no way by %s to %s" % [device, goal.get_path()])
			return
		await _cross(from, direction)
		_ways.get_or_add(from.get_instance_id(), {})[direction] = focused()


## Moves the focus to everything on the screen.
func visit_all():
	var all = choices()
	check(all.size() > 0, "the screen has something to choose")
	for control in all:
		if control.is_visible_in_tree():
			await reach(control)
			check(control.has_focus() or control is LineEdit, str(control.get_path()))
			for id in control.tree.ids() if control is SkillTreeView else []:
				await reach_skill(control, id)


func reach_skill(graph, goal):
	if device == "mouse":
		await point_at(graph, _share_of(graph, goal))
	else:
		await reach(graph)
		var sides = {left = SIDE_LEFT, up = SIDE_TOP, right = SIDE_RIGHT, down = SIDE_BOTTOM}
		var ways = {graph.selected: []}
		var frontier = [graph.selected]
		for from in frontier:
			for direction in sides:
				var next = graph.get_neighbor(from, sides[direction])
				if next and next not in ways:
					ways[next] = ways[from] + [direction]
					frontier.append(next)
		for direction in ways.get(goal, []):
			await send(direction)
	check_eq([graph.selected, focused()], [goal, graph])


func choose_skill(graph, id):
	await reach_skill(graph, id)
	if device == "mouse":
		await click(graph, _share_of(graph, id))
	else:
		await send("accept")


func point_at(control, share = Vector2(0.5, 0.5)):
	var motion = InputEventMouseMotion.new()
	motion.position = control.global_position + control.size * share
	get_viewport().push_input(motion, true)
	await ticks(1)


func click(control, share = Vector2(0.5, 0.5), is_double = false):
	await point_at(control, share)
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = control.global_position + control.size * share
	for is_down in [true, false]:
		event.pressed = is_down
		event.double_click = is_double and is_down
		get_viewport().push_input(event.duplicate(), true)
	await ticks(2)


func go_back(menu = game.screen):
	if device == "mouse":
		await click(named("Back", menu))
	else:
		await send("cancel")


func open_options():
	await choose(named("Options"))
	return game.screen


func _share_of(graph, id):
	return graph.get_skill_rect(id).get_center() / graph.size


# A skill tree keeps the focus until its edge is reached.
func _cross(control, direction):
	var before = control.selected if control is SkillTreeView else ""
	await send(direction)
	if control is SkillTreeView and control.selected != before:
		await _cross(control, direction)


func _untried(control):
	# Left and Right belong to a stepper's value.
	for direction in ["down", "up"] + ([] if control is Stepper else ["right", "left"]):
		if direction not in _ways.get(control.get_instance_id(), {}):
			return direction
	return ""


func _knows(goal):
	return _first_step(func(it): return it == goal) != ""


func _first_step(is_goal):
	var first = {focused(): ""}
	var frontier = [focused()]
	for from in frontier:
		if from != focused() and is_goal.call(from):
			return first[from]
		var ways = _ways.get(from.get_instance_id(), {})
		for direction in ways:
			if is_instance_valid(ways[direction]) and ways[direction] not in first:
				first[ways[direction]] = first[from] if first[from] else direction
				frontier.append(ways[direction])
	return ""
