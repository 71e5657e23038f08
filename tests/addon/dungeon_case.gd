extends TestCase
## The base class for tests that need a dungeon, or a DungeonView with a body in it.

var view
var body


func make_generator(settings = {}):
	var generator = DungeonGenerator.new()
	generator.room_count = 8
	generator.keys = ["red"]
	for key in settings:
		generator.set(key, settings[key])
	return generator


## Returns the first dungeon that has a door which `accepts` takes, and the index of that door.
func find_door(generator, accepts):
	for level_seed in 200:
		var layout = generator.generate(level_seed)
		var door = layout.doors.find_custom(accepts.bind(layout))
		if door >= 0:
			return [layout, door]
	check(false, "no seed has such a door")
	return [null, -1]


## The same for a door of one kind that is in a wall.
func find_side_door(generator, kind):
	return find_door(generator, func(door, it): return door.kind == kind and is_in_wall(door, it))


func is_in_wall(door, layout):
	var rects = [layout.rooms[door.rooms.x].rect, layout.rooms[door.rooms.y].rect]
	return rects[0].end.x == rects[1].position.x or rects[1].end.x == rects[0].position.x


## Creates `view` and `body`, which is controlled by code. No dungeon is shown yet.
func make_view(generator = null):
	view = DungeonView.new()
	view.generator = generator
	view.generate_on_ready = false
	body = ProfileBody2D.new()
	body.use_input = false
	view.player = body
	add_child(view)
	add_child(body)


## Stands `body` beside a door, in its first room (side 0) or its second.
func stand_at(door, side):
	body.held_direction = 0
	body.teleport(view.feet_position(view.layout.doors[door].spots[side]))
	await ticks(3)


func travel(room):
	view.put_in_room(body, room)
	await ticks(2)


## Runs towards the other side of a door in a wall, and returns whether the body got there.
func run_through(door, side, limit = 50):
	var goal = view.feet_position(view.layout.doors[door].spots[1 - side]).x
	var direction = signf(goal - body.global_position.x)
	body.held_direction = direction
	for _tick in limit:
		await ticks(1)
		if (goal - body.global_position.x) * direction <= 0:
			break
	body.held_direction = 0
	return (goal - body.global_position.x) * direction <= 0


## Returns a scene of one Node2D with this script.
func scene_with(source = ""):
	var node = Node2D.new()
	var script = GDScript.new()
	script.source_code = "extends Node2D\nvar data\nfunc setup(given): data = given\n" + source
	script.reload()
	node.set_script(script)
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func spawned_of(kind):
	return view.get_children().filter(
		func(it): return it.get("data") and it.data.kind == kind and not it.is_queued_for_deletion()
	)


## Returns whether anything collides at the middle of a cell.
func is_solid(cell):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = view.get_cell_transform() * (Vector2(cell) + Vector2(0.5, 0.6))
	query.exclude = [body.get_rid()]
	return not view.get_world_2d().direct_space_state.intersect_point(query).is_empty()
