extends RefCounted
## A test level made of one room template with one set of openings, and the parts of its neighbours
## that are the same in every room.

## What lies under a shaft, down to the rung that catches a fall.
const SHAFT_ROWS = 5

var anchor
## The cells to get to and back from: the chest, the entrance, and the far end of each opening.
var stops = []

var _rows


## Every set of openings that a template allows.
static func openings_of(template):
	var sets = []
	for bits in range(1, 1 << template.sides.size()):
		var openings: Array[Vector2i] = []
		for index in template.sides.size():
			if bits & (1 << index):
				openings.append(template.sides[index])
		sets.append(openings)
	return sets


func _init(template, openings):
	_rows = template.cut(openings)
	anchor = template.find(RoomTemplate.ANCHOR)[0]
	stops = template.find(RoomTemplate.CHEST)
	if Vector2i.DOWN in openings:
		_add_room_below()
	else:
		stops += template.find(RoomTemplate.ENTRANCE)
	for side in openings:
		if side != Vector2i.DOWN:
			var opening = RoomTemplate.OPENINGS[side]
			stops.append(Vector2i(opening.position.x, opening.end.y - 1))


func layout(start, exit):
	var rows = _rows.duplicate()
	RoomTemplate.fill(rows, Rect2i(start, Vector2i.ONE), "S")
	RoomTemplate.fill(rows, Rect2i(exit, Vector2i.ONE), "E")
	return LevelLayout.from_text("\n".join(rows))


## The anchor and the stops, less those that are a plain walk from an earlier one.
func round_trip(movement):
	var geometry = LevelGeometry.from_layout(layout(anchor, stops[0]), Ground.TILE)
	var ledges = PlatformerNavigation.create(geometry, movement).get_ledges()
	var by_ledge = {}
	for cell in [anchor] + stops:
		var feet = (Vector2(cell) + Vector2(0.5, 1.0)) * Ground.TILE
		var ledge = ledges.find_custom(
			func(it): return Rect2(it[0], it[-1] - it[0]).abs().grow(0.5).has_point(feet)
		)
		by_ledge.get_or_add(ledge if ledge >= 0 else cell, cell)
	return by_ledge.values() if by_ledge.size() > 1 else [anchor, stops[0]]


func has_route(start, exit, movement):
	var feet = (Vector2(start) + Vector2(0.5, 1.0)) * Ground.TILE
	return not layout(start, exit).route_from(feet, movement).is_empty()


func _add_room_below():
	var below = PackedStringArray()
	below.resize(SHAFT_ROWS)
	below.fill("#".repeat(RoomTemplate.SIZE.x))
	var shaft = RoomTemplate.OPENINGS[Vector2i.UP]
	RoomTemplate.fill(below, shaft, ".")
	for rung in RoomTemplate.RUNGS[Vector2i.UP]:
		RoomTemplate.fill(below, rung, "=")
	stops.append(Vector2i(shaft.position.x, _rows.size() + shaft.end.y - 1))
	_rows += below
