extends "dungeon_case.gd"
## Tests what a DungeonMap shows and where.


func test_secrets_stay_hidden_until_they_are_found():
	var found = find_side_door(make_generator({roles = {secret = 1}}), "secret")
	var rooms = found[0].doors[found[1]].rooms
	var map = _map(found[0])
	var all = range(found[0].rooms.size())
	map.state.enter_room(rooms.x)
	check_eq([all.filter(map.is_room_shown), map.is_door_shown(found[1])], [[rooms.x], false])
	map.reveal = DungeonMap.Reveal.ALL_BUT_SECRETS
	check_eq(all.filter(func(it): return not map.is_room_shown(it)), [rooms.y])
	map.reveal = DungeonMap.Reveal.EVERYTHING
	check(all.all(map.is_room_shown) and map.is_door_shown(found[1]))
	await ticks(2)
	map.reveal = DungeonMap.Reveal.VISITED
	map.state.find_secret(found[1])
	check_eq([map.is_door_shown(found[1]), map.is_room_shown(rooms.y)], [true, false])


func test_a_fitted_map_has_every_room_inside_it_on_whole_pixels():
	var layout = make_generator({room_count = 20}).generate(1)
	var map = _map(layout)
	map.reveal = DungeonMap.Reveal.EVERYTHING
	map.size = Vector2(151, 121)
	var boxes = range(layout.rooms.size()).map(map.room_to_map)
	for room in boxes.size():
		check(Rect2(Vector2.ZERO, map.size).encloses(boxes[room]))
		check_eq(Rect2(Rect2i(boxes[room])), boxes[room])
		check(boxes[room].has_point(map.cell_to_map(layout.rooms[room].rect.get_center())))
		check_eq(boxes.filter(boxes[room].intersects).size(), 1)


func test_a_map_that_is_too_small_keeps_the_player_in_the_middle():
	var layout = make_generator({room_count = 20}).generate(1)
	var map = _map(layout)
	map.reveal = DungeonMap.Reveal.EVERYTHING
	map.size = Vector2(20, 14)
	for cell in [layout.start, layout.exit]:
		map.player_cell = cell
		check_near(map.cell_to_map(cell), map.size / 2, 1.5)


func test_a_map_follows_its_view_to_the_next_dungeon():
	make_view(make_generator())
	var map = DungeonMap.new()
	map.view = view
	add_child(map)
	for level_seed in 2:
		view.level_seed = level_seed
		view.generate()
		await ticks(3)
		check_eq([map.state, map.player_cell], [view.state, view.layout.start])
	view.clear_level()
	await ticks(2)
	check_eq(map.state, null)


func test_an_item_keeps_its_colour_in_whatever_order_it_is_found():
	var map = _map(make_generator({keys = ["sun", "moon"]}).generate(1))
	var other = _map(make_generator({keys = ["moon", "sun"]}).generate(1))
	check_eq(map.item_color("sun"), other.item_color("sun"))
	check(map.item_color("sun") != map.item_color("moon"))


func _map(layout):
	var map = DungeonMap.new()
	map.line_width = 1
	map.size = Vector2(60, 40)
	map.state = DungeonState.new(layout)
	add_child(map)
	return map
