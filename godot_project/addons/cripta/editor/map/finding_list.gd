@tool
extends Tree
## Lists the findings of a map's check with their routes, and what each room and item needs.

## [param finding] is empty for a row that only says what something needs.
signal room_chosen(id: String, route: Array, finding: Dictionary)

const MapChecks := preload("../../validate/map_checks.gd")


func _init() -> void:
	hide_root = true
	allow_reselect = true
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	item_selected.connect(_on_item_selected)


func show_problems(problems: Array) -> void:
	clear()
	create_item()
	for problem: String in problems:
		_add_row(get_root(), problem, "StatusError")


## [param result] is that of [method MapChecker.check].
func show_result(result: Dictionary) -> void:
	show_problems([])
	for finding: Dictionary in result.findings:
		var words := "%s: %s" % [MapChecks.title_of(finding).capitalize(), finding.message]
		var row := _add_row(
			get_root(), words, "StatusError" if finding.is_certain else "StatusWarning"
		)
		row.set_metadata(0, [finding.room, finding.route, finding])
		for doubt: String in finding.doubts:
			_add_row(row, doubt).set_metadata(0, row.get_metadata(0))
		_add_route(row, finding.route, finding)
	for index: int in result.characters.size():
		var who := "character %d" % index if result.characters.size() > 1 else "the player"
		for kind: String in ["rooms", "items"]:
			_add_needs("What %s needs for the %s" % [who, kind], result.characters[index][kind])


func _add_needs(title: String, places: Dictionary) -> void:
	if places.is_empty():
		return
	var heading := _add_row(get_root(), title)
	heading.collapsed = true
	for id: String in places:
		var route: Array = places[id].route
		var row := _add_row(heading, "%s: %s" % [id, _needs_of(places[id])])
		if route:
			row.set_metadata(0, [route[-1].rooms[-1], route, {}])
			_add_route(row, route, {})


func _add_route(row: TreeItem, route: Array, finding: Dictionary) -> void:
	row.collapsed = true
	for step: Array in MapChecks.steps_of(route):
		_add_row(row, step[1], "ArrowRight").set_metadata(0, [step[0], route, finding])


func _add_row(parent: TreeItem, words: String, icon := "") -> TreeItem:
	var row := create_item(parent)
	row.set_text(0, words)
	row.set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)
	if has_theme_icon(icon, &"EditorIcons"):
		row.set_icon(0, get_theme_icon(icon, &"EditorIcons"))
	return row


func _on_item_selected() -> void:
	var choice: Variant = get_selected().get_metadata(0)
	if choice:
		room_chosen.emit(choice[0], choice[1], choice[2])


static func _needs_of(place: Dictionary) -> String:
	if place.verdict != "yes":
		return "cannot be reached" if place.verdict == "no" else "unknown"
	var sets := PackedStringArray()
	for items: Array in place.needs:
		sets.append(" and ".join(items) if items else "nothing")
	return ", or ".join(sets) + ("" if place.is_exact else ", or perhaps less")
