@tool
extends RefCounted
## Checks that a DungeonLayout, which a user may have edited, has what the nodes read from it.

const FIELDS := {
	"rooms": {"rect": TYPE_RECT2I, "role": TYPE_STRING, "spot": TYPE_VECTOR2I},
	"doors":
	{
		"rooms": TYPE_VECTOR2I,
		"rect": TYPE_RECT2I,
		"kind": TYPE_STRING,
		"key": TYPE_STRING,
		"spots": TYPE_ARRAY,
	},
	"items": {"id": TYPE_STRING, "cell": TYPE_VECTOR2I, "kind": TYPE_STRING, "room": TYPE_INT},
	"enemies": {"cell": TYPE_VECTOR2I, "room": TYPE_INT},
	"pickups": {"cell": TYPE_VECTOR2I, "room": TYPE_INT},
}


## Returns why [param layout] cannot be shown, or "" if it can.
static func problem_in(layout: DungeonLayout) -> String:
	if layout == null or layout.width == 0 or layout.rooms.is_empty():
		return "The layout is null or empty."
	if layout.screen_size.x < 1 or layout.screen_size.y < 1:
		return "The layout's screen_size must be at least (1, 1)."
	for list: String in FIELDS:
		var entries: Array = layout.get(list)
		for index: int in entries.size():
			var problem := _problem_in_entry(layout, entries[index], FIELDS[list])
			if problem:
				return "The layout's %s[%d] %s." % [list, index, problem]
	return ""


static func _problem_in_entry(
	layout: DungeonLayout, entry: Dictionary, fields: Dictionary
) -> String:
	for key: String in fields:
		if typeof(entry.get(key)) != fields[key]:
			return 'needs a %s as its "%s"' % [type_string(fields[key]), key]
	var whole := Rect2i(0, 0, layout.width, layout.height)
	if "rect" in fields and not (entry["rect"].has_area() and whole.encloses(entry["rect"])):
		return "is not inside the dungeon"
	if "spot" in fields:
		var rect: Rect2i = entry["rect"]
		if rect.position % layout.screen_size or rect.size % layout.screen_size:
			return "is not a whole number of screens"
	if "spots" in fields and entry["spots"].map(typeof) != [TYPE_VECTOR2I, TYPE_VECTOR2I]:
		return 'needs two cells as its "spots"'
	var rooms: Vector2i = entry["rooms"] if "rooms" in fields else Vector2i.ZERO
	if "room" in fields:
		rooms.x = entry["room"]
	return "" if rooms == rooms.clampi(0, layout.rooms.size() - 1) else "names an unknown room"
