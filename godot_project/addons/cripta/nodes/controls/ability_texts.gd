@tool
extends RefCounted
## The translated texts of an AbilityButton.

const Texts := preload("texts.gd")


static func explain(reason: Dictionary, sheet: CharacterSheet, view: Node) -> String:
	var text: String = reason.get("text", "")
	match reason.get("code"):
		"locked":
			text = view.atr("Not learned yet")
		"blocked":
			text = view.atr("Blocked by: {tag}").format({tag = _tag_name(reason.tag, sheet, view)})
		"missing_tag":
			text = view.atr("Needs: {tag}").format({tag = _tag_name(reason.tag, sheet, view)})
		"condition":
			text = view.atr("Cannot be used now")
		"cooldown":
			text = view.atr("Not ready yet")
		"cost":
			text = view.atr("Not enough {pool}").format({pool = view.atr(reason.pool)})
		"busy":
			text = view.atr("Busy")
	return text


## [param info] is the result of [method CharacterSheet.ability_info].
static func describe(info: Dictionary, refusal: String, view: Node) -> String:
	var lines: Array[String] = [view.atr(info.name), view.atr(info.description)]
	for pool: String in info.cost:
		var cost := {amount = Texts.number(info.cost[pool]), pool = view.atr(pool)}
		lines.append(view.atr("Costs {amount} {pool}").format(cost))
	if info.cast_time > 0.0:
		lines.append(view.atr("Cast time: {time} s").format({time = Texts.number(info.cast_time)}))
	if info.cooldown > 0.0 and info.recharges_with_time:
		lines.append(view.atr("Cooldown: {time} s").format({time = Texts.number(info.cooldown)}))
	return Texts.lines(lines + [refusal])


## Returns the first key of [param action], or else that of [param shortcut].
static func key_name(action: StringName, shortcut: Shortcut) -> String:
	var events: Array = shortcut.events.duplicate() if shortcut else []
	if InputMap.has_action(action):
		events = Array(InputMap.action_get_events(action)) + events
	for event: Variant in events:
		if event is InputEventKey:
			return event.as_text_keycode() if event.keycode else _physical_name(event)
	return ""


static func _physical_name(key: InputEventKey) -> String:
	# Only these can say which letter the player's own keyboard has in that place.
	if DisplayServer.get_name() not in ["Windows", "macOS", "X11", "Wayland"]:
		return key.as_text_physical_keycode()
	var code := key.get_physical_keycode_with_modifiers()
	return OS.get_keycode_string(DisplayServer.keyboard_get_keycode_from_physical(code))


static func _tag_name(tag: String, sheet: CharacterSheet, view: Node) -> String:
	return view.atr(sheet.status_info(tag).name if sheet and tag in sheet.status_ids() else tag)
