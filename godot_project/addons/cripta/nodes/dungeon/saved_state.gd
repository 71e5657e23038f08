@tool
extends RefCounted
## Checks the dictionary of a saved DungeonState, and tells whether it belongs to a dungeon.

const MAX_INDEX := 2147483647
## The parts of a dungeon that the indices and ids in a saved state refer to.
const IDENTITY := {
	"rooms": ["rect", "role"],
	"doors": ["rect", "kind", "key"],
	"items": ["id", "cell"],
	"enemies": ["cell"],
	"pickups": ["cell"],
}


## Returns a text that differs between any two dungeons, whatever setting made them differ.
static func fingerprint_of(layout: DungeonLayout) -> String:
	var parts := PackedStringArray([layout.text])
	for list: String in IDENTITY:
		for entry: Dictionary in layout.get(list):
			for key: String in IDENTITY[list]:
				parts.append(_text_of(entry.get(key)))
	return "|".join(parts).md5_text()


## Returns what is missing from [param data], or has the wrong type.
static func problems_of_form(data: Dictionary, newest_format: int) -> Array[String]:
	if not _is_whole(data.get("format")) or data["format"] < 1:
		return ['This is not a saved DungeonState: it has no "format".']
	if data["format"] > newest_format:
		return ["The state has format %d, which needs a newer addon." % data["format"]]
	var problems: Array[String] = []
	for rule: Array in [
		[["seed", "fingerprint"], _is_text, "a text"],
		[["version", "room", "entrance"], _is_whole, "a whole number"],
		[["held", "shortcuts"], _is_list.bind(_is_text), "a list of ids"],
		[["visited", "secrets"], _is_list.bind(_is_index), "a list of indices"],
		[["used"], _is_table, "a dictionary with a list of indices for each kind"],
	]:
		for key: String in rule[0]:
			if not rule[1].call(data.get(key)):
				problems.append('"%s" must be %s.' % [key, rule[2]])
	return problems


## Returns a problem for each room or door in [param data] that the dungeon does not have.
static func problems_of_indices(data: Dictionary, layout: DungeonLayout) -> Array[String]:
	var problems: Array[String] = []
	var visited := set_of(data["visited"])
	for index: int in visited:
		if index >= layout.rooms.size():
			problems.append('"visited" has %d, which is not a room.' % index)
	for index: int in set_of(data["secrets"]):
		if index >= layout.doors.size() or layout.doors[index].get("kind") != "secret":
			problems.append('"secrets" has %d, which is not a secret door.' % index)
	var room := int(data["room"])
	var entrance := int(data["entrance"])
	if room != -1 and room not in visited:
		problems.append('"room" is %d, which is not a visited room.' % room)
	if entrance != -1 and not is_door_of(layout, entrance, room):
		problems.append('"entrance" is %d, which is not a door of room %d.' % [entrance, room])
	return problems


## Returns the problem to report when [param data] is of another dungeon.
static func describe_difference(data: Dictionary, layout: DungeonLayout) -> String:
	var cause := "it was generated with other settings"
	if data["seed"] != str(layout.seed):
		cause = "its seed was %s, and this one's is %d" % [data["seed"], layout.seed]
	elif data["version"] != layout.version:
		cause = "its VERSION was %d, and this one's is %d" % [data["version"], layout.version]
	return "The state is of another dungeon: %s. Only its keys and upgrades were kept." % cause


static func is_door_of(layout: DungeonLayout, door: int, room: int) -> bool:
	if door < 0 or door >= layout.doors.size():
		return false
	var rooms: Vector2i = layout.doors[door].get("rooms", -Vector2i.ONE)
	return room == rooms.x or room == rooms.y


static func set_of(indices: Variant) -> Dictionary[int, bool]:
	var found: Dictionary[int, bool] = {}
	for index: Variant in indices:
		found[int(index)] = true
	return found


# How the engine prints a vector may change between its versions.
static func _text_of(value: Variant) -> String:
	if value is Rect2i:
		return _text_of(value.position) + "," + _text_of(value.size)
	return "%d,%d" % [value.x, value.y] if value is Vector2i else str(value)


static func _is_text(value: Variant) -> bool:
	return (value is String or value is StringName) and value != ""


# JSON turns every number into a float.
static func _is_whole(value: Variant) -> bool:
	return (value is int or value is float) and absf(value) <= MAX_INDEX and value == floorf(value)


static func _is_index(value: Variant) -> bool:
	return _is_whole(value) and value >= 0


static func _is_list(value: Variant, is_entry: Callable) -> bool:
	return typeof(value) >= TYPE_ARRAY and Array(value).all(is_entry)


static func _is_table(value: Variant) -> bool:
	if value is not Dictionary:
		return false
	return value.keys().all(_is_text) and value.values().all(_is_list.bind(_is_index))
