extends "dungeon_case.gd"
## Runs a real body at the doors of a DungeonView: locked ones, shortcuts, secrets and ambushes.


func test_a_locked_door_stops_the_body_and_the_navigation_until_the_key_is_touched():
	var door = _show("locked")
	view.door_scene = scene_with("var calls = []\nfunc set_open(is_open): calls.append(is_open)")
	view.show_layout(view.layout)
	var art = spawned_of("door").filter(func(it): return it.data.index == door)[0]
	check_eq([art.data.door_kind, art.data.key, art.data.is_open], ["locked", "red", false])
	var spots = view.layout.doors[door].spots.map(view.feet_position)
	var geometry = LevelGeometry.from_scene(view)
	var navigation = PlatformerNavigation.create(geometry, MovementProfile.new())
	check_eq(geometry.get_doubts(), [])
	check_eq(navigation.find_route(spots[0], spots[1]), [])
	await stand_at(door, 0)
	check(not await run_through(door, 0))
	var events = [record(view.item_collected), record(view.door_opened)]
	await travel(view.layout.items[0].room)
	check_eq([events[0], [door] in events[1], art.calls], [[["red"]], true, [true]])
	await stand_at(door, 0)
	check(await run_through(door, 0))
	check(not navigation.find_route(spots[0], spots[1]).is_empty())
	view.lock_room()
	await ticks(20)
	check_eq([navigation.find_route(spots[1], spots[0]), art.calls], [[], [true, false]])


func test_a_shortcut_opens_only_from_its_far_side():
	var door = _show("shortcut", {room_count = 14, loop_chance = 1.0})
	await stand_at(door, 0)
	check(not await run_through(door, 0))
	await stand_at(door, 1)
	check(await run_through(door, 1))
	check(await run_through(door, 0))


func test_a_secret_door_looks_like_a_wall_until_the_body_walks_into_it():
	var door = _show("secret", {roles = {secret = 1}})
	var entry = view.layout.doors[door]
	var secrets = record(view.secret_found)
	var hidden = [entry.rect.position, view.layout.rooms[entry.rooms.y].spot]
	await stand_at(door, 0)
	check_eq([hidden.map(_is_drawn), secrets], [[true, true], []])
	check(await run_through(door, 0))
	await ticks(20)
	check_eq([hidden.map(_is_drawn), secrets], [[false, false], [[door]]])
	view.show_state(view.state)
	check_eq(hidden.map(_is_drawn), [false, false])


func test_an_ambush_shuts_the_door_behind_the_body_and_not_on_it():
	var door = _show("open")
	var rooms = view.layout.doors[door].rooms
	await stand_at(door, 0)
	view.room_entered.connect(func(_room, _is_first): view.lock_room())
	var floor_y = body.position.y
	body.held_direction = signf(view.room_bounds(rooms.y).get_center().x - body.position.x)
	await until(view.is_room_locked)
	body.held_direction = 0
	await ticks(20)
	check(not is_solid(view.layout.doors[door].rect.position), "the body is still in the door")
	check(await run_through(door, 0))
	check(not await run_through(door, 1))
	check_eq(view.state.room, rooms.y)
	check_near(body.position.y, floor_y, 0.2)
	view.unlock_room()
	check(await run_through(door, 1))


func test_an_ambush_ends_if_the_body_turns_back_in_the_door():
	var door = _show("open")
	var rooms = view.layout.doors[door].rooms
	await stand_at(door, 0)
	body.held_direction = signf(view.room_bounds(rooms.y).get_center().x - body.position.x)
	await until(func(): return view.state.room == rooms.y)
	view.lock_room()
	check(await run_through(door, 1))
	check(not view.is_room_locked())
	check(await run_through(door, 0))


func test_an_ambush_waits_for_a_second_body_and_leaves_a_locked_door_locked():
	var door = _show("open")
	var rect = view.layout.doors[door].rect
	var friend = ProfileBody2D.new()
	friend.use_input = false
	friend.collision_layer = 0
	add_child(friend)
	view.watch(friend)
	friend.teleport(view.feet_position(rect.end - Vector2i.ONE))
	await stand_at(door, 0)
	view.lock_room()
	await ticks(3)
	check(not is_solid(rect.position))
	view.respawn(friend)
	await ticks(3)
	check(is_solid(rect.position))
	var locked = view.layout.doors.find_custom(func(it): return it.kind == "locked")
	await stand_at(locked, 0)
	view.lock_room()
	await ticks(3)
	view.unlock_room()
	await ticks(3)
	check(is_solid(view.layout.doors[locked].rect.position))


func test_an_ambush_brings_back_an_enemy_that_left_its_room():
	make_view(make_generator({enemy_density = 3.0}))
	view.enemy_scene = scene_with()
	view.generate()
	var room = view.layout.enemies[0].room
	await travel(room)
	var enemy = view.enemies_in(room)[0]
	enemy.global_position = view.start_position()
	view.lock_room()
	await ticks(3)
	check_eq(view.room_at(enemy.global_position), room)


func _show(kind, settings = {}):
	var found = find_side_door(make_generator(settings), kind)
	make_view()
	view.show_layout(found[0])
	return found[1]


func _is_drawn(cell):
	return ([view] + view.get_children(true)).any(
		func(it): return it is TileMapLayer and it.visible and it.get_cell_source_id(cell) >= 0
	)
