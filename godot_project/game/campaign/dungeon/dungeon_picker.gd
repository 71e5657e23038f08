class_name DungeonPicker
extends RefCounted
## Generates the dungeon of a run's chapter. Every dungeon is proven for both brothers, but some do
## not suit the game, so it tries seeds until one does.

const MOST_SEEDS := 100


static func pick(run: Run) -> DungeonLayout:
	var chapter := run.chapter()
	var random := run.random_for("dungeon")
	for _attempt: int in MOST_SEEDS:
		var plan := chapter.dungeon.generate(random.randi())
		if plan != null and _suits(plan, run.depth().gentle_depth):
			return plan
	push_error("No dungeon suits %s. %s" % [chapter.title, chapter.dungeon.error])
	return null


# A challenge must be dangerous, and the first rooms must not be.
static func _suits(plan: DungeonLayout, gentle_depth: int) -> bool:
	var rows := plan.text.split("\n")
	for room: Dictionary in plan.rooms:
		var has_spikes := _has_spikes(rows, room["rect"])
		if room["role"] == "challenge" and not has_spikes:
			return false
		if room["depth"] <= gentle_depth and (has_spikes or room["role"] == Ambush.ROLE):
			return false
	return gentle_depth == 0 or not plan.doors.any(_is_hole_under_entrance.bind(plan))


static func _has_spikes(rows: PackedStringArray, cells: Rect2i) -> bool:
	for row: String in rows.slice(cells.position.y, cells.end.y):
		if row.count(Ground.SPIKES, cells.position.x, cells.end.x) > 0:
			return true
	return false


static func _is_hole_under_entrance(door: Dictionary, plan: DungeonLayout) -> bool:
	var entrance: Rect2i = plan.rooms[0]["rect"]
	return entrance.intersects(door["rect"]) and door["rect"].end.y > entrance.end.y
