extends "dungeon_case.gd"
## Tests what each chapter's dungeon holds, and the camera, enemies and spikes of its rooms.

const SEEDS = 4


func test_each_chapter_has_a_dungeon_of_its_own_that_is_proven_for_both_brothers():
	var looks = load("res://game/common/world/scenery.tscn").instantiate()
	var seen = {}
	for chapter in rules.chapters.slice(0, -1):
		var generator = chapter.dungeon
		var proven = [generator.movement] + Array(generator.other_movements)
		check_eq(proven, rules.brothers.map(func(it): return it.movement))
		check_eq(generator.screen_size, RoomLook.SCREEN)
		var look = looks.looks[chapter.dungeon_look]
		var own = [look.tiles, looks.looks[chapter.look].tiles, generator.styles]
		own += (
			generator.templates.map(func(it): return it.text)
			+ look.room_looks.map(func(it): return it.wall)
		)
		for part in own:
			check(part not in seen, chapter.title)
			seen[part] = true
	looks.free()


func test_every_dungeon_has_each_kind_of_room_and_no_way_round_its_lock_or_its_ambush():
	for chapter in 5:
		var sizes = []
		for run_seed in SEEDS:
			var plan = DungeonPicker.pick(Areas.new_run(run_seed, chapter))
			var roles = plan.rooms.map(func(it): return it.role)
			for role in [Ambush.ROLE, "treasure", "item", "exit"]:
				check_eq(roles.count(role), 1, role)
			check_eq(roles.count("challenge") + roles.count("secret"), 1)
			var ambush = room_of(Ambush.ROLE, plan)
			check(_can_leave(plan, func(_door): return true))
			check(not _can_leave(plan, func(door): return door.kind != "locked"))
			check(
				not _can_leave(plan, func(door): return ambush not in [door.rooms.x, door.rooms.y])
			)
			sizes += plan.rooms.map(func(it): return it.rect.size / RoomLook.SCREEN)
		check(sizes.any(func(it): return it != Vector2i.ONE), "some rooms are large")


func test_the_first_rooms_of_a_run_are_safe():
	for run_seed in 2 * SEEDS:
		var plan = DungeonPicker.pick(Areas.new_run(run_seed))
		var ground = Ground.new(plan.to_level([]))
		check(plan.enemies.all(func(it): return it.room != 0))
		for room in plan.rooms.filter(func(it): return it.depth <= 1):
			check(_spikes_in(room.rect, ground).is_empty() and room.role != Ambush.ROLE)
		var entrance = plan.rooms[0].rect
		for x in range(entrance.position.x, entrance.end.x):
			check_eq(ground.kind_at(x, entrance.end.y - 1), Ground.Cell.SOLID)


func test_the_camera_follows_a_hero_and_keeps_to_his_room():
	await begin_in(func(plan): return _room_of_size(Vector2i(2, 2), plan) >= 0)
	var cells = area.plan.rooms[_room_of_size(Vector2i(2, 2))].rect
	var floors = area.field.ground.footings_in(cells.grow(-2))
	var corners = {}
	for feet in range(0, floors.size(), 7).map(func(it): return floors[it]):
		await visit(feet)
		check(Ground.in_pixels(cells).encloses(area.field.view))
		check(area.field.view.encloses(hero.hitbox()))
		corners[area.field.view.position] = true
	check(corners.size() > 4)


func test_a_brother_who_is_left_behind_in_a_large_room_is_brought_along():
	for size in [Vector2i(2, 1), Vector2i(1, 2)]:
		await begin_in(func(plan): return _room_of_size(size, plan) >= 0, [0, 1])
		var cells = area.plan.rooms[_room_of_size(size)].rect
		var floors = area.field.ground.footings_in(cells.grow(-2))
		floors.sort_custom(func(a, b): return a[size.max_axis_index()] < b[size.max_axis_index()])
		await visit(floors[0])
		await tap(key(KEY_SPACE), 10)
		await visit(floors[-1])
		for brother in area.heroes:
			check(area.field.view.encloses(brother.hitbox()))
			check(brother.position.distance_to(floors[-1]) < 24.0)


func test_an_enemy_out_of_view_comes_for_a_resting_hero_and_attacks_only_in_view():
	await begin_in(func(plan): return _room_of_size(Vector2i(2, 1), plan) >= 0)
	var floors = area.field.ground.footings_in(area.plan.rooms[_room_of_size(Vector2i(2, 1))].rect)
	floors.sort()
	await visit(floors[4])
	var archer = EnemySpawner.spawn(area.field, run.rules.enemies[1], floors[-5])
	var unseen = []
	var on_decided = func(action, _weapon):
		if action == EnemyBrain.Action.ATTACK and not area.field.view.intersects(archer.hitbox()):
			unseen.append(archer.brain.action_name)
	archer.brain.decided.connect(on_decided)
	await ticks(60)
	check(not archer.is_awake)
	await until(func(): return hero.health < hero.max_health, 1800)
	check_eq(unseen.filter(func(it): return it != "curse"), [])


func test_spikes_put_a_hero_back_and_never_past_a_challenge():
	await begin_in(func(plan): return _is_entered_by_the_roof(room_of("challenge", plan), plan))
	var room = room_of("challenge")
	var door = area.plan.doors.filter(func(it): return it.rooms.y == room)[0]
	await visit(area.field.ground.feet_in(door.spots[0]))
	var spikes = _spikes_in(area.plan.rooms[room].rect, area.field.ground)
	var falls = record(hero.motor.fell)
	hero.position = area.field.ground.feet_in(spikes[0]) - Vector2(0, 24)
	await until(func(): return not falls.is_empty())
	for is_reloaded in [false, true]:
		if is_reloaded:
			await quit_and_continue()
		await ticks(20)
		check(area.room == room and area.field.ground.is_footing(hero.position))
		check(absf(hero.position.x / Ground.TILE - door.rect.get_center().x) < 9.0)
		check(hero.position.distance_to(area.spot_in(room)) > 1.0)
	check_eq(falls.size(), 1)


func test_each_optional_room_pays_once():
	for chapter in [2, 3]:
		await begin_in(func(_plan): return true, [0], chapter)
		hero.health -= 100
		var gains = []
		for turn in 2:
			for role in ["treasure", "challenge" if chapter == 2 else "secret"]:
				var before = [run.souls, run.gear.artefacts().size()]
				await visit(area.spot_in(room_of(role)))
				await open_chest()
				gains.append([run.souls > before[0], run.gear.artefacts().size() - before[1]])
			check_eq(area.hearts.size() > 0, turn == 0)
			for heart in area.hearts.duplicate():
				await visit(heart.position + Vector2(0, 8))
			await quit_and_continue()
		check_eq(gains, [[false, 1], [true, 0], [false, 0], [false, 0]])


func test_the_treasure_and_the_exit_have_guards():
	await begin_in()
	for role in ["treasure", "exit"]:
		hero.motor.put_at(area.spot_in(room_of(role)))
		await ticks(2)
		check_eq(area.field.foes.size(), 2, role)
		check(area.field.foes.all(func(it): return area.field.ground.is_footing(it.position)))


func test_a_released_run_resumes_at_the_entrance_and_can_be_finished():
	copy_fixture("res://tests/game/fixtures/2/run.save", "run.save")
	await resume()
	check_eq([area.room, area.state.visited, area.rewards.keys.size()], [0, [0], 1])
	check_near(area.heroes[0].position, area.field.ground.feet_in(area.plan.start), 1.0)
	check_eq([run.souls, run.kills, run.gear.artefacts()], [120, 41, ["fang", "glass_heart"]])
	var opened = area.rewards.chests.map(func(it): return it.is_spent)
	check_eq(opened, [true, false, false], "one of its two artefacts had been taken")
	await visit(area.rewards.keys[0].feet)
	check(range(area.plan.doors.size()).filter(_is_locked).all(area.state.is_open))


func test_a_run_that_had_cleared_a_larger_dungeon_gains_nothing_twice():
	await begin_in()
	var count = area._enemies.size()
	for index in count:
		run.place.spend("enemy", 3 + index)
	await quit()
	await resume()
	for room in area.plan.rooms.size():
		hero.motor.put_at(area.spot_in(room))
		await ticks(3)
		check_eq([area.field.foes, area.field.is_locked_in], [[], false])
	check(area.rewards.chests[0].visible)


func test_two_bots_always_want_the_same_door():
	await begin_in(func(_plan): return true, [0, 1], 0)
	var explorers = []
	for brother in area.heroes:
		var bot = Bot.new(load("res://datos/bots/average.tres"), brother.player)
		add_child(bot)
		bot.enter(area, brother)
		brother.input_source = bot
		brother.protect(INF)
		explorers.append(bot._goals._explorer)
	var disagreements = [0]
	var has_explored = func():
		disagreements[0] += int(explorers[0]._next_door != explorers[1]._next_door)
		return area.state.visited.size() == 4
	await until(has_explored, 5400)
	check_eq(disagreements, [0])


func test_the_second_bot_gives_way_when_it_is_pulled_back_again_and_again():
	await begin_in(func(_plan): return true, [0, 1], 0)
	var second = area.heroes[1]
	var bot = Bot.new(load("res://datos/bots/expert.tres"), 1)
	add_child(bot)
	bot.enter(area, second)
	second.input_source = bot
	var walks = []
	var third = area.plan.rooms.rfind_custom(func(it): return it.role == "fight")
	for rooms in [[1, 0], [1, 0, 1, 0], [third]]:
		for room in rooms:
			await visit(area.spot_in(room))
		await until(func(): return second.state == Fighter.State.FREE)
		var steps = 0
		for _tick in 10:
			await ticks(1)
			steps += int(second.controls.move != 0.0)
		walks.append(steps > 0)
	check_eq(walks, [true, false, true])


func _is_locked(door):
	return area.plan.doors[door].kind == "locked"


func _room_of_size(screens, plan = area.plan):
	var suits = func(it): return it.role == "fight" and it.rect.size == screens * RoomLook.SCREEN
	return plan.rooms.find_custom(suits)


func _is_entered_by_the_roof(room, plan):
	var top = plan.rooms[room].rect.position.y
	return plan.doors.any(func(it): return it.rooms.y == room and it.rect.position.y < top)


func _spikes_in(cells, ground):
	var found = []
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			if ground.kind_at(x, y) == Ground.Cell.SPIKES:
				found.append(Vector2i(x, y))
	return found


# Whether the doors that `is_usable` allows lead to the exit.
func _can_leave(plan, is_usable):
	var reached = [0]
	for room in reached:
		for door in plan.doors.filter(is_usable):
			for side in [1] if door.kind == "shortcut" else [0] if door.kind == "drop" else [0, 1]:
				if door.rooms[side] == room and door.rooms[1 - side] not in reached:
					reached.append(door.rooms[1 - side])
	return plan.room_at(plan.exit) in reached
