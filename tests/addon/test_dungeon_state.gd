extends "dungeon_case.gd"
## Tests DungeonState: what it records, and that it comes back whole from a save.


func test_a_key_opens_its_doors_as_to_text_does():
	var found = find_door(make_generator(), func(door, _it): return door.kind == "locked")
	var state = DungeonState.new(found[0])
	var corner = found[0].doors[found[1]].rect.end - Vector2i.ONE
	var events = [record(state.item_collected), record(state.door_opened)]
	check_eq(
		[state.is_open(found[1]), found[0].to_level(state.held).symbol_at(corner)], [false, "#"]
	)
	check_eq([state.collect("red"), state.collect("red")], [true, false])
	check_eq(
		[state.is_open(found[1]), found[0].to_level(state.held).symbol_at(corner)], [true, "."]
	)
	check_eq(events[0], [["red"]])
	check([found[1]] in events[1])
	state.held.clear()
	check(state.has("red"), "held is a copy")


func test_a_shortcut_is_held_but_is_no_item():
	var found = find_side_door(make_generator({room_count = 14, loop_chance = 1.0}), "shortcut")
	var state = DungeonState.new(found[0])
	var events = [record(state.item_collected), record(state.door_opened)]
	check(state.open_shortcut(found[1]))
	check_eq([state.held, events], [[found[0].doors[found[1]].key], [[], [[found[1]]]]])
	var other = DungeonState.new(make_generator().generate(1))
	other.from_dict(state.to_dict())
	check_eq(other.held, [], "a shortcut stays in its own dungeon")


func test_entering_through_a_secret_door_finds_it():
	var found = find_side_door(make_generator({roles = {secret = 1}}), "secret")
	var door = found[0].doors[found[1]]
	var state = DungeonState.new(found[0])
	var entries = record(state.room_entered)
	state.enter_room(door.rooms.x)
	check(state.is_hidden(found[1]))
	state.enter_room(door.rooms.y)
	check_eq([state.is_hidden(found[1]), state.entrance], [false, found[1]])
	check_eq(state.respawn_cell(), door.spots[1])
	state.enter_room(door.rooms.x)
	check_eq(entries, [[door.rooms.x, true], [door.rooms.y, true], [door.rooms.x, false]])


func test_the_respawn_cell_is_on_a_floor_at_the_door_and_never_across_the_room():
	var ceilings = 0
	for level_seed in 10:
		var layout = make_generator({room_count = 16}).generate(level_seed)
		var level = LevelLayout.from_text(layout.text)
		for index in layout.doors.size():
			var door = layout.doors[index]
			for side in 2:
				var state = DungeonState.new(layout)
				state.enter_room(door.rooms[side], index)
				var cell = state.respawn_cell()
				ceilings += int(door.rect.position.y < layout.rooms[state.room].rect.position.y)
				check(
					level.symbol_at(cell) in ".SE" and level.symbol_at(cell + Vector2i.DOWN) in "#="
				)
				check(
					cell.x >= door.rect.position.x - 3 and cell.x < door.rect.end.x + 3, str(door)
				)
	check(ceilings > 10)


func test_everything_survives_json_and_guardado():
	var layout = make_generator().generate(9007199254740993)
	var state = _played(layout)
	var save = Guardado.new()
	save.ruta = scratch_path("dungeon.save")
	check_eq(save.guardar(state.to_dict()), OK)
	for data in [save.cargar(), JSON.parse_string(JSON.stringify(state.to_dict()))]:
		var loaded = DungeonState.new(make_generator().generate(layout.seed))
		check_eq(loaded.from_dict(data), [])
		check_eq(loaded.to_dict(), state.to_dict())
		check(loaded.is_used_up("chest", 4) and not loaded.is_used_up("chest", 3))
		check_eq([loaded.held, loaded.entrance], [["red", "lantern"], 0])


func test_the_state_of_another_dungeon_keeps_its_items_and_says_why():
	var saved = _played(make_generator().generate(1)).to_dict()
	var newer = make_generator({room_count = 9}).generate(1)
	newer.version += 1
	var layouts = {
		"its seed was 1": make_generator().generate(2),
		"other settings": make_generator({room_count = 9}).generate(1),
		"its VERSION was": newer,
	}
	for cause in layouts:
		var state = _played(layouts[cause])
		check_contains(state.from_dict(saved), cause)
		check_eq([state.held, state.visited, state.room], [["red", "lantern"], [], -1])
		check(not state.is_used_up("chest", 4))
		check_eq(state.error, "")


func test_damaged_data_is_named_and_changes_nothing():
	var state = _played(make_generator().generate(1))
	var good = state.to_dict()
	var changes = record(state.changed)
	for key in good:
		for value in [null, NAN, 1.5, [[]], {1: 2}, self]:
			check_contains(state.from_dict(good.merged({key: value}, true)), key)
	for wrong in [{visited = [99]}, {secrets = [99]}, {room = 99}, {entrance = 99}, {format = 99}]:
		check_contains(state.from_dict(good.merged(wrong, true)), "99")
	check_eq([state.to_dict(), changes], [good, []])
	check_contains(state.error, "99")


func test_wrong_arguments_are_refused():
	var state = DungeonState.new(make_generator().generate(1))
	var before = state.to_dict()
	var calls = {
		"no room 99": state.enter_room.bind(99),
		"not a door of room": state.enter_room.bind(0, 99),
		"no door -1": state.is_open.bind(-1),
		"not a shortcut": state.open_shortcut.bind(0),
		"id is empty": state.collect.bind(""),
		"needs a kind": state.use_up.bind("enemy", -1),
	}
	for message in calls:
		expect_error(message)
		check_eq(calls[message].call(), false)
	check_eq(state.to_dict(), before)


func _played(layout):
	var state = DungeonState.new(layout)
	state.enter_room(layout.doors[0].rooms.x)
	state.enter_room(layout.doors[0].rooms.y)
	state.collect("red")
	state.collect("lantern")
	state.use_up("chest", 4)
	return state
