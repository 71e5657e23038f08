extends "map_case.gd"
## Checks generated dungeons apart from their own proof, and plants faults in them.

const PhysicsLevel = preload("../levels/physics_level.gd")

var generator = DungeonGenerator.new()


func before_each():
	generator.room_count = 10
	generator.keys = ["key"]
	generator.upgrades = {wings = {air_jumps = 1}}


func test_generated_dungeons_are_clean_and_their_rooms_need_what_they_say():
	var brother = MovementProfile.new()
	brother.run_speed = 270
	for dungeon_seed in 4:
		generator.other_movements = [brother] if dungeon_seed == 0 else []
		var layout = generator.generate(dungeon_seed)
		var result = result_of(layout)
		check_eq(kinds(result), [], "seed %d" % dungeon_seed)
		check_eq(result.characters.size(), 1 + generator.other_movements.size())
		for index in layout.rooms.size():
			var room = result.characters[-1].rooms[str(index)]
			check_eq(
				[room.needs.map(sorted), room.is_exact], [[sorted(layout.rooms[index].needs)], true]
			)


func test_a_key_behind_its_own_door_is_unreachable():
	var layout = generator.generate(1)
	var door = first(layout.doors, func(it): return it.key == "key")
	first(layout.items, func(it): return it.id == "key").cell = door.spots[1]
	var result = result_of(layout)
	check_eq([result.items.key.verdict, result.exit.verdict], ["no", "no"])
	check(first(result.findings, func(it): return it.id == "key").route.size() > 0)


func test_a_body_follows_the_route_into_a_planted_pit():
	var layout = generator.generate(1)
	# The rows under the dungeon are new, so a shaft from its lowest floor meets nothing.
	var rows = Array(layout.text.strip_edges().split("\n"))
	var lowest = (
		layout.rooms.map(func(it): return it.spot).reduce(func(a, b): return a if a.y > b.y else b)
	)
	for row in 16:
		rows.append("#".repeat(layout.width))
	for y in range(lowest.y + 1, rows.size() - 1):
		rows[y][lowest.x + 1] = "."
	layout.text = "\n".join(rows)
	var result = result_of(layout)
	check_eq(result.findings.map(func(it): return [it.kind, it.is_certain]), [["soft_lock", true]])
	var body = await play_dungeon(layout, result.findings[0].route)
	check_eq(
		Vector2i(body.position / TILE - Vector2(0, 0.5)), Vector2i(lowest.x + 1, rows.size() - 2)
	)


func test_a_body_follows_the_route_over_steps_that_are_planted_in_a_gate():
	var layout = generator.generate(1)
	var gate = first(layout.rooms, func(it): return it.gate == "wings").rect
	var rows = Array(layout.text.strip_edges().split("\n"))
	for y in range(gate.position.y + 2, gate.end.y - 1, 2):
		for x in range(gate.position.x + 2, gate.end.x - 2):
			if rows[y][x] == ".":
				rows[y][x] = "="
	layout.text = "\n".join(rows)
	var result = result_of(layout)
	var finding = first(result.findings, func(it): return it.kind == "sequence_break")
	check(finding.is_certain and "wings" not in finding.held)
	var body = await play_dungeon(layout, finding.route)
	check("wings" in layout.rooms[layout.room_at(body.position / TILE - Vector2(0, 0.5))].needs)


func test_a_drop_before_a_needed_key_is_a_soft_lock():
	var layout = first(range(40).map(generator.generate), starts_at_the_top)
	# The start and the key move to a new corridor, from which a shaft leads down to the old start.
	var start = layout.start
	var rows = Array(layout.text.strip_edges().replace("S", ".").split("\n"))
	var added = 16
	for row in added:
		rows.push_front("#".repeat(layout.width))
	for y in range(1, added + start.y):
		rows[y][start.x] = "."
	var side = 1 if start.x * 2 < layout.width else -1
	for step in range(1, 6):
		rows[1][start.x + side * step] = "S" if step == 2 else "."
	move_down(layout, added)
	layout.text = "\n".join(rows)
	first(layout.items, func(it): return it.id == "key").cell = Vector2i(start.x + side * 5, 1)
	var result = result_of(layout)
	var locks = result.findings.filter(func(it): return it.kind == "soft_lock")
	check_eq(locks.map(func(it): return [it.is_certain, it.held]), [[true, []]])
	check_eq(result.exit.verdict, "yes")


func starts_at_the_top(layout):
	var start = layout.rooms[0].rect
	var above = Rect2i(layout.start.x, 0, 1, start.position.y)
	return start.position.y == 0 or not layout.rooms.any(func(it): return it.rect.intersects(above))


func move_down(layout, rows):
	for part in layout.rooms + layout.doors:
		part.rect.position.y += rows
	for door in layout.doors:
		door.spots = door.spots.map(func(it): return it + Vector2i(0, rows))
	for item in layout.items:
		item.cell.y += rows


func result_of(layout):
	var checker = MapChecker.new()
	check_eq(checker.load_dungeon(layout, generator), [])
	return checker.check()


func play_dungeon(layout, route):
	var body = new_body((Vector2(layout.start) + Vector2(0.5, 1)) * TILE, MovementProfile.new())
	for leg in route:
		var view = PhysicsLevel.new(layout.to_level(leg.held), TILE, 0)
		add_child(view)
		body.profile.air_jumps = int("wings" in leg.held)
		await follow(body, leg.moves)
		view.free()
	return body


func first(list, is_wanted):
	return list[list.find_custom(is_wanted)]


func sorted(list):
	var copy = Array(list).duplicate()
	copy.sort()
	return copy
