class_name DungeonPlan
extends RefCounted
## A generated dungeon: its one-screen rooms as one tile map, and the places of its enemies and
## chests.
##
## The tests check every room template with every set of openings for `PROVEN_MOVEMENT`. So a hero
## with that movement can cross any dungeon in both directions, with or without air jumps.

## The same seed, room count and version give the same plan.
const VERSION := 1
const PROVEN_MOVEMENT := preload("res://datos/hero_movement.tres")
const FEWEST_ROOMS := 4
const MOST_ROOMS := 12
const FEWEST_ENEMIES := 2
const MOST_ENEMIES := 4

## `start` is in room 0, and `exit` is the crypt's entrance.
var layout: LevelLayout
## The rectangle of each room, in tiles.
var rooms: Array[Rect2i] = []
## The pairs of rooms that an opening joins.
var links: Array[Vector2i] = []
## The cells in which enemies and chests stand.
var enemies: Array[Vector2i] = []
var chests: Array[Vector2i] = []

var _network: RoomGraph
var _anchors: Array[Vector2i] = []


## Logs an error and returns null if the count is out of range, or a movement is not proven.
static func generate(
	dungeon_seed: int, room_count: int, movements: Array[MovementProfile]
) -> DungeonPlan:
	if room_count < FEWEST_ROOMS or room_count > MOST_ROOMS:
		push_error("A dungeon has %d to %d rooms, not %d." % [FEWEST_ROOMS, MOST_ROOMS, room_count])
		return null
	if not movements.all(_is_proven):
		push_error("The rooms are proven only for hero_movement.tres, with or without air jumps.")
		return null
	var random := RandomNumberGenerator.new()
	random.seed = dungeon_seed
	var plan := DungeonPlan.new()
	plan._build(RoomGraph.generate(random, room_count), random)
	plan.layout.seed = dungeon_seed
	return plan


## Returns the room that a point in pixels is in, or else the nearest.
func room_at(point: Vector2) -> int:
	var tile := point / Ground.TILE
	var nearest := 0
	var least := INF
	for room: int in rooms.size():
		var area := Rect2(rooms[room])
		if area.has_point(tile):
			return room
		var distance := tile.distance_squared_to(tile.clamp(area.position, area.end))
		if distance < least:
			least = distance
			nearest = room
	return nearest


func neighbours(room: int) -> Array[int]:
	return _network.neighbours(room)


## Returns a position on safe floor in `room`, in pixels.
func anchor(room: int) -> Vector2:
	return (Vector2(_anchors[room]) + Vector2(0.5, 1.0)) * Ground.TILE


static func _is_proven(movement: MovementProfile) -> bool:
	for property: Dictionary in PROVEN_MOVEMENT.get_property_list():
		var key: String = property["name"]
		var is_stored: bool = property["usage"] & PROPERTY_USAGE_STORAGE != 0
		if is_stored and key != "air_jumps" and not key.begins_with("resource_"):
			if movement.get(key) != PROVEN_MOVEMENT.get(key):
				return false
	return movement.air_jumps >= PROVEN_MOVEMENT.air_jumps


func _build(network: RoomGraph, random: RandomNumberGenerator) -> void:
	_network = network
	links = network.links
	var size := Vector2i.ZERO
	for place: Vector2i in network.places:
		rooms.append(Rect2i(place * RoomTemplate.SIZE, RoomTemplate.SIZE))
		size = size.max(rooms[-1].end)
	var rows := PackedStringArray()
	rows.resize(size.y)
	rows.fill(Ground.SOLID.repeat(size.x))
	var templates := _choose_templates(random)
	for room: int in rooms.size():
		_build_room(rows, room, templates[room])
		if room > 0:
			_place_enemies(room, templates[room], random)
	for room: int in network.chest_rooms:
		chests.append(rooms[room].position + templates[room].find(RoomTemplate.CHEST)[0])
	var entrance := templates[network.entrance_room].find(RoomTemplate.ENTRANCE)[0]
	entrance += rooms[network.entrance_room].position
	RoomTemplate.fill(rows, Rect2i(_anchors[0], Vector2i.ONE), "S")
	RoomTemplate.fill(rows, Rect2i(entrance, Vector2i.ONE), "E")
	layout = LevelLayout.from_text("\n".join(rows))


## Returns a template for each room. None is used twice while an unused one would fit.
func _choose_templates(random: RandomNumberGenerator) -> Array[RoomTemplate]:
	var all := RoomTemplate.load_all()
	var chosen: Array[RoomTemplate] = []
	var used: Array[String] = []
	for room: int in rooms.size():
		var fitting := all.filter(_fits.bind(room, _network.openings(room)))
		var fresh := fitting.filter(func(it: RoomTemplate) -> bool: return it.id not in used)
		var choices := fitting if fresh.is_empty() else fresh
		chosen.append(choices[random.randi_range(0, choices.size() - 1)])
		used.append(chosen[-1].id)
	return chosen


func _fits(template: RoomTemplate, room: int, openings: Array[Vector2i]) -> bool:
	if room == 0 and not template.find(Ground.SPIKES).is_empty():
		return false
	if room == _network.entrance_room and template.find(RoomTemplate.ENTRANCE).is_empty():
		return false
	return template.allows(openings)


func _build_room(rows: PackedStringArray, room: int, template: RoomTemplate) -> void:
	var area := rooms[room]
	var tiles := template.cut(_network.openings(room))
	for row: int in area.size.y:
		var y := area.position.y + row
		rows[y] = rows[y].left(area.position.x) + tiles[row] + rows[y].substr(area.end.x)
	_anchors.append(area.position + template.find(RoomTemplate.ANCHOR)[0])


func _place_enemies(room: int, template: RoomTemplate, random: RandomNumberGenerator) -> void:
	var cells := template.enemy_cells(_network.openings(room))
	for enemy: int in random.randi_range(FEWEST_ENEMIES, mini(cells.size(), MOST_ENEMIES)):
		enemies.append(rooms[room].position + cells.pop_at(random.randi_range(0, cells.size() - 1)))
