extends TestCase
## Builds the scenes of a small map, and lets a real body follow the routes of its check.

const TILE = 32
## The drop to the cellar is one way, and the gate there needs the key.
const HALL = [
	"##################",
	"#................#",
	"#................#",
	"#................#",
	"#..............c.#",
	"#.k..S...........#",
	"#########...######",
	"#########...######",
]
const CELLAR = [
	"#########...######",
	"#########...######",
	"#.......L........#",
	"#.......L........#",
	"#.d.....L......c.#",
	"##################",
]
const TOWER = [
	"################",
	"#..............#",
	"#..............#",
	"#..............#",
	"#.............E#",
	"#..........#####",
	"#..........#####",
	"#..........#####",
	"#w..a......#####",
	"################",
]
const NAMES = {
	S = "Spawn", a = "Arrival", k = "Key", w = "Wings", c = "Coin", d = "Door", E = "End"
}


## Saves the scenes in `folder`, and returns the map. It has a soft lock, but no other fault.
func sample_map(folder, tower = TOWER):
	var hall = {id = "hall", position = [0, 0], start = "Spawn", items = [{id = "key", at = "Key"}]}
	var cellar = {id = "cellar", position = [0, 8 * TILE], locks = [{at = "Gate", keys = ["key"]}]}
	cellar.doors = [{at = "Door", to = "tower", arrive = "Arrival"}]
	var top = {id = "tower", items = [{id = "wings", at = "Wings"}], needs = ["key"]}
	top.exit = {at = "End", needs = ["wings"]}
	for pair in [[hall, HALL], [cellar, CELLAR], [top, tower]]:
		pair[0].scene = save_scene(folder.path_join(pair[0].id + ".tscn"), room_of(pair[1]))
	return {
		upgrades = {wings = {air_jumps = 1}}, collectibles = ["Coin*"], rooms = [hall, cellar, top]
	}


func room_of(rows):
	var room = Node2D.new()
	room.name = "Room"
	var bodies = {"#": _add(room, StaticBody2D.new(), "Ground")}
	for y in rows.size():
		for found in RegEx.create_from_string("#+|\\w").search_all(rows[y]):
			var symbol = found.get_string()[0]
			var area = Rect2(
				found.get_start() * TILE, y * TILE, found.get_string().length() * TILE, TILE
			)
			if symbol == "L" and not bodies.has("L"):
				bodies.L = _add(room, StaticBody2D.new(), "Gate")
			if bodies.has(symbol):
				add_box(bodies[symbol], area)
			elif symbol in "Sa":
				_add(room, Marker2D.new(), NAMES[symbol]).position = (
					area.end - Vector2(TILE / 2.0, 0)
				)
			else:
				add_box(_add(room, Area2D.new(), NAMES[symbol]), area.grow(-4))
	return room


func add_box(object, area):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = area.size
	collider.position = area.get_center()
	object.add_child(collider, true)


func save_scene(path, root):
	for node in root.find_children("*", "", true, false):
		node.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	ResourceSaver.save(scene, path)
	return path


func checker_of(map):
	var checker = MapChecker.new()
	check_eq(checker.from_dict(map), [])
	return checker


## The kind and the room of each finding. A doubt has a question mark.
func kinds(result):
	check_eq(result.error, "")
	var words = func(it): return "%s%s in %s" % [it.kind, "" if it.is_certain else "?", it.room]
	return result.findings.map(words)


## Plays a route in the sample map's scenes. Only real overlaps give items and work doors.
## Returns the body, whose meta "touched" lists the areas that it has met.
func play(checker, route):
	var rooms = {}
	for id in checker.get_rooms():
		rooms[id] = load(checker.get_rooms()[id].scene).instantiate()
		rooms[id].position = checker.get_rooms()[id].origin
		add_child(rooms[id])
	var body = new_body(rooms.hall.get_node("Spawn").global_position, MovementProfile.new())
	body.set_meta("touched", [])
	for area in find_children("*", "Area2D", true, false):
		area.body_entered.connect(_note_touch.bind(area))
	for leg in route:
		await follow(body, leg.moves)
		var touched = body.get_meta("touched")
		if "Key" in touched and rooms.cellar.has_node("Gate"):
			rooms.cellar.get_node("Gate").free()
		body.profile.air_jumps = int("Wings" in touched)
		if leg.door and check("Door" in touched):
			body.teleport(rooms.tower.get_node("Arrival").global_position)
	return body


func new_body(feet, profile):
	var body = ProfileBody2D.new()
	body.profile = profile
	body.use_input = false
	body.position = feet
	body.add_child(PlatformerAgent.new(), true)
	add_child(body)
	return body


func follow(body, moves):
	var agent = body.find_children("*", "PlatformerAgent", false, false)[0]
	var failures = record(agent.failed)
	await ticks(3)
	agent.follow(moves)
	await until(func(): return not agent.is_active(), 20000)
	await ticks(2)
	check_eq(failures, [])


func _add(room, node, title):
	node.name = title
	room.add_child(node)
	return node


func _note_touch(body, area):
	if body is ProfileBody2D:
		body.get_meta("touched").append(String(area.name))
