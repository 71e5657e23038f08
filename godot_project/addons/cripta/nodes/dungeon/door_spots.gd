@tool
extends RefCounted
## Finds the cell to which a player returns after coming into a room through a door.


## Under a door in the ceiling, the layout gives the room's own spot. That may be the reward at the
## end of the room's spikes, so the floor that the player falls onto is used instead.
static func safe_cell(layout: DungeonLayout, door: int, room: int) -> Vector2i:
	var entry := layout.doors[door]
	var side := 0 if entry["rooms"].x == room else 1
	var hole: Rect2i = entry["rect"]
	var inside: Rect2i = layout.rooms[room]["rect"]
	var spot: Vector2i = entry["spots"][side]
	if hole.position.y >= inside.position.y or spot != layout.rooms[room]["spot"]:
		return spot
	var rows := layout.text.split("\n", false)
	# The generator makes a hole about twice as wide as the character needs.
	var margin := hole.size.x >> 2
	for x: int in range(hole.end.x - 1 - margin, hole.position.x + margin - 1, -1):
		for y: int in range(hole.end.y, inside.end.y - 1):
			if not rows[y].substr(x - margin, 2 * margin + 1).lstrip(".=HSE").is_empty():
				break
			if rows[y + 1][x] in "#=" and rows[y][x] != "=":
				return Vector2i(x, y)
	return entry["spots"][1 - side]
