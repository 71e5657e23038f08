extends TestCase
## Templates from text and from scenes.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const ROOM = r"""####################
#..................#
#..................#
#..................#
#..................#
D........===.......D
D..................D
D...*../#\..e...p..D
####################
"""
const GROUPS = {
	"D": "dungeon_door", "*": "dungeon_spot", "e": "dungeon_enemy", "p": "dungeon_pickup"
}
const CORNER = Vector2i(-4, 3)


func test_a_scene_is_read_as_the_same_room_as_its_text():
	check_eq(_template(_room()).to_text(32), ROOM)
	check_eq(DungeonTemplate.from_text(ROOM).to_text(32), ROOM)


func test_a_room_says_where_its_scene_goes():
	var generator = DungeonGenerator.new()
	generator.room_count = 8
	generator.screen_size = Vector2i(24, 14)
	generator.templates = [_template(_room())]
	generator.template_share = 0.9
	var layout = generator.generate(1)
	var rooms = layout.rooms.filter(func(it): return it.template == 0)
	check(rooms.size() > 0)
	for room in rooms:
		check_eq(room.scene, generator.templates[0].scene)
		check_eq(room.scene_rect, Rect2i(room.rect.position + Vector2i(2, 0), Vector2i(20, 9)))
		check_eq(Vector2i(room.scene_origin) + CORNER + Vector2i(4, 7), room.spot)


func test_a_scene_that_tiles_cannot_stand_for_is_refused():
	var add_body = func(root, body, shape):
		var collider = CollisionShape2D.new()
		collider.shape = shape
		body.add_child(collider)
		body.position = (CORNER + Vector2i(15, 3)) * 32
		root.add_child(body)
	var rooms = [_room(), _room(), _room(), _room(), _room()]
	add_body.call(rooms[0], StaticBody2D.new(), CircleShape2D.new())
	add_body.call(rooms[1], Area2D.new(), CircleShape2D.new())
	rooms[2].get_child(1).free()
	rooms[3].get_child(1).position.x += 200
	add_body.call(rooms[4], Area2D.new(), CircleShape2D.new())
	rooms[4].get_child(-1).add_to_group("hazard", true)
	rooms[4].get_child(-1).position = (Vector2(CORNER) + Vector2(9.5, 5.5)) * 32
	var messages = [
		"cell (14, 2): a collision shape must fill whole cells of 32 pixels",
		"hazard",
		"cell (0, 5): the border must be solid",
		"a door marker must be in an opening",
		"cell (9, 5): a hazard cannot share a cell with a platform",
	]
	for index in rooms.size():
		var generator = DungeonGenerator.new()
		generator.templates = [_template(rooms[index])]
		generator.templates[0].resource_name = "hall"
		check_eq(generator.generate(1), null)
		check_contains(generator.error, "templates[0] (hall): ")
		check_contains(generator.error, messages[index])


func test_a_template_needs_exactly_one_of_text_and_scene():
	expect_error("it must have either a text or a scene")
	check_eq(DungeonTemplate.new().to_text(32), "")
	expect_error("it has no door")
	check_eq(DungeonTemplate.from_text("###\n#.#\n###"), null)


## ROOM as tiles and markers, away from the origin.
func _room():
	var root = Node2D.new()
	var layer = TileMapLayer.new()
	layer.tile_set = BuiltInTiles.make(32)
	root.add_child(layer)
	var rows = ROOM.split("\n", false)
	for y in rows.size():
		for x in rows[y].length():
			var symbol = rows[y][x]
			var cell = CORNER + Vector2i(x, y)
			if symbol in GROUPS and y == 7:
				var marker = Marker2D.new()
				marker.position = (Vector2(cell) + Vector2(0.5, 1)) * 32
				marker.add_to_group(GROUPS[symbol], true)
				root.add_child(marker)
			elif symbol in BuiltInTiles.BRUSHES:
				layer.set_cell(
					cell, 0, Vector2i.ZERO if symbol == "#" else BuiltInTiles.BRUSHES[symbol]
				)
	return root


func _template(root):
	for node in root.find_children("*", "", true, false):
		node.owner = root
	var template = DungeonTemplate.new()
	var scene = PackedScene.new()
	scene.pack(root)
	template.scene = scene
	root.free()
	return template
