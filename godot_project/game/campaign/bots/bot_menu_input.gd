class_name BotMenuInput
extends RefCounted
## Operates the menus for a bot, by sending the same events as a gamepad: directions and accept.

const MOVES: Dictionary[Side, StringName] = {
	SIDE_LEFT: &"ui_left", SIDE_TOP: &"ui_up", SIDE_RIGHT: &"ui_right", SIDE_BOTTOM: &"ui_down"
}
## It buys healing below this share of its health.
const LOW_HEALTH_SHARE := 0.7
## It rerolls a shrine's stock if it has this many times the price.
const REROLL_MARGIN := 10

var _viewport: Viewport


func _init(viewport: Viewport) -> void:
	_viewport = viewport


func tap(action: StringName) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_pressed
		_viewport.push_input(event)


## Presses one button on the shortest way to move the focus to `goal`, or accepts if it is there.
func reach_for(goal: Control) -> void:
	var first_steps: Dictionary[Control, StringName] = {_viewport.gui_get_focus_owner(): &""}
	var frontier: Array[Control] = first_steps.keys()
	while goal not in first_steps and not frontier.is_empty():
		var from: Control = frontier.pop_front()
		for side: Side in MOVES:
			var next := from.find_valid_focus_neighbor(side)
			if next != null and next not in first_steps:
				first_steps[next] = first_steps[from] if first_steps[from] else MOVES[side]
				frontier.append(next)
	tap(first_steps[goal] if first_steps[goal] else &"ui_accept")


## Like `reach_for`, but moves the selection in the skill tree `graph`, which must have the focus.
func reach_for_skill(graph: SkillTreeView, goal: String) -> void:
	var first_steps: Dictionary[String, StringName] = {graph.selected: &""}
	var frontier: Array[String] = [graph.selected]
	for from: String in frontier:
		for side: Side in MOVES:
			var next := graph.get_neighbor(from, side)
			if next and next not in first_steps:
				first_steps[next] = first_steps[from] if first_steps[from] else MOVES[side]
				frontier.append(next)
	tap(first_steps[goal] if first_steps[goal] else &"ui_accept")


## Presses one button towards buying the first skill in `wishes` that can be bought.
func spend_points(area: Area, wishes: PackedStringArray) -> void:
	var skills := area.menus.skills
	var has_points := area.run.progression.puntos_disponibles > 0
	var wish := Array(wishes).find_custom(area.run.tree.puede_invertir) if has_points else -1
	if wish >= 0 and skills.visible:
		reach_for_skill(skills.graph, wishes[wish])
	elif skills.visible or (wish >= 0 and not area.is_over):
		tap(&"skills")


## Presses one button towards the card that `build` wants most.
func choose(area: Area, build: BotBuild) -> void:
	var menu := area.menus.choice_menu
	var best := _best(menu.cards.keys(), area.run.gear, build)
	reach_for(menu.cards[best] if best else menu.refuse)


## Presses one button towards buying healing, then what `build` wants, and then leaving.
func spend_souls(area: Area, build: BotBuild) -> void:
	var menus := area.menus
	var is_hurt := func(hero: Hero) -> bool: return hero.health < hero.max_health * LOW_HEALTH_SHARE
	var items := []
	var wanted := ""
	var can_reroll := false
	for offer: Offer in menus.shop.offers().filter(menus.shop.can_buy):
		if offer.item:
			items.append(offer.item)
		elif offer.id == "heal" and area.heroes.any(is_hurt):
			wanted = offer.id
		elif offer.id == "reroll":
			can_reroll = offer.price * REROLL_MARGIN <= area.run.souls
	wanted = wanted if wanted else _best(items, area.run.gear, build)
	wanted = "reroll" if can_reroll and not wanted else wanted
	reach_for(menus.shop_menu.buttons[wanted] if wanted else menus.shop_menu.back)


## Returns the item that `build` wants most, or "" if it wants none.
func _best(items: Array, gear: Gear, build: BotBuild) -> String:
	var worths := items.map(func(item: String) -> float: return build.worth(gear, item))
	return items[worths.find(worths.max())] if worths and worths.max() > 0.0 else ""
